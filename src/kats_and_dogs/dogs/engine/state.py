"""Everything that is true in a game, hidden or not. Only events change it."""

from typing import Literal, NamedTuple

from kats_and_dogs.dogs.engine.cards import Card, Category

Seat = Literal[0, 1]
PLAYER: Seat = 0
RIVAL: Seat = 1  # the computer, or the second person
Position = tuple[tuple[int, ...], tuple[int, ...], Seat]


def other(seat: Seat) -> Seat:
    return RIVAL if seat == PLAYER else PLAYER


class Round(NamedTuple):
    """A round that has been played, which both sides have seen."""

    chooser: Seat
    category: int
    cards: tuple[Card, Card]  # by seat
    winner: Seat

    @property
    def values(self) -> tuple[float, float]:
        return self.cards[PLAYER].values[self.category], self.cards[RIVAL].values[self.category]

    @property
    def tied(self) -> bool:
        return len(set(self.values)) == 1


class State:
    def __init__(self) -> None:
        self.categories: tuple[Category, ...] = ()
        self.cards: tuple[Card, ...] = ()
        self.piles: list[tuple[int, ...]] = [(), ()]  # by seat: numbers in `cards`, top first
        self.chooser: Seat = PLAYER
        self.rounds: list[Round] = []
        self.visits: dict[Position, list[int]] = {}  # after how many rounds each came up
        self.winner: Seat | None = None

    @property
    def position(self) -> Position:
        return self.piles[PLAYER], self.piles[RIVAL], self.chooser

    @property
    def top_cards(self) -> tuple[Card, Card]:
        return self.cards[self.piles[PLAYER][0]], self.cards[self.piles[RIVAL][0]]

    def note_position(self) -> None:
        self.visits.setdefault(self.position, []).append(len(self.rounds))
