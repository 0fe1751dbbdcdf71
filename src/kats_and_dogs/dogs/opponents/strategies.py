"""How each opponent plays. It sees only its own view."""

from collections.abc import Callable
from typing import NamedTuple

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.dogs.engine.actions import Action, Answer, Dare, Pick, PlayCard
from kats_and_dogs.dogs.engine.cards import Card
from kats_and_dogs.dogs.engine.seats import Opponent
from kats_and_dogs.dogs.engine.state import Seat, order_of_taking
from kats_and_dogs.dogs.engine.view import View
from kats_and_dogs.dogs.opponents import tracker
from kats_and_dogs.dogs.opponents.dare_odds import own_strength
from kats_and_dogs.dogs.rules.playground import LARGEST_HAND

Nerve = Callable[[View, int, Dice], bool]  # whether to be bold in a category


class Strategy(NamedTuple):
    category: Callable[[View, Dice], int]
    card: Callable[[View], int]
    dares: Nerve
    accepts: Nerve
    looks_at_its_cards: bool = True
    bluffs: bool = False  # so no odds can be put on what it holds

    def act(self, view: View, dice: Dice) -> Action:
        if view.asked == "card":
            return PlayCard(self.card(view))
        if view.named is not None:
            return Answer(self.accepts(view, view.named, dice))
        category = self.category(view, dice)
        is_dare = view.can_dare and self.dares(view, category, dice)
        return Dare(category) if is_dare else Pick(category)


def at_random(view: View, dice: Dice) -> int:
    return dice.below(len(view.categories))


def best_odds(view: View, dice: Dice) -> int:
    chances = view.chances()
    return chances.index(max(chances))


def from_memory(view: View, dice: Dice) -> int:
    """The best odds among the categories that beat every card it knows it may meet, if any."""
    chances = view.chances()
    known = [card for seat in view.rivals for card in _may_meet(view, seat)]
    for number in range(len(chances)):
        if known and all(_beats(view, card, number) for card in known):
            chances[number] += 2
    return chances.index(max(chances))


def _beats(view: View, theirs: Card, number: int) -> bool:
    assert view.card
    mine, against = view.card.values[number], theirs.values[number]
    return view.categories[number].beats(mine, against) or (mine == against and view.wins_ties)


def _may_meet(view: View, seat: Seat) -> list[Card]:
    if view.rules == "dare":  # no card comes round again
        return []
    if view.rules == "playground" and view.piles[seat] <= LARGEST_HAND:
        return known_cards(view, seat)
    top = known_top_card(view, seat)
    return [top] if top else []


def known_top_card(view: View, seat: Seat) -> Card | None:
    known = known_cards(view, seat)
    return known[-1] if known and len(known) == view.piles[seat] else None


def known_cards(view: View, seat: Seat) -> list[Card]:
    """The cards of a seat's pile that have been seen, from the bottom up.

    They are the last that went under it, but for any that it has played since.
    """
    known: list[Card] = []
    played_since: set[int] = set()  # by identity, since a pack may hold two cards alike
    taker = None
    for played in reversed(view.rounds):
        if played.winner is not None:
            taker = played.winner  # of the ties just before, too
        if taker == seat:
            shown = played.shown
            order = list(shown) if played.winner is None else order_of_taking(list(shown), seat)
            known += [shown[s] for s in reversed(order) if id(shown[s]) not in played_since]
            if len(known) >= view.piles[seat]:
                break
        played_since.add(id(played.cards[seat]))
    return known[: view.piles[seat]]


def top_card(view: View) -> int:
    return 0


def best_card(view: View) -> int:
    """For the category that has been named, or for the one that it would name."""
    by_card = map(view.chances, view.hand)
    chances = [max(each) if view.named is None else each[view.named] for each in by_card]
    return chances.index(max(chances))


def on_a_whim(percent: int) -> Nerve:
    return lambda view, category, dice: dice.chance(percent)


def when_as_strong_as(least: float) -> Nerve:
    return lambda view, category, dice: own_strength(view, category) >= least


STRATEGIES: dict[Opponent, Strategy] = {
    "random": Strategy(at_random, top_card, on_a_whim(70), on_a_whim(90), looks_at_its_cards=False),
    "sharp": Strategy(best_odds, best_card, when_as_strong_as(0.85), when_as_strong_as(0.8)),
    "memory": Strategy(from_memory, best_card, tracker.dares, tracker.accepts, bluffs=True),
}
