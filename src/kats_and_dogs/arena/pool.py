"""Play batches of games in other processes, which can be stopped whatever a bot is doing.

A library's pool can time out a task, but cannot say which of two bots was thinking at the time.
"""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from multiprocessing.connection import wait
from typing import Any

from kats_and_dogs.arena.referee import (
    GAME,
    SEAT,
    Contest,
    Fault,
    Fixture,
    Outcome,
    Referee,
    forfeit,
    too_slow,
)

REPORT_SECONDS = 0.05  # between a worker's reports, and between looks at its stopwatch
STRIKES = 2  # times in a row that a bot may hang in a batch, before it forfeits the rest of it

# Forking starts a worker in milliseconds, but is safe only on Linux.
_CONTEXT: Any = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")


class Batch:
    """Games that one worker plays in order."""

    def __init__(self, fixtures: list[Fixture]) -> None:
        self.fixtures = fixtures
        self.outcomes: list[Outcome] = []
        self.forfeits: dict[int, Fault] = {}  # games that cost a worker, and are not tried again
        self.hung: dict[int, str] = {}  # the bot, for those that timed out
        self.handed_on = 0

    @property
    def is_done(self) -> bool:
        return len(self.outcomes) == len(self.fixtures)

    def bar(self, bot: str, fault: Fault, after: int = -1) -> None:
        for number, fixture in enumerate(self.fixtures):
            if number > after and bot in fixture.bots:
                self.forfeits.setdefault(number, fault._replace(seat=fixture.bots.index(bot)))


class Worker:
    def __init__(self, contest: Contest) -> None:
        self.batch: Batch | None = None
        self.stopwatch = _CONTEXT.RawArray("d", 4)
        self.pipe, theirs = _CONTEXT.Pipe()
        self.process = _CONTEXT.Process(target=_work, args=(contest, theirs, self.stopwatch))
        self.process.start()
        theirs.close()

    def give(self, batch: Batch) -> None:
        self.batch, self.stopwatch[GAME] = batch, len(batch.outcomes)
        with suppress(OSError):  # it has died, which is noticed next
            self.pipe.send((batch.fixtures, len(batch.outcomes), batch.forfeits))

    def collect(self) -> bool:
        """False if it has died."""
        try:
            while self.batch and self.pipe.poll():
                if isinstance(report := self.pipe.recv(), Exception):
                    raise report
                self.batch.outcomes += report
        except (EOFError, ConnectionError):
            return False
        return bool(self.process.is_alive())

    def stop(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()


class Pool:
    def __init__(self, contest: Contest, jobs: int) -> None:
        self._contest, self._jobs = contest, jobs
        self._workers: list[Worker] = []
        self._unloadable: dict[str, Fault] = {}

    def run(self, waiting: Iterator[Batch]) -> Iterator[Outcome]:
        begun: deque[Batch] = deque()
        try:
            while True:
                while sum(bool(worker.batch) for worker in self._workers) < self._jobs:
                    if (batch := next(waiting, None)) is None:
                        break
                    begun.append(batch)
                    self._give(batch)
                if not begun:
                    return
                wait([worker.pipe for worker in self._workers if worker.batch], REPORT_SECONDS)
                for worker in list(self._workers):
                    self._check_worker(worker)
                while begun:
                    first = begun[0]
                    fresh, first.handed_on = first.outcomes[first.handed_on :], len(first.outcomes)
                    yield from fresh
                    if not first.is_done:
                        break
                    begun.popleft()
        finally:
            for worker in self._workers:
                worker.stop()

    def _give(self, batch: Batch) -> None:
        for bot, fault in self._unloadable.items():
            batch.bar(bot, fault)
        if not (idle := [worker for worker in self._workers if not worker.batch]):
            self._workers += (idle := [Worker(self._contest)])
        idle[0].give(batch)

    def _check_worker(self, worker: Worker) -> None:
        if not (batch := worker.batch):
            return
        is_alive = worker.collect()
        number, seat, deadline, is_loading = worker.stopwatch[:]
        has_hung = is_alive and 0 < deadline < time.monotonic() - REPORT_SECONDS
        if batch.is_done:
            worker.batch = None
        if has_hung or not is_alive:
            worker.stop()
            self._workers.remove(worker)
            if not batch.is_done:
                self._blame(batch, int(number), int(seat), has_hung, bool(is_loading))
                self._give(batch)

    def _blame(
        self, batch: Batch, number: int, seat: int, has_hung: bool, is_loading: bool
    ) -> None:
        fixture = batch.fixtures[number]
        bot = fixture.bots[seat]
        fault = Fault(seat, f"the bot ended its own process in seed {fixture.seed}")
        if is_loading:
            words = (
                f"{bot} {'never finished' if has_hung else 'ended its own process while'} loading"
            )
            fault = self._unloadable[bot] = Fault(seat, words, is_in_play=False)
        elif has_hung:
            fault, batch.hung[number] = too_slow(seat, fixture, self._contest.time_limit), bot
        batch.forfeits[number] = fault
        if all(batch.hung.get(number - back) == bot for back in range(STRIKES)):
            batch.bar(bot, fault, after=number)


def run(contest: Contest, batches: Iterable[list[Fixture]], jobs: int = 1) -> Iterator[Outcome]:
    """Outcomes in the order given, however many processes play them. Close it to stop them all."""
    return Pool(contest, jobs).run(map(Batch, batches))


def _work(contest: Contest, pipe: Any, stopwatch: Any) -> None:
    _init_worker(contest)
    referee = Referee(contest, stopwatch)
    try:
        while True:
            _play_batch(referee, pipe, stopwatch)
            if contest.is_league:  # so that what a bot keeps in globals cannot depend on `--jobs`
                referee.files.clear()
    except (EOFError, ConnectionError):
        return
    except Exception as error:
        pipe.send(error)


def _play_batch(referee: Referee, pipe: Any, stopwatch: Any) -> None:
    fixtures, first, forfeits = pipe.recv()
    outcomes, reported = [], time.monotonic()
    for number, fixture in list(enumerate(fixtures))[first:]:
        stopwatch[GAME], stopwatch[SEAT] = number, 0
        fault = forfeits.get(number)
        outcomes.append(forfeit(fixture, fault) if fault else referee.play(fixture))
        is_news = outcomes[-1].fault or number in (first, len(fixtures) - 1)
        if is_news or time.monotonic() - reported > REPORT_SECONDS:
            sys.stdout.flush()
            pipe.send(outcomes)
            outcomes, reported = [], time.monotonic()


def _init_worker(contest: Contest) -> None:
    """Ctrl-C is for the parent, a bot's printing must not spoil the report, and orphans leave."""
    signal.signal(signal.SIGINT, lambda number, frame: None)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    is_silenced = contest.is_league or contest.watched
    with suppress(OSError):
        if is_silenced:
            os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
        else:
            sys.stdin = open(0, closefd=False)  # noqa: SIM115 - for `breakpoint()` and `input()`
        os.dup2(2, 1)
        sys.stdout = sys.stderr = open(2, "w", 1, errors="replace", closefd=False)  # noqa: SIM115
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        wait([parent.sentinel])
        os._exit(1)
