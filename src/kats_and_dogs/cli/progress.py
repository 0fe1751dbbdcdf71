"""Long runs of bots: a progress bar, and a Ctrl-C that keeps the results so far."""

import shutil
import signal
import sys
import time
from collections.abc import Generator, Iterable
from contextlib import closing, suppress
from typing import cast

from kats_and_dogs.arena.contest import Outcome
from kats_and_dogs.term.abilities import has_unicode

QUIET_SECONDS = 1.0  # a shorter run shows no progress
REDRAW_SECONDS, LINE_SECONDS = 0.2, 2.0  # on a terminal, and in a log


class Progress:
    def __init__(self, games: int) -> None:
        self.outcomes: list[Outcome] = []
        self.was_stopped = False
        self._games, self._began = games, time.perf_counter()
        self._on_terminal, self._drawn = sys.stderr.isatty(), 0
        self._due = QUIET_SECONDS if self._on_terminal else LINE_SECONDS

    @property
    def seconds(self) -> float:
        return time.perf_counter() - self._began

    def follow(self, outcomes: Iterable[Outcome], until_a_fault: bool = False) -> None:
        try:
            with closing(cast(Generator[Outcome], outcomes)):
                self._gather(outcomes, until_a_fault)
        except KeyboardInterrupt:
            self.was_stopped = True
        finally:
            if self._drawn:
                print(" " * self._drawn, end="\r", file=sys.stderr, flush=True)

    def _gather(self, outcomes: Iterable[Outcome], until_a_fault: bool) -> None:
        with suppress(ValueError):  # a thread has no signals
            signal.signal(signal.SIGINT, _stop_once)
        for outcome in outcomes:
            self.outcomes.append(outcome)
            if until_a_fault and outcome.faults:
                return
            if self.seconds > self._due:
                self._draw()

    def _draw(self) -> None:
        from tqdm import tqdm  # only to format the bar; an instance would start a thread

        columns = min(80, shutil.get_terminal_size().columns - 1)
        bar = tqdm.format_meter(
            len(self.outcomes),
            self._games,
            self.seconds,
            columns,
            ascii=not (self._on_terminal and has_unicode()),
            bar_format="{n} of {total} games |{bar}| {remaining} left",
        )
        print(bar, end="\r" if self._on_terminal else "\n", file=sys.stderr, flush=True)
        self._drawn = columns if self._on_terminal else 0
        self._due = self.seconds + (REDRAW_SECONDS if self._on_terminal else LINE_SECONDS)


def _stop_once(number: int, frame: object) -> None:
    """A second Ctrl-C must not cut short the stopping of the workers, or the report."""
    signal.signal(signal.SIGINT, lambda number, frame: None)
    raise KeyboardInterrupt
