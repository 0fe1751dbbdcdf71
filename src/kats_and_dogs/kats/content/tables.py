"""The containers that let content into the engine without the engine knowing of it."""

from typing import Any, Protocol, TypeVar


class Listed(Protocol):
    key: str  # its name in a recording


EntryT = TypeVar("EntryT", bound=Listed)
ExtraT = TypeVar("ExtraT")


def by_key(*entries: EntryT) -> dict[str, EntryT]:
    return {entry.key: entry for entry in entries}


class Table(dict[str, EntryT]):
    """Things by their keys. A recording may name one that has since gone, and gets the stand-in."""

    def __init__(self, *entries: EntryT, stand_in: EntryT) -> None:
        super().__init__(by_key(*entries))
        self.stand_in = stand_in

    def __missing__(self, key: str) -> EntryT:
        return self.stand_in


class Extensible:
    """A game, town or Kat on which content can keep state of its own."""

    def __init__(self) -> None:
        self._extras: dict[type, Any] = {}

    def extra(self, kind: type[ExtraT]) -> ExtraT:
        """The one `kind` that belongs to this, made when it is first asked for."""
        if kind not in self._extras:
            self._extras[kind] = kind()
        found: ExtraT = self._extras[kind]
        return found
