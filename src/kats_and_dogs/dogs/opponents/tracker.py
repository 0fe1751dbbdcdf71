"""How Old Tracker dares and answers: he guesses his rival's habits, and plays against the guess.

He holds a few habits to be possible. Each round makes those that would have played it so more
likely (Bayes' rule). Nothing tells him to bluff: against a rival who backs down, a dare on a poor
card is simply worth more than the card is.
"""

from math import sqrt
from typing import NamedTuple

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.dogs.engine.view import View
from kats_and_dogs.dogs.opponents.dare_odds import (
    Odds,
    any_card,
    as_best_of,
    odds,
    strength,
    strengths,
)
from kats_and_dogs.dogs.rules.dare import DARED_STAKE, STAKE

SLIP = 0.03  # how often anyone acts against their habit
SWING = 1.9  # in bones: how much one round unsettles a lead
CHOICE_IS_WORTH = 0.7  # in bones, on average
WHIM = 0.05  # in bones: a closer call than this may go either way, which makes him hard to read


class Habit(NamedTuple):
    """Bold with a value at least as strong as `sure`, and with one weaker than `bluff`."""

    sure: float
    bluff: float = 0.0

    def boldness(self, strength: float) -> float:
        return 1 - SLIP if strength >= self.sure or strength < self.bluff else SLIP


Belief = dict[Habit, float]  # how likely each is

# What he expects of a stranger.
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
    values = strengths(view.categories[category])
    accepted = sum(_boldness(belief, value) for value in values) / len(values)
    if_accepted = odds(view, category, lambda value: _boldness(belief, value))
    dared = accepted * _worth(view, if_accepted, DARED_STAKE) + (1 - accepted) * _hope(view, STAKE)
    return _is_better(view, dared, _worth(view, odds(view, category), STAKE), dice)


def accepts(view: View, category: int, dice: Dice) -> bool:
    belief, as_best = _belief(view, about_daring=True), as_best_of(view)
    against = odds(view, category, lambda value: as_best(value) * _boldness(belief, value))
    return _is_better(view, _worth(view, against, DARED_STAKE), _hope(view, -STAKE), dice)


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
            suspects = {strength(category, card.values[played.category]): 1.0}
        else:  # it stayed hidden, so it might have been anything
            likely = as_best_of(view) if about_daring else any_card
            suspects = {value: likely(value) + SLIP / 100 for value in strengths(category)}
        for habit in belief:
            bold = sum(habit.boldness(value) * weight for value, weight in suspects.items())
            bold /= sum(suspects.values())
            belief[habit] *= bold if was_bold else 1 - bold
    total = sum(belief.values())
    return {habit: weight / total for habit, weight in belief.items()}


def _boldness(belief: Belief, strength: float) -> float:
    return sum(weight * habit.boldness(strength) for habit, weight in belief.items())


def _hope(view: View, gain: float) -> float:
    """From -1 for a sure loss to 1 for a sure win, if this round gains him so many bones.

    So he takes risks when he is behind, and sits on a lead.
    """
    rounds_left = view.piles[view.seat] - 1
    lead = view.bones[view.seat] - view.bones[1 - view.seat] + gain
    if rounds_left % 2 and view.chooser == view.seat:  # the rival has one more choice to come
        lead -= CHOICE_IS_WORTH
    return lead / sqrt(lead * lead + SWING * rounds_left + 0.1)


def _worth(view: View, chances: Odds, stake: int) -> float:
    outcomes = zip(chances, (stake, 0, -stake), strict=True)
    return sum(chance * _hope(view, gain) for chance, gain in outcomes)


def _is_better(view: View, bold: float, timid: float, dice: Dice) -> bool:
    bone = (_hope(view, STAKE) - _hope(view, -STAKE)) / 2
    whim = WHIM * bone * dice.between(-10, 10) / 10
    return round(bold - timid + whim, 9) > 0  # rounded, since Pythons differ in how they add
