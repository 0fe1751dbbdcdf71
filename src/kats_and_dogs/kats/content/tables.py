"""Breeds, gadgets and the like, listed by their keys."""

from typing import Protocol, TypeVar


class Listed(Protocol):
    @property
    def key(self) -> str:
        """Its name in a recording."""


EntryT = TypeVar("EntryT", bound=Listed)


def by_key(*entries: EntryT) -> dict[str, EntryT]:
    return {entry.key: entry for entry in entries}


class Table(dict[str, EntryT]):
    """Things by their keys. A recording may name one that has since gone, and gets the stand-in."""

    def __init__(self, *entries: EntryT, stand_in: EntryT) -> None:
        super().__init__(by_key(*entries))
        self.stand_in = stand_in

    def __missing__(self, key: str) -> EntryT:
        return self.stand_in
