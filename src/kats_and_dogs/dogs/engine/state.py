"""Everything that is true in a game, hidden or not, and the events that alone may change it."""

from typing import NamedTuple

from kats_and_dogs.core.errors import require
from kats_and_dogs.core.records import Count, Record
from kats_and_dogs.dogs.engine.cards import Card, Category, PackValues

Seat = Count  # a place at the table, counting from 0
Pile = tuple[int, ...]  # places in `State.cards`, top first
Position = tuple[tuple[Pile, ...], Pile, Seat]  # the piles, the middle, and who chooses
CardsBySeat = tuple[Card | None, ...]  # None for a seat that shows no card


class Round(NamedTuple):
    """A round that has been played. Bots may read any of its fields under any rules."""

    chooser: Seat
    category: int
    cards: CardsBySeat
    winner: Seat | None  # None for a tie that nobody takes
    from_middle: int = 0  # how many cards lay in the middle as it began
    bones: int = 0  # what the winner scored
    dared: bool = False
    backed_down: bool = False
    by_lot: bool = False  # the dice named the category, and not the chooser

    @property
    def shown(self) -> dict[Seat, Card]:
        return {seat: card for seat, card in enumerate(self.cards) if card}

    @property
    def values(self) -> dict[Seat, float]:
        """The values that were compared: the chooser's first, and then round the table."""
        seats = seats_from(self.chooser, len(self.cards))
        return {seat: card.values[self.category] for seat in seats if (card := self.cards[seat])}

    @property
    def tied(self) -> bool:
        if self.winner is None or self.backed_down:
            return self.winner is None
        values = self.values
        return list(values.values()).count(values[self.winner]) > 1


def seats_from(first: Seat, seats: int) -> list[Seat]:
    """Every seat, going round the table."""
    return [(first + step) % seats for step in range(seats)]


def winner_last(seats: list[Seat], winner: Seat) -> list[Seat]:
    """The order in which cards go under a pile: the captured ones, and then the winner's own."""
    return [*(seat for seat in seats if seat != winner), winner]


class State:
    def __init__(self, seats: int) -> None:
        self.categories: tuple[Category, ...] = ()
        self.pack_values: PackValues | None = ()
        self.cards: tuple[Card, ...] = ()
        self.piles: list[Pile] = [()] * seats
        self.middle: Pile = ()  # cards that wait for the next winner
        self.chooser: Seat = 0
        self.named: int | None = None  # the category of the round in progress
        self.ready: tuple[Seat, ...] = ()  # those who have chosen their card for it
        self.rounds: list[Round] = []
        self.visits: dict[Position, tuple[int, ...]] = {}  # the latest rounds that led to each
        self.winner: Seat | None = None

    @property
    def position(self) -> Position:
        return tuple(self.piles), self.middle, self.chooser

    @property
    def is_mid_round(self) -> bool:
        return self.named is not None or bool(self.ready)

    @property
    def in_play(self) -> list[Seat]:
        """The seats that still have cards."""
        return [seat for seat, pile in enumerate(self.piles) if pile]

    @property
    def tops(self) -> Pile:
        return tuple([pile[0] for pile in self.piles if pile])

    @property
    def top_cards(self) -> CardsBySeat:
        return tuple([self.cards[pile[0]] if pile else None for pile in self.piles])

    def best_seats(self, cards: CardsBySeat, category: int) -> list[Seat]:
        """Who has the best value in a category: several seats, if there is a tie."""
        values = {seat: card.values[category] for seat, card in enumerate(cards) if card}
        return self.categories[category].best(values)

    def check_round(self, category: int) -> None:
        require(category < len(self.categories), "there is no such category")
        require(self.named in (None, category), "another category has been named")
        require(len(self.in_play) > 1, "too few seats have cards for a round")

    def close_round(self, played: Round, next_chooser: Seat) -> None:
        """Take the top cards off their piles. It is for the event to put them somewhere."""
        self.rounds.append(played)
        self.piles = [pile[1:] for pile in self.piles]
        self.chooser, self.named, self.ready = next_chooser, None, ()

    def note_position(self, keep: int) -> None:
        position = self.position
        self.visits[position] = (*self.visits.get(position, ()), len(self.rounds))[-keep:]


class Event(Record, frozen=True):
    """Something that happens. Recordings store it by name and in field order."""

    def check(self, state: State) -> None:
        """Raise `UserError` if it does not fit the state, as in a damaged recording."""

    def apply(self, state: State) -> None:
        """Carry it out, deciding nothing."""

    def percept(self, state: State) -> "Percept | None":
        """What everybody at the table notices. It is asked just before the event is applied."""
        return None


Percept = Round | Event


class Ended(Event, frozen=True):
    winner: Seat

    def check(self, state: State) -> None:
        require(self.winner < len(state.piles), "there is no such seat")
        require(bool(state.rounds), "the game ends before its first round")
        require(not state.is_mid_round, "the game ends in the middle of a round")

    def apply(self, state: State) -> None:
        state.winner = self.winner

    def percept(self, state: State) -> Event:
        return self
