"""Everything that is true in a game, hidden or not. Only events change it."""

from collections.abc import Sequence
from typing import NamedTuple

from kats_and_dogs.core.records import Count
from kats_and_dogs.dogs.engine.cards import Card, Category, PackValues

Seat = Count  # an index into `Setup.sitters`
Pile = tuple[int, ...]  # numbers in `State.cards`, top first
Position = tuple[tuple[Pile, ...], Pile, Seat]  # the piles, the middle, and who chooses
REPETITIONS = 3  # of one position, which end a game that is going round in circles


class Round(NamedTuple):
    """A round that has been played."""

    chooser: Seat
    category: int
    cards: tuple[Card | None, ...]  # by seat; None for one that showed no card
    winner: Seat | None  # None for a tie that nobody takes
    carried: int = 0  # the cards that lay in the middle as it began
    bones: int = 0  # what the winner got, in Double Dog Dare
    dared: bool = False
    backed_down: bool = False
    by_lot: bool = False  # the dice named the category, and not the chooser

    @property
    def shown(self) -> dict[Seat, Card]:
        return {seat: card for seat, card in enumerate(self.cards) if card}

    @property
    def values(self) -> dict[Seat, float]:
        """Of the cards shown: the chooser's first, and then round the table."""
        seats = from_seat(self.chooser, len(self.cards))
        return {seat: card.values[self.category] for seat in seats if (card := self.cards[seat])}

    @property
    def tied(self) -> bool:
        if self.winner is None or self.backed_down:
            return self.winner is None
        values = self.values
        return list(values.values()).count(values[self.winner]) > 1

    def seen_by(self, seat: Seat | None) -> "Round":
        """After a back-down each seat has seen only its own card, and an onlooker neither."""
        if not self.backed_down:
            return self
        cards = [card if owner == seat else None for owner, card in enumerate(self.cards)]
        return self._replace(cards=tuple(cards))


def from_seat(first: Seat, seats: int) -> list[Seat]:
    """Every seat, round the table."""
    return [(first + step) % seats for step in range(seats)]


def order_of_taking(seats: list[Seat], winner: Seat) -> list[Seat]:
    """Whose card goes under the winner's pile when: the captured ones, and then the winner's."""
    return [*(seat for seat in seats if seat != winner), winner]


def best_seats(
    cards: Sequence[Card | None], categories: Sequence[Category], category: int
) -> list[Seat]:
    """Who has the best value: several, if there is a tie."""
    values = {seat: card.values[category] for seat, card in enumerate(cards) if card}
    best = min(values.values()) if categories[category].lower_wins else max(values.values())
    return [seat for seat, value in values.items() if value == best]


class State:
    def __init__(self, seats: int) -> None:
        self.categories: tuple[Category, ...] = ()
        self.pack_values: PackValues | None = ()
        self.cards: tuple[Card, ...] = ()
        self.piles: list[Pile] = [()] * seats
        self.middle: Pile = ()  # tied cards, for the next winner
        self.spent: Pile = ()  # cards that are out of the game
        self.bones = [0] * seats
        self.chooser: Seat = 0
        self.rounds: list[Round] = []
        self.visits: dict[Position, tuple[int, ...]] = {}  # the latest rounds to lead to each
        self.winner: Seat | None = None
        # The round in progress.
        self.named: int | None = None  # its category
        self.ready: tuple[Seat, ...] = ()  # those who have chosen their card

    @property
    def position(self) -> Position:
        return tuple(self.piles), self.middle, self.chooser

    @property
    def in_play(self) -> list[Seat]:
        """The seats that still have cards."""
        return [seat for seat, pile in enumerate(self.piles) if pile]

    @property
    def tops(self) -> Pile:
        return tuple([pile[0] for pile in self.piles if pile])

    @property
    def top_cards(self) -> tuple[Card | None, ...]:
        return tuple([self.cards[pile[0]] if pile else None for pile in self.piles])

    def close_round(self, played: Round, next_chooser: Seat) -> None:
        """The top cards leave their piles. The event says where they go."""
        self.rounds.append(played)
        self.piles = [pile[1:] for pile in self.piles]
        self.chooser, self.named, self.ready = next_chooser, None, ()

    def note_position(self) -> None:
        position = self.position
        self.visits[position] = (*self.visits.get(position, ()), len(self.rounds))[-REPETITIONS:]
