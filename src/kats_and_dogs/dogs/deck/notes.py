"""What the reader reports: a deck with notes on what it assumed, or the faults that it found."""

from collections.abc import Sequence
from math import inf
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct, field

from kats_and_dogs.core.errors import UserError
from kats_and_dogs.core.text import plural, printable, shorten
from kats_and_dogs.dogs.engine.cards import Pack

MOST_NOTES = 40


class Deck(NamedTuple):
    path: Path
    pack: Pack
    warnings: list[str]  # whole sentences on what was assumed or left out, to show before play
    offered: list[str]  # every column that could be a category, if the pack has its own


class DeckError(UserError):
    """A fault that the reader cannot go on from."""

    def __init__(self, line: int | None, problem: str) -> None:
        super().__init__(problem)
        self.fault = line, problem


class Notes(Struct):
    """All that is learnt about a file besides its cards."""

    place: str = "line"  # what the file is counted in: a workbook has rows, and JSON has cards
    sheet: str = ""  # which part of a workbook was read, if not all of it
    title: str = ""
    offered: list[str] = field(default_factory=list)  # the categories that could be chosen
    warnings: list[str] = field(default_factory=list)  # what the pack's maker may want to mend
    faults: list[tuple[int | None, str]] = field(default_factory=list)  # each with its line

    def warn(self, warning: str) -> None:
        self.warnings.append(warning)

    def skip(self, line: int, text: str) -> None:
        self.warn(f"{self.place.title()} {line} is not a card, so it is left out: {quoted(text)}")

    def fault(self, line: int | None, problem: str) -> None:
        """The file will be refused, but only when the rest of it has been checked too."""
        self.faults.append((line, problem))


class Unreadable(UserError):
    def __init__(self, name: str, notes: Notes) -> None:
        faults = sorted(dict.fromkeys(notes.faults), key=lambda fault: fault[0] or inf)
        said = [f"{notes.place} {line}: {problem}" if line else problem for line, problem in faults]
        name = f"{name} ({notes.sheet})" if notes.sheet else name
        self.name, self.faults = printable(name), at_most(said, "more fault")
        first, *others = self.faults
        opening = f"{name}, {first}" if faults[0][0] else f"{name}: {first}"
        super().__init__(printable(". ".join([opening, *(o[0].upper() + o[1:] for o in others)])))


def at_most(said: Sequence[str], noun: str) -> list[str]:
    more = [f"and {plural(len(said) - MOST_NOTES, noun)}"] if len(said) > MOST_NOTES else []
    return [*map(printable, said[:MOST_NOTES]), *more]


def quoted(text: str) -> str:
    return f'"{shorten(" ".join(text[:200].split()), 40)}"'


def listed(names: Sequence[str], most: int = 8) -> str:
    """Such as `Ant, Bee and Cat`, or `Ant, Bee and 5 more`."""
    shown = [shorten(name, 40) for name in names[:most]]
    if len(names) > most:
        shown.append(f"{len(names) - most} more")
    return " and ".join(filter(None, [", ".join(shown[:-1]), *shown[-1:]]))
