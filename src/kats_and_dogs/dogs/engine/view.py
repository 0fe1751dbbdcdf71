"""All that one seat at the table may know. Screens, opponents and bots get nothing more."""

from typing import Literal, NamedTuple

from kats_and_dogs.dogs.engine.actions import Action, Answer, GoOn, Pick, PlayCard
from kats_and_dogs.dogs.engine.cards import Card, Category, PackValues
from kats_and_dogs.dogs.engine.state import Round, Seat
from kats_and_dogs.dogs.setup import RulesName


class Turn(NamedTuple):
    """Whom the game is waiting for, and for what."""

    seat: Seat
    asked: Literal["category", "card", "answer"]


class View(NamedTuple):
    seat: Seat
    categories: tuple[Category, ...]
    card: Card | None  # the top of this seat's pile; None if it has none to look at
    piles: tuple[int, ...]  # how many cards each seat holds
    chooser: Seat
    wins_ties: bool  # against every other seat
    rounds: tuple[Round, ...]
    winner: Seat | None
    turn: Turn | None  # None if the game is over, or its next step is nobody's choice
    rules: RulesName
    hand: tuple[Card, ...]  # this seat's last few cards, while it is asked to choose among them
    named: int | None  # the category of the round in progress
    is_mid_round: bool  # a card has been chosen, or the category named
    middle: int  # how many cards lie there
    bones: tuple[int, ...]  # by seat
    pack_values: PackValues | None  # of the whole pack that the cards were drawn from

    @property
    def asked(self) -> str:
        """What this seat must choose now; empty if nothing."""
        return self.turn.asked if self.turn and self.turn.seat == self.seat else ""

    @property
    def can_dare(self) -> bool:
        return self.rules == "dare" and self.asked == "category"

    @property
    def is_dared(self) -> bool:
        """A dare is waiting for its answer."""
        return self.rules == "dare" and self.named is not None

    @property
    def rivals(self) -> list[Seat]:
        """The other seats that still have cards."""
        return [seat for seat, count in enumerate(self.piles) if count and seat != self.seat]

    def chances(self, card: Card | None = None) -> list[float]:
        """How likely a card, by default its own, is to win in each category against unseen ones."""
        card, rivals = card or self.card, len(self.rivals)
        pairs = zip(self.categories, card.values if card else (), strict=False)
        return [category.chance(value, self.wins_ties) ** rivals for category, value in pairs]

    def legal_actions(self) -> list[Action]:
        """All but the dares, so that a bot which has never heard of them makes none."""
        match self.asked:
            case "category":
                return [Pick(number) for number in range(len(self.categories))]
            case "card":
                return [PlayCard(place) for place in range(len(self.hand))]
            case "answer":
                return [Answer(True), Answer(False)]
        return [GoOn()] if self.winner is None else []
