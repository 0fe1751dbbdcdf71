"""A worker's link to the program, and the keyboard and screen that it gives its bots."""

import io
import os
import pickle
import sys
import threading
from queue import SimpleQueue
from typing import Any, NamedTuple

from kats_and_dogs.arena.contest import Terms
from kats_and_dogs.arena.surroundings import Streams

MOST_PRINTED = 4000  # characters that are collected for one move


class Step(NamedTuple):
    """A line of a watched game's recording. It is sent at once, since the bot may never return."""

    line: bytes


class Printed(NamedTuple):
    data: bytes


class LineWanted(NamedTuple):
    """A bot is waiting for the user to type something."""


class Link:
    """Pickles come in on standard input and go out on standard output, out of any bot's way."""

    def __init__(self) -> None:
        self._source, self._sink = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        self._received: SimpleQueue[Any] = SimpleQueue()
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        if sys.platform != "win32":  # a bot's child must not hold it open when the worker has ended
            os.register_at_fork(after_in_child=self._sink.close)
        threading.Thread(target=self._listen, daemon=True).start()

    def send(self, message: object) -> None:
        self._sink.write(pickle.dumps(message))
        self._sink.flush()

    def receive(self) -> Any:
        return self._received.get()

    def _listen(self) -> None:
        """If the program goes, the worker goes too, whatever a bot is doing."""
        try:
            while True:
                self._received.put(pickle.load(self._source))
        finally:
            os._exit(1)


class Console:
    def __init__(self, link: Link, terms: Terms) -> None:
        self._link, self._room = link, 0
        self._is_shown, self.is_watched = terms.printing == "shown", terms.printing == "collected"
        self._screen = os.dup(2) if self._is_shown else os.open(os.devnull, os.O_WRONLY)

    def new_streams(self) -> Streams:
        """New for each bot in each game, since the last may have changed or closed its own."""
        os.dup2(self._screen, 1)
        os.dup2(self._screen, 2)
        return _Keyboard(self), self._new_output(), self._new_output()

    def _new_output(self) -> io.TextIOWrapper:
        if self._is_shown:
            return open(2, "w", buffering=1, errors="replace", closefd=False)
        return io.TextIOWrapper(_Collector(self), "utf-8", "replace", write_through=True)

    def report_step(self, line: bytes) -> None:
        self._link.send(Step(line))
        self._room = 4 * MOST_PRINTED  # a character takes up to four bytes

    def collect(self, data: bytes) -> None:
        if kept := data[: self._room]:
            self._room -= len(kept)
            self._link.send(Printed(kept))

    def read_line(self) -> str:
        if not self._is_shown:
            raise EOFError("only `simulate` lets a bot read the keyboard")
        self._link.send(LineWanted())
        return str(self._link.receive())


class _Keyboard(io.TextIOWrapper):
    """For `input()` and `breakpoint()`."""

    def __init__(self, console: Console) -> None:
        super().__init__(io.BytesIO(), "utf-8")
        self._console = console

    def readline(self, size: int = -1) -> str:  # type: ignore[override]
        return self._console.read_line()


class _Collector(io.BytesIO):
    def __init__(self, console: Console) -> None:
        self._console = console

    def write(self, data: Any) -> int:
        self._console.collect(bytes(data))
        return len(data)

    def fileno(self) -> int:
        return 1
