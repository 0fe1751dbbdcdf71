"""Cards, their categories, and the pack they are drawn from."""

from bisect import bisect_left, bisect_right
from typing import NamedTuple

from kats_and_dogs.core.dice import Dice

CATEGORY_COUNTS = range(2, 7)


class Category(NamedTuple):
    name: str
    lower_wins: bool
    spread: tuple[float, ...]  # the values that a card may have, equally likely and in order
    is_from_pack: bool = False  # the spread is the pack's own column, so it counts every card once

    def beats(self, value: float, other: float) -> bool:
        return value < other if self.lower_wins else value > other

    def shown(self, value: float) -> str:
        """A value as it is written on a card and in words."""
        return str(int(value) if value == int(value) else value)

    def chance(self, value: float, wins_ties: bool) -> float:
        """How likely `value` is to win against a card that nobody has seen."""
        below = bisect_left(self.spread, value)
        above = len(self.spread) - bisect_right(self.spread, value)
        tied = len(self.spread) - below - above
        if self.is_from_pack and tied:
            tied -= 1  # a card never meets itself
        beaten = above if self.lower_wins else below
        if wins_ties:
            beaten += tied
        return beaten / max(1, below + above + tied)

    def standing(self, value: float) -> float:
        """The share of values that are no higher: how long to draw its bar."""
        return bisect_right(self.spread, value) / len(self.spread)


def _rolled(name: str, most: int, lower_wins: bool = False) -> Category:
    return Category(name, lower_wins, tuple(range(1, most + 1)))


DOG_CATEGORIES = (
    _rolled("Exercise", 5),
    _rolled("Intelligence", 100),
    _rolled("Friendliness", 10),
    _rolled("Drool", 10, lower_wins=True),
)


class Card(NamedTuple):
    name: str
    values: tuple[float, ...]


class Entry(NamedTuple):
    """A card as a deck file gives it. None stands for a value that is left to the dice."""

    name: str
    values: tuple[float | None, ...] = (None,) * len(DOG_CATEGORIES)


class Pack(NamedTuple):
    entries: tuple[Entry, ...]
    categories: tuple[Category, ...] = DOG_CATEGORIES

    @property
    def largest_deal(self) -> int:
        """The most cards that make two equal piles."""
        return len(self.entries) // 2 * 2

    def draw(self, count: int, dice: Dice) -> list[Card]:
        return [self._card(entry, dice) for entry in dice.sample(self.entries, count)]

    def _card(self, entry: Entry, dice: Dice) -> Card:
        values = [
            dice.pick(category.spread) if value is None else value
            for category, value in zip(self.categories, entry.values, strict=True)
        ]
        return Card(entry.name, tuple(values))
