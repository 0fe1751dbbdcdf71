"""How the deck reader speaks up: an error for what it cannot read, a note for what it assumed."""

from typing import NamedTuple

from kats_and_dogs.core.errors import UserError
from kats_and_dogs.core.text import shorten


class Line(NamedTuple):
    number: int
    text: str


class DeckError(UserError):
    def __init__(self, line: int | None, problem: str) -> None:
        super().__init__(problem)
        self.line = line


def quoted(text: str) -> str:
    return f'"{shorten(text, 40)}"'


class Notes(list[str]):
    def on(self, line: int, remark: str) -> None:
        self.append(f"line {line}: {remark}")

    def skipped(self, line: Line, what: str) -> None:
        self.on(line.number, f"skipped {what}, {quoted(line.text)}")
