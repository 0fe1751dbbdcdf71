"""Whether a recorded event can be applied. A recording may come from anyone."""

from kats_and_dogs.core.errors import require
from kats_and_dogs.dogs.engine.cards import CATEGORY_COUNTS
from kats_and_dogs.dogs.engine.events import Dealt, Event, RoundWon
from kats_and_dogs.dogs.engine.setup import pack_size
from kats_and_dogs.dogs.engine.state import State


def check_event(state: State, event: Event) -> None:
    require(state.winner is None, "there is more after the end of the game")
    require(isinstance(event, Dealt) != bool(state.cards), "the cards are dealt once, first of all")
    if isinstance(event, Dealt):
        pack_size(str(len(event.cards)))
        count = len(event.categories)
        require(count in CATEGORY_COUNTS, f"a pack cannot have {count} categories")
        require(all(len(card.values) == count for card in event.cards), "a card lacks a value")
        for name, _, spread, _ in event.categories:
            require(bool(name.strip()), "a category has no name")
            require(bool(spread) and list(spread) == sorted(spread), "a spread is out of order")
    elif isinstance(event, RoundWon):
        require(event.category in range(len(state.categories)), "there is no such category")
        tops = sorted(pile[0] for pile in state.piles if pile)
        require(sorted(event.under) == tops, "those are not the two top cards")
    else:
        require(bool(state.rounds), "the game ends before its first round")


def check_pause(state: State) -> None:
    require(all(state.piles) or state.winner is not None, "a pile is empty, yet nobody has won")
