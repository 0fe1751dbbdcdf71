"""Share games out among workers, and replace any worker that a bot has ended.

A library's pool can time out a task, but cannot say which of two bots was thinking at the time.
"""

import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from functools import partial

from kats_and_dogs.arena.console import LineWanted, Printed, Step
from kats_and_dogs.arena.contest import Contest, Fixture, Outcome, forfeit
from kats_and_dogs.arena.referee import play_games
from kats_and_dogs.arena.worker import Ended, Inbox, Worker

Watcher = Callable[[Step | Printed], None]


class Batch:
    """Games that one worker plays in order."""

    def __init__(self, fixtures: list[Fixture]) -> None:
        self.to_play = deque(fixtures)
        self.to_report: deque[Outcome] = deque()

    def add(self, outcome: Outcome) -> None:
        self.to_play.popleft()
        self.to_report.append(outcome)


class Pool:
    def __init__(self, contest: Contest, jobs: int = 1, watcher: Watcher | None = None) -> None:
        self._contest, self._jobs, self._watcher = contest, jobs, watcher
        self._inbox = Inbox()
        self._idle: list[Worker] = []
        self._busy: dict[Worker, Batch] = {}

    def play(self, batches: Iterable[list[Fixture]]) -> Iterator[Outcome]:
        """The outcomes in the order given, however many workers play them."""
        waiting, begun = map(Batch, filter(None, batches)), deque[Batch]()
        while True:
            while len(self._busy) < self._jobs and (batch := next(waiting, None)):
                begun.append(batch)
                self._give(batch)
            if not begun:
                return
            if begun[0].to_report:
                yield begun[0].to_report.popleft()
            elif begun[0].to_play:
                self._handle(*self._inbox.next_message())
            else:
                begun.popleft()

    def close(self) -> None:
        for worker in (*self._idle, *self._busy):
            worker.stop()

    def _give(self, batch: Batch) -> None:
        worker = self._idle.pop() if self._idle else Worker(self._contest.terms, self._inbox)
        self._busy[worker] = batch
        worker.send(partial(play_games, self._contest, list(batch.to_play)))

    def _handle(
        self, worker: Worker, message: Outcome | Ended | LineWanted | Step | Printed
    ) -> None:
        if isinstance(message, Outcome):
            self._busy[worker].add(message)
            if not self._busy[worker].to_play:
                del self._busy[worker]
                self._idle.append(worker)
        elif isinstance(message, Ended):
            self._replace(worker)
        elif isinstance(message, LineWanted):
            worker.send(sys.stdin.readline() if sys.stdin else "")
        elif self._watcher:
            self._watcher(message)

    def _replace(self, worker: Worker) -> None:
        """Only the game that it was playing is forfeit."""
        if batch := self._busy.pop(worker, None):
            batch.add(forfeit(batch.to_play[0], worker.why_it_ended(batch.to_play[0])))
            if batch.to_play:
                self._give(batch)
        else:
            self._idle.remove(worker)
            worker.stop()


def run(
    contest: Contest,
    batches: Iterable[list[Fixture]],
    jobs: int = 1,
    watcher: Watcher | None = None,
) -> Iterator[Outcome]:
    """`Pool.play`, in a pool of its own. Closing this stops the workers."""
    with closing(Pool(contest, jobs, watcher)) as pool:
        yield from pool.play(batches)
