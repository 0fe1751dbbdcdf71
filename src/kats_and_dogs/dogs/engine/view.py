"""All that one seat at the table may know. Screens, opponents and bots get nothing more."""

from typing import NamedTuple

from kats_and_dogs.dogs.engine.actions import Action, GoOn, Pick
from kats_and_dogs.dogs.engine.cards import Card, Category
from kats_and_dogs.dogs.engine.state import Round, Seat


class View(NamedTuple):
    seat: Seat
    categories: tuple[Category, ...]
    card: Card | None  # the top of this seat's pile; None if it has none to look at
    piles: tuple[int, ...]  # how many cards each seat holds
    chooser: Seat
    wins_ties: bool  # against every other seat
    rounds: tuple[Round, ...]
    winner: Seat | None

    @property
    def rivals(self) -> list[Seat]:
        """The other seats that still have cards."""
        return [seat for seat, count in enumerate(self.piles) if count and seat != self.seat]

    def chances(self) -> list[float]:
        """How likely `card` is to win in each category, against cards that nobody has seen."""
        values, rivals = self.card.values if self.card else (), len(self.rivals)
        pairs = zip(self.categories, values, strict=False)
        return [category.chance(value, self.wins_ties) ** rivals for category, value in pairs]

    def legal_actions(self) -> list[Action]:
        if self.winner is not None:
            return []
        if self.chooser != self.seat:
            return [GoOn()]
        return [Pick(number) for number in range(len(self.categories))]
