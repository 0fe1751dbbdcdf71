"""How the computer chooses a category. Each way sees only its own view."""

from collections.abc import Callable

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.dogs.engine.cards import Card
from kats_and_dogs.dogs.engine.setup import Opponent
from kats_and_dogs.dogs.engine.state import Seat, order_of_taking
from kats_and_dogs.dogs.engine.view import View

Strategy = Callable[[View, Dice], int]


def at_random(view: View, dice: Dice) -> int:
    return dice.below(len(view.categories))


def best_odds(view: View, dice: Dice) -> int:
    chances = view.chances()
    return chances.index(max(chances))


def from_memory(view: View, dice: Dice) -> int:
    """The best odds among the categories that beat every top card it knows, if it knows any."""
    chances = view.chances()
    known = [card for seat in view.rivals if (card := known_top_card(view, seat))]
    for number in range(len(chances)):
        if known and all(_beats(view, card, number) for card in known):
            chances[number] += 2
    return chances.index(max(chances))


def _beats(view: View, theirs: Card, number: int) -> bool:
    assert view.card
    mine, against = view.card.values[number], theirs.values[number]
    return view.categories[number].beats(mine, against) or (mine == against and view.wins_ties)


def known_top_card(view: View, seat: Seat) -> Card | None:
    """The top card of a seat that is in play, if it has been seen.

    A pile is a queue, so a pile of n cards is the last n that went under it.
    """
    depth = view.piles[seat]
    for played in reversed(view.rounds):
        if played.winner == seat:
            shown = played.shown
            if depth <= len(shown):
                return shown[order_of_taking(list(shown), seat)[-depth]]
            depth -= len(shown)
    return None


STRATEGIES: dict[Opponent, Strategy] = {
    "random": at_random,
    "sharp": best_odds,
    "memory": from_memory,
}
