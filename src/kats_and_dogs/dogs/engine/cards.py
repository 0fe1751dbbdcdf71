"""Cards, their categories, and the pack they are drawn from."""

from bisect import bisect_left, bisect_right
from typing import Annotated, NamedTuple

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.game import Within

CATEGORY_COUNTS = range(2, 7)
LARGEST_VALUE = 10**15  # up to here, every whole number is exact
LARGEST_POWER = 285

MOST_PACK_VALUES = 1000  # cards whose values are recorded, for the coach

Picture = tuple[str, ...]  # its lines
PackValues = tuple[tuple[float | None, ...], ...]  # each card's, with None for one that is rolled


class Category(NamedTuple):
    name: str
    lower_wins: bool
    spread: tuple[float, ...]  # the values that a card may have, equally likely and in order
    is_from_pack: bool = False  # the spread is the pack's own column, so it counts every card once
    prefix: str = ""  # a unit that goes before the number, such as `£`
    suffix: str = ""  # or after it, with its space if it has one
    power: Annotated[int, Within(0, LARGEST_POWER)] = 0  # huge values are held in units of 10**this

    def beats(self, value: float, other: float) -> bool:
        return value < other if self.lower_wins else value > other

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

    def standing(self, value: float) -> float:
        """The share of values that are no better: how long to draw its bar."""
        if self.lower_wins:
            return (len(self.spread) - bisect_left(self.spread, value)) / len(self.spread)
        return bisect_right(self.spread, value) / len(self.spread)


def _rolled(name: str, most: int, lower_wins: bool = False) -> Category:
    return Category(name, lower_wins, tuple(range(1, most + 1)))


DOG_CATEGORIES = (
    _rolled("Exercise", 5),
    _rolled("Intelligence", 100),
    _rolled("Friendliness", 10),
    _rolled("Drool", 10, lower_wins=True),
)


class Face(NamedTuple):
    """What a card shows that the rules take no notice of."""

    fact: str = ""
    picture: Picture = ()


class _NameAndValues(NamedTuple):
    name: str
    values: tuple[float, ...]


class Card(_NameAndValues):
    """Bots may unpack a card as a pair, so its face is kept beside the pair and not in it."""

    __annotations__ = _NameAndValues.__annotations__  # which recordings read it by
    face = Face()

    @property
    def fact(self) -> str:
        return self.face.fact

    @property
    def picture(self) -> Picture:
        return self.face.picture

    def wearing(self, face: Face) -> "Card":
        card = Card(*self)
        card.face = face
        return card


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
    portraits: tuple[Picture, ...] = ()  # those lent to cards that came with no picture

    @property
    def values(self) -> PackValues:
        """Empty if every value is rolled. Of a huge pack, an even sample."""
        rows = [entry.values for entry in self.entries]
        if all(value is None for row in rows for value in row):
            return ()
        return tuple(rows[:: -(-len(rows) // MOST_PACK_VALUES)])

    def draw(self, count: int, dice: Dice) -> list[Card]:
        cards = [self._card(entry, dice) for entry in dice.sample(self.entries, count)]
        return self._told_apart(cards)

    def _told_apart(self, cards: list[Card]) -> list[Card]:
        """A big pack has to lend a portrait more than once, but a deal never shows one twice."""
        pictures = [card.picture for card in cards]
        dealt = set(pictures)
        spares = (portrait for portrait in self.portraits if portrait not in dealt)
        return [
            card.wearing(Face(card.fact, next(spares, card.picture)))
            if card.picture in pictures[:place] and card.picture in self.portraits
            else card
            for place, card in enumerate(cards)
        ]

    def _card(self, entry: Entry, dice: Dice) -> Card:
        values = [
            dice.pick(category.spread) if value is None else value
            for category, value in zip(self.categories, entry.values, strict=True)
        ]
        return Card(entry.name, tuple(values)).wearing(Face(entry.fact, entry.picture))
