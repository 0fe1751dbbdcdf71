"""All that one seat at the table may know. Screens, opponents and bots get nothing more."""

from collections.abc import Callable
from typing import NamedTuple

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.records import Count, Record
from kats_and_dogs.dogs.engine.cards import Card, Category, PackValues
from kats_and_dogs.dogs.engine.state import Round, Seat, winner_last

Action = Record  # a rule set may add its own to the two below


class Pick(Record, frozen=True):
    """Choose a category, counting from 0."""

    category: Count


class GoOn(Record, frozen=True):
    """Let the computer choose."""


class Turn(NamedTuple):
    """Whom the game is waiting for, and for what."""

    seat: Seat
    asked: str  # "category", or a rule set's word for a question of its own


class View(NamedTuple):
    seat: Seat
    rules: str  # the rule set's key
    categories: tuple[Category, ...]
    pack_values: PackValues | None  # those of the whole pack that the cards were drawn from
    card: Card | None  # the top of this seat's pile; None if it has none to look at
    piles: tuple[int, ...]  # how many cards each seat holds
    middle: int  # how many cards lie there
    chooser: Seat
    named: int | None  # the category of the round in progress
    is_mid_round: bool  # a card has been chosen, or the category named
    turn: Turn | None  # None if the game is over, or its next step is nobody's choice
    options: tuple[Action, ...]  # what this seat may do, if the turn is its own
    wins_ties: bool  # against every other seat
    rounds: tuple[Round, ...]
    last_round: int  # 0 if nobody knows which it will be
    winner: Seat | None
    scores: tuple[int, ...]  # what the seats are ranked by
    bones: tuple[int, ...]
    # A rule set fills in those of the rest that it uses.
    scored_in: str = "Cards"
    winner_takes_cards: bool = True  # so a card that has been shown will come round again
    announcement: str = ""  # how the category was named, such as `Ann picks Drool`
    largest_hand: int = 1  # a seat with no more cards than this may play any of them
    hand: tuple[Card, ...] = ()  # this seat's cards, while it is asked to choose among them
    rounds_before_deal: int = 0  # how many were played before the cards were last dealt
    can_dare: bool = False
    is_dared: bool = False  # a dare is waiting for its answer

    @property
    def asked(self) -> str:
        """What this seat must choose now, or an empty string if nothing."""
        return self.turn.asked if self.turn and self.turn.seat == self.seat else ""

    @property
    def rivals(self) -> list[Seat]:
        """The other seats that still have cards."""
        return [seat for seat, count in enumerate(self.piles) if count and seat != self.seat]

    def legal_actions(self) -> list[Action]:
        return list(self.options) or ([GoOn()] if self.winner is None else [])

    def chances(self, card: Card | None = None) -> list[float]:
        """How likely a card, by default its own, is to win in each category against unseen ones."""
        card, rivals = card or self.card, len(self.rivals)
        pairs = zip(self.categories, card.values if card else (), strict=False)
        return [category.chance(value, self.wins_ties) ** rivals for category, value in pairs]

    def would_win(self, category: int, mine: float, theirs: float) -> bool:
        return self.categories[category].beats(mine, theirs) or (mine == theirs and self.wins_ties)

    def known_cards(self, seat: Seat) -> list[Card]:
        """The cards of a seat's pile that everybody has seen, from the bottom up.

        They are the latest that went under it, except for any that it has played since.
        """
        known: list[Card] = []
        played_since: set[int] = set()  # by identity, since a pack may hold two cards alike
        taker = None
        for played in reversed(self.rounds if self.winner_takes_cards else ()):
            if played.winner is not None:
                taker = played.winner  # who also took the cards of any ties just before
            if taker == seat:
                shown = played.shown
                order = list(shown) if played.winner is None else winner_last(list(shown), seat)
                known += [shown[s] for s in reversed(order) if id(shown[s]) not in played_since]
                if len(known) >= self.piles[seat]:
                    break
            played_since.add(id(played.cards[seat]))
        return known[: self.piles[seat]]


YesOrNo = Callable[[View, int, Dice], bool]  # the number is a category's


class Strategy(NamedTuple):
    """How a built-in opponent decides, from its view. A rule set asks for the parts it needs."""

    category: Callable[[View, Dice], int]
    card: Callable[[View], int]
    dares: YesOrNo
    accepts: YesOrNo
    looks_at_its_cards: bool = True
    bluffs: bool = False  # so the coach can put no odds on what it holds
