"""The dogs that take part in one season, drawn from any pack."""

from math import ceil
from typing import NamedTuple
from zlib import crc32

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.errors import require
from kats_and_dogs.core.records import Text
from kats_and_dogs.dogs.engine.cards import DOG_CATEGORIES, Card, Category, Entry, Pack
from kats_and_dogs.dogs.show.celebrities import CELEBRITIES
from kats_and_dogs.dogs.show.ring import Few
from kats_and_dogs.dogs.show.tricks import TRICK_KEYS

SMALLEST_FIELD, LARGEST_FIELD = 16, 24
TOP_MARK = 10


class Entrant(NamedTuple):
    card: Card
    marks: tuple[Few, ...]
    trick: Text


def mark_for(category: Category, value: float) -> int:
    """The share of the category's values that are no better, in tenths, rounded up."""
    return max(1, ceil(TOP_MARK * category.bar_length(value) - 1e-9))


def entrant(entry: Entry, categories: tuple[Category, ...]) -> Entrant:
    """The trick, and any value that the pack leaves open, come from the name and never change."""
    luck = crc32(entry.name.encode())
    own_values, trick = CELEBRITIES.get(entry.name, ((), TRICK_KEYS[luck % len(TRICK_KEYS)]))
    own = dict(zip(DOG_CATEGORIES, own_values, strict=False))
    values = tuple(
        own.get(category) if value is None else value
        for category, value in zip(categories, entry.values, strict=True)
    )
    (card,) = Pack((entry._replace(values=values),), categories).draw(1, Dice(luck))
    return Entrant(card, tuple(map(mark_for, categories, card.values)), trick)


def draw_field(pack: Pack, favourite: str, dice: Dice) -> tuple[Entrant, ...]:
    """The first five are the player's. Celebrities are added last, to fill a small pack."""
    entries = dice.sample(pack.entries, min(LARGEST_FIELD, len(pack.entries)))
    names, blank = {entry.name for entry in pack.entries}, (None,) * len(pack.categories)
    guests = dice.shuffled([name for name in CELEBRITIES if name not in names])
    entries += [Entry(name, blank) for name in guests[: max(0, SMALLEST_FIELD - len(entries))]]
    if favourite:
        first = find_entry(pack, favourite)
        entries = [first, *(entry for entry in entries if entry is not first)][: len(entries)]
    return tuple(entrant(entry, pack.categories) for entry in entries)


def find_entry(pack: Pack, name: str) -> Entry:
    found = [entry for entry in pack.entries if entry.name.casefold() == name.casefold()]
    require(bool(found), f"this pack has no card called {name!r}; `dogs deck` lists them")
    return found[0]
