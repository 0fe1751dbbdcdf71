"""The three opponents: how each picks a category and a card, and when it dares and accepts."""

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.dogs.engine.cards import Card
from kats_and_dogs.dogs.engine.seats import Opponent
from kats_and_dogs.dogs.engine.state import Seat
from kats_and_dogs.dogs.engine.view import Strategy, View, YesOrNo
from kats_and_dogs.dogs.opponents import tracker


def at_random(view: View, dice: Dice) -> int:
    return dice.below(len(view.categories))


def best_odds(view: View, dice: Dice) -> int:
    return _place_of_best(view.chances())


def from_memory(view: View, dice: Dice) -> int:
    """It prefers a category that beats every card it knows it may meet, and then the best odds."""
    assert view.card
    chances = view.chances()
    known = [card for seat in view.rivals for card in _known_to_be_playable(view, seat)]
    for number, mine in enumerate(view.card.values):
        if known and all(view.would_win(number, mine, card.values[number]) for card in known):
            chances[number] += 2  # which puts it above any mere chance
    return _place_of_best(chances)


def _known_to_be_playable(view: View, seat: Seat) -> list[Card]:
    """The cards that a seat may play in this round, as far as they have been seen."""
    known = view.known_cards(seat)
    if view.piles[seat] <= view.largest_hand:
        return known
    return known[-1:] if len(known) == view.piles[seat] else []


def top_card(view: View) -> int:
    return 0


def best_card(view: View) -> int:
    """The best card for the category that has been named, or for the one that it would name."""
    by_card = map(view.chances, view.hand)
    return _place_of_best([max(c) if view.named is None else c[view.named] for c in by_card])


def _place_of_best(chances: list[float]) -> int:
    return chances.index(max(chances))


def by_chance(percent: int) -> YesOrNo:
    return lambda view, category, dice: dice.chance(percent)


def when_as_strong_as(least: float) -> YesOrNo:
    def is_strong(view: View, category: int, dice: Dice) -> bool:
        assert view.card
        return view.categories[category].strength(view.card.values[category]) >= least

    return is_strong


STRATEGIES: dict[Opponent, Strategy] = {
    "random": Strategy(at_random, top_card, by_chance(70), by_chance(90), looks_at_its_cards=False),
    "sharp": Strategy(best_odds, best_card, when_as_strong_as(0.85), when_as_strong_as(0.8)),
    "memory": Strategy(from_memory, best_card, tracker.dares, tracker.accepts, bluffs=True),
}
