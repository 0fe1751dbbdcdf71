"""What can happen. Each event carries out what it says, and decides nothing.

Recordings store these by name and in field order: see docs/recordings.md before changing one.
"""

from typing import NamedTuple

from kats_and_dogs.dogs.engine.cards import Card, Category
from kats_and_dogs.dogs.engine.state import PLAYER, RIVAL, Round, Seat, State


class Dealt(NamedTuple):
    """The first half of the cards is the player's pile and the rest the rival's, top first."""

    categories: tuple[Category, ...]
    cards: tuple[Card, ...]

    def apply(self, state: State) -> None:
        state.categories, state.cards = self
        numbers, half = tuple(range(len(self.cards))), len(self.cards) // 2
        state.piles = [numbers[:half], numbers[half:]]
        state.note_position()


class RoundWon(NamedTuple):
    category: int
    winner: Seat
    under: tuple[int, int]  # the two top cards, in the order they go under the winner's pile

    def apply(self, state: State) -> None:
        state.rounds.append(Round(state.chooser, self.category, state.top_cards, self.winner))
        state.piles = [state.piles[PLAYER][1:], state.piles[RIVAL][1:]]
        state.piles[self.winner] += self.under
        state.chooser = self.winner
        state.note_position()


class Ended(NamedTuple):
    winner: Seat

    def apply(self, state: State) -> None:
        state.winner = self.winner


Event = Dealt | RoundWon | Ended
