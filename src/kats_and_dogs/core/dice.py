"""Seeded dice that give the same numbers on every Python and every platform."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

MAX_SEED = 2**53 - 1  # the largest whole number that every JSON reader keeps exact
_MASK = 2**64 - 1


def _scramble(number: int) -> int:
    """SplitMix64's mixing step: neighbouring numbers give unrelated results."""
    number = (number + 0x9E3779B97F4A7C15) & _MASK
    number = ((number ^ number >> 30) * 0xBF58476D1CE4E5B9) & _MASK
    number = ((number ^ number >> 27) * 0x94D049BB133111EB) & _MASK
    return number ^ number >> 31


class Dice:
    """One stream of rolls, fixed by a seed and a stream number.

    Each action of a game has its own stream, so resuming never rerolls and no generator state
    needs saving. `random.Random` is slower to seed, and most of its methods may change between
    Python versions.
    """

    __slots__ = ("_state",)

    def __init__(self, seed: int, stream: int = 0) -> None:
        self._state = _scramble(seed * 0xD1342543DE82EF95 + stream)

    def below(self, limit: int) -> int:
        """A whole number from 0 to `limit - 1`: the top bits of a 64-bit congruential step."""
        self._state = state = (self._state * 6364136223846793005 + 1442695040888963407) & _MASK
        return state * limit >> 64

    def between(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        return low + self.below(high - low + 1)

    def chance(self, percent: int) -> bool:
        return self.below(100) < percent

    def pick(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def sample(self, items: Iterable[T], count: int) -> list[T]:
        """`count` different items, in random order."""
        pool = list(items)
        for index in range(count):
            other = self.between(index, len(pool) - 1)
            pool[index], pool[other] = pool[other], pool[index]
        return pool[:count]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return self.sample(items, len(items))
