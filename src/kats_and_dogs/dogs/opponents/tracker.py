"""How Old Tracker dares and answers: he guesses his rival's habits, and plays against the guess.

He holds a few habits to be possible. Each round makes those that would have played it so more
likely (Bayes' rule). Nothing tells him to bluff: against a rival who backs down, a dare on a poor
card is simply worth more than the card is.
"""

from collections.abc import Callable
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.dogs.engine.cards import Category
from kats_and_dogs.dogs.engine.view import View
from kats_and_dogs.dogs.rules.dare import DARED_STAKE, STAKE

LAPSE_RATE = 0.03  # how often anyone acts against their habit
ROUND_VARIANCE = 1.9  # in bones squared: how much one more round can change a lead
CHOOSERS_ADVANTAGE = 0.7  # in bones, on average
NOISE = 0.05  # in bones: a closer call than this may go either way, which makes him hard to read

Likelihood = Callable[[float], float]  # that the rival holds a value, given the value's strength


class Habit(NamedTuple):
    """To dare, or accept, with a value at least as strong as `sure` or weaker than `bluff`."""

    sure: float
    bluff: float = 0.0

    def boldness(self, strength: float) -> float:
        return 1 - LAPSE_RATE if strength >= self.sure or strength < self.bluff else LAPSE_RATE


Belief = dict[Habit, float]  # how likely the rival is to have each habit

# What he believes before the first round.
ACCEPTING: Belief = {
    Habit(0.0): 2,
    Habit(0.3): 1,
    Habit(0.5): 2,
    Habit(0.65): 3,
    Habit(0.78): 3,
    Habit(0.9): 1.5,
    Habit(1.1): 0.5,
}
DARING: Belief = {
    Habit(0.0): 3,
    Habit(0.7): 2,
    Habit(0.8): 2,
    Habit(0.9): 2,
    Habit(0.9, bluff=0.6): 2,
    Habit(1.1): 1,
}


def dares(view: View, category: int, dice: Dice) -> bool:
    belief = _belief(view, about_daring=False)
    values = _strengths(view.categories[category])
    accepted = sum(_boldness(belief, value) for value in values) / len(values)
    if_accepted = odds(view, category, lambda value: _boldness(belief, value))
    dared = accepted * _expected_value(view, if_accepted, DARED_STAKE)
    dared += (1 - accepted) * _position_value(view, STAKE)
    undared = _expected_value(view, odds(view, category, _any_card), STAKE)
    return _is_better(view, dared, undared, dice)


def accepts(view: View, category: int, dice: Dice) -> bool:
    belief, as_chosen = _belief(view, about_daring=True), _as_chosen(view)
    against = odds(view, category, lambda value: as_chosen(value) * _boldness(belief, value))
    accepted = _expected_value(view, against, DARED_STAKE)
    return _is_better(view, accepted, _position_value(view, -STAKE), dice)


def odds(view: View, number: int, likelihood: Likelihood) -> tuple[float, float, float]:
    """The chances that the view's card wins, ties and loses in a category."""
    assert view.card
    category, mine = view.categories[number], view.card.values[number]
    win = tie = loss = 0.0
    for theirs, weight in zip(category.spread, map(likelihood, _strengths(category)), strict=True):
        if mine == theirs:
            tie += weight
        elif category.beats(mine, theirs):
            win += weight
        else:
            loss += weight
    if category.is_from_pack and tie:  # a card never meets itself
        tie = max(0.0, tie - likelihood(category.strength(mine)))
    total = win + tie + loss
    return (win / total, tie / total, loss / total) if total else (0.0, 1.0, 0.0)


@lru_cache(maxsize=32)
def _strengths(category: Category) -> tuple[float, ...]:
    return tuple(map(category.strength, category.spread))


def _any_card(strength: float) -> float:
    return 1.0


def _as_chosen(view: View) -> Likelihood:
    """A chooser names its best category, so its value there was stronger than all its others."""
    others = len(view.categories) - 1
    return lambda strength: strength**others


def _belief(view: View, about_daring: bool) -> Belief:
    """The rival's way of daring, or else of answering, judged by all the rounds so far."""
    belief, rival = dict(DARING if about_daring else ACCEPTING), 1 - view.seat
    for played in view.rounds:
        if about_daring and played.chooser == rival:
            was_bold = played.dared
        elif not about_daring and played.chooser != rival and played.dared:
            was_bold = not played.backed_down
        else:
            continue
        category = view.categories[played.category]
        if card := played.cards[rival]:
            possible = {category.strength(card.values[played.category]): 1.0}
        else:  # it stayed hidden, so it might have been anything
            likely = _as_chosen(view) if about_daring else _any_card
            possible = {value: likely(value) + LAPSE_RATE / 100 for value in _strengths(category)}
        for habit in belief:
            bold = sum(habit.boldness(value) * weight for value, weight in possible.items())
            bold /= sum(possible.values())
            belief[habit] *= bold if was_bold else 1 - bold
    total = sum(belief.values())
    return {habit: weight / total for habit, weight in belief.items()}


def _boldness(belief: Belief, strength: float) -> float:
    return sum(weight * habit.boldness(strength) for habit, weight in belief.items())


def _position_value(view: View, gain: float) -> float:
    """From -1 for a sure loss to 1 for a sure win, if this round gains him so many bones.

    So he takes risks when he is behind, and sits on a lead.
    """
    rounds_left = view.piles[view.seat] - 1
    lead = view.bones[view.seat] - view.bones[1 - view.seat] + gain
    if rounds_left % 2 and view.chooser == view.seat:  # the rival has one more choice to come
        lead -= CHOOSERS_ADVANTAGE
    return lead / sqrt(lead * lead + ROUND_VARIANCE * rounds_left + 0.1)


def _expected_value(view: View, chances: tuple[float, ...], stake: int) -> float:
    outcomes = zip(chances, (stake, 0, -stake), strict=True)
    return sum(chance * _position_value(view, gain) for chance, gain in outcomes)


def _is_better(view: View, bold: float, timid: float, dice: Dice) -> bool:
    bone = (_position_value(view, STAKE) - _position_value(view, -STAKE)) / 2
    noise = NOISE * bone * dice.between(-10, 10) / 10
    return round(bold - timid + noise, 9) > 0  # rounded, since Pythons differ in how they add
