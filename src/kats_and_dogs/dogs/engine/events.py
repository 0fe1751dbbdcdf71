"""What can happen. Each event carries out what it says, and decides nothing.

Recordings store these by name and in field order: see docs/recordings.md before changing one.
"""

from dataclasses import dataclass

from kats_and_dogs.core.errors import require
from kats_and_dogs.dogs.engine.cards import CATEGORY_COUNTS, Card, Category
from kats_and_dogs.dogs.engine.setup import pack_size
from kats_and_dogs.dogs.engine.state import PLAYER, RIVAL, Round, Seat, State


@dataclass(frozen=True)
class Dealt:
    """The first half of the cards is the player's pile and the rest the rival's, top first."""

    categories: tuple[Category, ...]
    cards: tuple[Card, ...]

    def check(self, state: State) -> None:
        require(not state.cards, "the cards are dealt twice")
        pack_size(str(len(self.cards)))
        count = len(self.categories)
        require(count in CATEGORY_COUNTS, f"a pack cannot have {count} categories")
        require(all(len(card.values) == count for card in self.cards), "a card lacks a value")
        for name, _, spread, _ in self.categories:
            require(bool(name.strip()), "a category has no name")
            require(bool(spread) and list(spread) == sorted(spread), "a spread is out of order")

    def apply(self, state: State) -> None:
        state.categories, state.cards = self.categories, self.cards
        numbers, half = tuple(range(len(self.cards))), len(self.cards) // 2
        state.piles = [numbers[:half], numbers[half:]]
        state.note_position()


@dataclass(frozen=True)
class RoundWon:
    category: int
    winner: Seat
    under: tuple[int, int]  # the two top cards, in the order they go under the winner's pile

    def check(self, state: State) -> None:
        require(self.category < len(state.categories), "there is no such category")
        tops = sorted(pile[0] for pile in state.piles if pile)
        require(sorted(self.under) == tops, "those are not the two top cards")

    def apply(self, state: State) -> None:
        state.rounds.append(Round(state.chooser, self.category, state.top_cards, self.winner))
        state.piles = [state.piles[PLAYER][1:], state.piles[RIVAL][1:]]
        state.piles[self.winner] += self.under
        state.chooser = self.winner
        state.note_position()


@dataclass(frozen=True)
class Ended:
    winner: Seat

    def check(self, state: State) -> None:
        require(bool(state.rounds), "the game ends before its first round")

    def apply(self, state: State) -> None:
        state.winner = self.winner


Event = Dealt | RoundWon | Ended
