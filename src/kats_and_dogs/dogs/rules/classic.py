"""The classic game, for two: the better value takes both cards, and chooses next."""

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.dogs.engine.actions import Action
from kats_and_dogs.dogs.engine.cards import Card
from kats_and_dogs.dogs.engine.events import Dealt, Ended, Event, RoundWon
from kats_and_dogs.dogs.engine.state import Seat, best_seats
from kats_and_dogs.dogs.engine.view import Turn
from kats_and_dogs.dogs.rules.capture import Capture


class Classic(Capture):
    events = (Dealt, RoundWon, Ended)

    def turn(self) -> Turn:
        return Turn(self.state.chooser, "category")

    def outcome(self, action: Action, dice: Dice) -> Event:
        state, category = self.state, self._picked(action)
        return self._taken_by(self.round_winner(state.top_cards, category, state.chooser), category)

    def round_winner(self, cards: tuple[Card | None, ...], category: int, chooser: Seat) -> Seat:
        best = best_seats(cards, self.state.categories, category)
        return best[0] if len(best) == 1 else self._tie_winner(chooser)

    def decider(self, level: list[Seat]) -> list[Seat]:
        return [self._tie_winner(self.state.chooser)]

    def wins_ties(self, seat: Seat) -> bool:
        return seat == self._tie_winner(self.state.chooser)

    def _tie_winner(self, chooser: Seat) -> Seat:
        """A person before a computer, and otherwise the chooser."""
        other = 1 - chooser
        return other if chooser in self.computers and other not in self.computers else chooser
