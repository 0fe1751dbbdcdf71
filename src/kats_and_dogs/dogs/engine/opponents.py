"""How the computer chooses a category. Each way sees only its own view."""

from collections.abc import Callable

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.dogs.engine.cards import Card
from kats_and_dogs.dogs.engine.setup import Opponent
from kats_and_dogs.dogs.engine.state import other
from kats_and_dogs.dogs.engine.view import View

Strategy = Callable[[View, Dice], int]


def at_random(view: View, dice: Dice) -> int:
    return dice.below(len(view.categories))


def best_odds(view: View, dice: Dice) -> int:
    chances = view.chances()
    return chances.index(max(chances))


def from_memory(view: View, dice: Dice) -> int:
    """The best odds among the categories that it knows will win, if it knows."""
    chances, theirs = view.chances(), known_top_card(view)
    if theirs and view.card:
        for number, category in enumerate(view.categories):
            mine, against = view.card.values[number], theirs.values[number]
            if category.beats(mine, against) or (mine == against and view.wins_ties):
                chances[number] += 2
    return chances.index(max(chances))


def known_top_card(view: View) -> Card | None:
    """The other side's top card, if it has been seen.

    A pile is a queue, so a pile of n cards is the last n that went under it.
    """
    rival = other(view.seat)
    depth = view.piles[rival]
    for played in reversed(view.rounds):
        if played.winner == rival:
            if depth <= 2:  # the winner's own card went under last
                return played.cards[rival if depth == 1 else view.seat]
            depth -= 2
    return None


STRATEGIES: dict[Opponent, Strategy] = {
    "random": at_random,
    "sharp": best_odds,
    "memory": from_memory,
}
