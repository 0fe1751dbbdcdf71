"""Bots for the player's seat. `__all__` is the public interface: see docs/bots.md."""

from functools import partial

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.simulation import Bot, BotMaker
from kats_and_dogs.dogs.engine.actions import Pick
from kats_and_dogs.dogs.engine.cards import CATEGORY_COUNTS
from kats_and_dogs.dogs.engine.opponents import STRATEGIES, Strategy
from kats_and_dogs.dogs.engine.view import View

__all__ = ["Pick", "View"]

_PICKS = [Pick(number) for number in range(max(CATEGORY_COUNTS))]


def _seated(strategy: Strategy, dice: Dice) -> Bot:
    return lambda view: _PICKS[strategy(view, dice)]


BOTS: dict[str, BotMaker] = {name: partial(_seated, way) for name, way in STRATEGIES.items()}
