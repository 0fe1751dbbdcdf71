"""Fixed habits for Double Dog Dare, which Old Tracker should beat. All pick the best odds."""

from functools import partial

from kats_and_dogs.dogs.bots import BOTS, bot_for
from kats_and_dogs.dogs.engine.view import Strategy
from kats_and_dogs.dogs.opponents.strategies import best_odds, top_card, when_as_strong_as

ALWAYS, NEVER = 0, 2  # strengths that every value reaches, and that none does
DARES_FROM = (ALWAYS, 0.7, 0.85, NEVER)
ACCEPTS_FROM = (ALWAYS, 0.5, 0.7, 0.8, NEVER)


def _habit(dares_from, accepts_from, dice):
    bold = when_as_strong_as(dares_from), when_as_strong_as(accepts_from)
    return bot_for(Strategy(best_odds, top_card, *bold), dice)


def name(dares_from, accepts_from):
    return f"dares from {dares_from}, accepts from {accepts_from}"


HABITS = BOTS | {
    name(dares, accepts): partial(_habit, dares, accepts)
    for dares in DARES_FROM
    for accepts in ACCEPTS_FROM
}
