"""How the deck reader speaks up: an error for what it cannot read, a note for what it assumed."""

from collections.abc import Sequence
from typing import NamedTuple

from kats_and_dogs.core.errors import UserError
from kats_and_dogs.core.text import shorten


class Line(NamedTuple):
    number: int
    text: str


class Fault(NamedTuple):
    line: int | None
    problem: str


class DeckError(UserError):
    """A fault that the reader cannot go on from."""

    def __init__(self, line: int | None, problem: str) -> None:
        super().__init__(problem)
        self.fault = Fault(line, problem)


def quoted(text: str) -> str:
    return f'"{shorten(" ".join(text[:200].split()), 40)}"'


def some_of(names: Sequence[str], most: int = 8) -> str:
    more = f" and {len(names) - most} more" if len(names) > most else ""
    return ", ".join(shorten(name, 40) for name in names[:most]) + more


class Notes(list[str]):
    """All that is learnt about a file besides its cards."""

    def __init__(self) -> None:
        super().__init__()
        self.place = "line"  # what the file is counted in: a workbook has rows, and JSON cards
        self.title = ""
        self.offered: list[str] = []  # the categories that a player could choose from
        self.routine: set[str] = set()  # notes that hold no guess, and need not delay a game
        self.faults: list[Fault] = []

    def on(self, line: int, remark: str) -> None:
        self.append(f"{self.place} {line}: {remark}")

    def mention(self, remark: str) -> None:
        self.append(remark)
        self.routine.add(remark)

    def skipped(self, line: Line, what: str) -> None:
        self.on(line.number, f"skipped {what}, {quoted(line.text)}")

    def took_title(self, line: Line) -> None:
        if self.title:
            self.skipped(line, "a second title")
        else:
            self.title = line.text.strip(' \t,;|:=-*~[]"')
            self.on(line.number, f"took {quoted(self.title)} for the title")

    def fault(self, line: int | None, problem: str) -> None:
        """The file will be refused, but only when the rest of it has been checked too."""
        self.faults.append(Fault(line, problem))
