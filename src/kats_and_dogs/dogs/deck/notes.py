"""How the reader speaks up: a fault for what it cannot read, and a note for what it assumed."""

from collections.abc import Sequence

from msgspec import Struct, field

from kats_and_dogs.core.errors import UserError
from kats_and_dogs.core.text import shorten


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


def quoted(text: str) -> str:
    return f'"{shorten(" ".join(text[:200].split()), 40)}"'


def listed(names: Sequence[str], most: int = 8) -> str:
    """Such as `Ant, Bee and Cat`, or `Ant, Bee and 5 more`."""
    shown = [shorten(name, 40) for name in names[:most]]
    if len(names) > most:
        shown.append(f"{len(names) - most} more")
    return " and ".join(filter(None, [", ".join(shown[:-1]), *shown[-1:]]))
