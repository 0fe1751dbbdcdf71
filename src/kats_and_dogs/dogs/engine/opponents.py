"""How the computer chooses a category. Each way sees only its own view."""

from collections.abc import Callable

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.dogs.engine.setup import Opponent
from kats_and_dogs.dogs.engine.view import View

Strategy = Callable[[View, Dice], int]


def at_random(view: View, dice: Dice) -> int:
    return dice.below(len(view.categories))


STRATEGIES: dict[Opponent, Strategy] = {"random": at_random}
