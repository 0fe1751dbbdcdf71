"""What can happen. Each event carries out what it says, and decides nothing.

Recordings store these by name and in field order: see docs/recordings.md before changing one.
"""

from dataclasses import dataclass
from itertools import pairwise

from kats_and_dogs.core.errors import require
from kats_and_dogs.dogs.engine.cards import CATEGORY_COUNTS, Card, Category
from kats_and_dogs.dogs.engine.setup import MAX_CARDS
from kats_and_dogs.dogs.engine.state import Round, Seat, State


@dataclass(frozen=True)
class Dealt:
    """The cards are each seat's pile in turn, top first. The first seats get any left over."""

    categories: tuple[Category, ...]
    cards: tuple[Card, ...]

    def check(self, state: State) -> None:
        require(not state.cards, "the cards are dealt twice")
        require(len(self.cards) >= len(state.piles), "a seat is dealt no cards")
        require(len(self.cards) <= MAX_CARDS, f"a pack cannot have over {MAX_CARDS} cards")
        count = len(self.categories)
        require(count in CATEGORY_COUNTS, f"a pack cannot have {count} categories")
        require(all(len(card.values) == count for card in self.cards), "a card lacks a value")
        for name, _, spread, _ in self.categories:
            require(bool(name.strip()), "a category has no name")
            require(bool(spread) and list(spread) == sorted(spread), "a spread is out of order")

    def apply(self, state: State) -> None:
        state.categories, state.cards = self.categories, self.cards
        share, left_over = divmod(len(self.cards), len(state.piles))
        starts = [seat * share + min(seat, left_over) for seat in range(len(state.piles) + 1)]
        state.piles = [tuple(range(start, end)) for start, end in pairwise(starts)]
        state.note_position()


@dataclass(frozen=True)
class RoundWon:
    category: int
    winner: Seat
    under: tuple[int, ...]  # the top cards, in the order they go under the winner's pile

    def check(self, state: State) -> None:
        require(self.category < len(state.categories), "there is no such category")
        require(self.winner in state.in_play, "the winner of the round has no card in it")
        tops = sorted(pile[0] for pile in state.piles if pile)
        require(sorted(self.under) == tops, "those are not the top cards")

    def apply(self, state: State) -> None:
        state.rounds.append(Round(state.chooser, self.category, state.top_cards, self.winner))
        state.piles = [pile[1:] for pile in state.piles]
        state.piles[self.winner] += self.under
        state.chooser = self.winner
        state.note_position()


@dataclass(frozen=True)
class Ended:
    winner: Seat

    def check(self, state: State) -> None:
        require(self.winner < len(state.piles), "there is no such seat")
        require(bool(state.rounds), "the game ends before its first round")

    def apply(self, state: State) -> None:
        state.winner = self.winner


Event = Dealt | RoundWon | Ended
