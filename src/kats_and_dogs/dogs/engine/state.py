"""Everything that is true in a game, hidden or not. Only events change it."""

from typing import NamedTuple

from kats_and_dogs.dogs.engine.cards import Card, Category

Seat = int  # an index into `Setup.seats`
Pile = tuple[int, ...]  # numbers in `State.cards`, top first
Position = tuple[tuple[Pile, ...], Seat]  # the piles, and who chooses
REPETITIONS = 3  # of one position, which end a game that is going round in circles


class Round(NamedTuple):
    """A round that has been played, which the whole table has seen."""

    chooser: Seat
    category: int
    cards: tuple[Card | None, ...]  # by seat; None for one that showed no card
    winner: Seat

    @property
    def shown(self) -> dict[Seat, Card]:
        return {seat: card for seat, card in enumerate(self.cards) if card}

    @property
    def values(self) -> tuple[float, ...]:
        """Of the cards shown, in the order of their seats."""
        return tuple(card.values[self.category] for card in self.cards if card)

    @property
    def best(self) -> float:
        return self.shown[self.winner].values[self.category]

    @property
    def tied(self) -> bool:
        return self.values.count(self.best) > 1


def order_of_taking(seats: list[Seat], winner: Seat) -> list[Seat]:
    """Whose card goes under the winner's pile when: the captured ones, and then the winner's."""
    return [*(seat for seat in seats if seat != winner), winner]


class State:
    def __init__(self, seats: int) -> None:
        self.categories: tuple[Category, ...] = ()
        self.cards: tuple[Card, ...] = ()
        self.piles: list[Pile] = [()] * seats
        self.chooser: Seat = 0
        self.rounds: list[Round] = []
        self.visits: dict[Position, tuple[int, ...]] = {}  # the latest rounds to lead to each
        self.winner: Seat | None = None

    @property
    def position(self) -> Position:
        return tuple(self.piles), self.chooser

    @property
    def in_play(self) -> list[Seat]:
        """The seats that still have cards."""
        return [seat for seat, pile in enumerate(self.piles) if pile]

    @property
    def top_cards(self) -> tuple[Card | None, ...]:
        return tuple(self.cards[pile[0]] if pile else None for pile in self.piles)

    def note_position(self) -> None:
        position = self.position
        self.visits[position] = (*self.visits.get(position, ()), len(self.rounds))[-REPETITIONS:]
