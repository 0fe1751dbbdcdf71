"""All that one side of the table may know. Screens, opponents and bots get nothing more."""

from typing import NamedTuple

from kats_and_dogs.dogs.engine.actions import Action, GoOn, Pick
from kats_and_dogs.dogs.engine.cards import Card, Category
from kats_and_dogs.dogs.engine.state import Round, Seat


class View(NamedTuple):
    seat: Seat
    categories: tuple[Category, ...]
    card: Card | None  # the top of this seat's pile; None once the game is over
    piles: tuple[int, int]  # how many cards each seat holds
    chooser: Seat
    wins_ties: bool
    rounds: tuple[Round, ...]
    winner: Seat | None

    def chances(self) -> list[float]:
        """How likely `card` is to win in each category, against a card that nobody has seen."""
        values = self.card.values if self.card else ()
        pairs = zip(self.categories, values, strict=False)
        return [category.chance(value, self.wins_ties) for category, value in pairs]

    def legal_actions(self) -> list[Action]:
        if self.winner is not None:
            return []
        if self.chooser != self.seat:
            return [GoOn()]
        return [Pick(number) for number in range(len(self.categories))]
