"""The odds of a dare, for the opponents and the coach. They come from a view alone."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from kats_and_dogs.dogs.engine.cards import Category
from kats_and_dogs.dogs.engine.view import View

Likelihood = Callable[[float], float]  # of a rival's playing on, given its value's strength


class Odds(NamedTuple):
    win: float
    tie: float
    loss: float


def strength(category: Category, value: float) -> float:
    """From 0 for the worst value to 1 for the best: its chance, with a tie as half a win."""
    return (category.chance(value, wins_ties=False) + category.chance(value, wins_ties=True)) / 2


def own_strength(view: View, category: int) -> float:
    assert view.card
    return strength(view.categories[category], view.card.values[category])


@lru_cache(maxsize=32)
def strengths(category: Category) -> tuple[float, ...]:
    """Of each value in its spread."""
    return tuple(strength(category, value) for value in category.spread)


def any_card(strength: float) -> float:
    return 1.0


def as_best_of(view: View) -> Likelihood:
    """A chooser names its best category, so its value there beat those in all its others."""
    others = len(view.categories) - 1
    return lambda strength: strength**others


def odds(view: View, number: int, likelihood: Likelihood = any_card) -> Odds:
    """For the view's card, against a rival's that is weighted by how likely it is to be played."""
    assert view.card
    category, mine = view.categories[number], view.card.values[number]
    win = tie = loss = 0.0
    for theirs, weight in zip(category.spread, map(likelihood, strengths(category)), strict=True):
        if mine == theirs:
            tie += weight
        elif category.beats(mine, theirs):
            win += weight
        else:
            loss += weight
    if category.is_from_pack and tie:  # a card never meets itself
        tie = max(0.0, tie - likelihood(strength(category, mine)))
    total = win + tie + loss
    return Odds(win / total, tie / total, loss / total) if total else Odds(0.0, 1.0, 0.0)
