"""Cards, their categories, and the pack they are drawn from."""

from bisect import bisect_left, bisect_right
from math import ceil
from typing import Annotated, NamedTuple

from msgspec import Meta

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.errors import require
from kats_and_dogs.core.records import Number, Text

CATEGORY_COUNTS = range(2, 7)
LARGEST_VALUE = 10**15  # up to here, every whole number is exact
LARGEST_POWER = 285
MOST_PACK_VALUES = 1000  # cards whose values are recorded, for the coach
PICTURE_ROWS, PICTURE_COLUMNS = 7, 24

Picture = tuple[Text, ...]  # the lines of a drawing, or one line that names a picture
PackValues = tuple[tuple[Number | None, ...], ...]  # each card's, with None for one that is rolled


class Category(NamedTuple):
    name: Text
    lower_wins: bool
    spread: tuple[Number, ...]  # the values that a card may have, equally likely and in order
    is_from_pack: bool = False  # the spread is the pack's own column, so it counts every card once
    prefix: Text = ""  # a unit that goes before the number, such as `£`
    suffix: Text = ""  # or after it, with its space if it has one
    power: Annotated[int, Meta(ge=0, le=LARGEST_POWER)] = 0  # values are in units of 10**this

    def beats(self, value: float, other: float) -> bool:
        return value < other if self.lower_wins else value > other

    def best(self, values: dict[int, float]) -> list[int]:
        """The seats whose value is the best: several, if there is a tie."""
        best = min(values.values()) if self.lower_wins else max(values.values())
        return [seat for seat, value in values.items() if value == best]

    def shown(self, value: float) -> str:
        """A value as it is written on a card and in words."""
        return self.with_unit(self.digits(value))

    def with_unit(self, digits: str) -> str:
        sign = "-" if digits.startswith("-") else ""
        return f"{sign}{self.prefix}{digits.removeprefix('-')}{self.suffix}"

    def digits(self, value: float) -> str:
        """The number alone, at its true size."""
        if self.power:
            return f"{value * 10.0**self.power:.15g}"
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

    def strength(self, value: float) -> float:
        """From 0 for the worst value to 1 for the best: its chance, with a tie as half a win."""
        return (self.chance(value, wins_ties=False) + self.chance(value, wins_ties=True)) / 2

    def bar_length(self, value: float) -> float:
        """The share of values that are no better than this one."""
        if self.lower_wins:
            return (len(self.spread) - bisect_left(self.spread, value)) / len(self.spread)
        return bisect_right(self.spread, value) / len(self.spread)


def _one_to(name: str, most: int, lower_wins: bool = False) -> Category:
    return Category(name, lower_wins, tuple(range(1, most + 1)))


DOG_CATEGORIES = (
    _one_to("Exercise", 5),
    _one_to("Intelligence", 100),
    _one_to("Friendliness", 10),
    _one_to("Drool", 10, lower_wins=True),
)


class Card(NamedTuple):
    name: Text
    values: tuple[Number, ...]
    fact: Text = ""
    picture: Picture = ()


class Entry(NamedTuple):
    """A card as a deck file gives it. None stands for a value that is left to the dice."""

    name: str
    values: tuple[float | None, ...] = (None,) * len(DOG_CATEGORIES)
    fact: str = ""
    picture: Picture = ()


class Pack(NamedTuple):
    entries: tuple[Entry, ...]
    categories: tuple[Category, ...] = DOG_CATEGORIES
    title: str = ""

    @property
    def values(self) -> PackValues:
        """Each card's values, or none if all are rolled. A huge pack gives an even sample."""
        rows = [entry.values for entry in self.entries]
        if all(value is None for row in rows for value in row):
            return ()
        return tuple(rows[:: ceil(len(rows) / MOST_PACK_VALUES)])

    def draw(self, count: int, dice: Dice) -> list[Card]:
        return [self._card(entry, dice) for entry in dice.sample(self.entries, count)]

    def _card(self, entry: Entry, dice: Dice) -> Card:
        values = [
            dice.pick(category.spread) if value is None else value
            for category, value in zip(self.categories, entry.values, strict=True)
        ]
        return Card(entry.name, tuple(values), entry.fact, entry.picture)


def read_out(card: Card | Entry, categories: tuple[Category, ...]) -> str:
    values = zip(categories, card.values, strict=True)
    given = [f"{c.name} {c.shown(value)}" for c, value in values if value is not None]
    return ", ".join([card.name, *given]) + "."


def check_cards(
    categories: tuple[Category, ...], cards: tuple[Card, ...], pack_values: PackValues | None
) -> None:
    """Raise `UserError` unless these, which may come from a damaged recording, fit together."""
    count, rows = len(categories), [*(card.values for card in cards), *(pack_values or ())]
    require(count in CATEGORY_COUNTS, f"a pack cannot have {count} categories")
    require(all(len(row) == count for row in rows), "a card lacks a value")
    for name, _, spread, *_ in categories:
        require(bool(name.strip()), "a category has no name")
        require(bool(spread) and list(spread) == sorted(spread), "a spread is out of order")
