"""The printed Top Trumps rules, for two to six seats."""

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.errors import Refused
from kats_and_dogs.dogs.engine.actions import Action, PlayCard
from kats_and_dogs.dogs.engine.cards import Card
from kats_and_dogs.dogs.engine.events import (
    CardChosen,
    CategoryNamed,
    Dealt,
    Ended,
    Event,
    RoundTied,
    RoundWon,
)
from kats_and_dogs.dogs.engine.rule_set import with_most
from kats_and_dogs.dogs.engine.state import Seat, best_seats, from_seat
from kats_and_dogs.dogs.engine.view import Turn
from kats_and_dogs.dogs.rules.capture import Capture

LARGEST_HAND = 3  # a seat with no more cards than this picks which to play


class Playground(Capture):
    events = (Dealt, CardChosen, CategoryNamed, RoundWon, RoundTied, Ended)

    def turn(self) -> Turn | None:
        """The chooser picks a card and names the category. The others pick theirs, knowing it."""
        state = self.state
        if state.named is None:
            return Turn(state.chooser, "card" if self._has_choice(state.chooser) else "category")
        waiting = filter(self._has_choice, from_seat(state.chooser, len(state.piles))[1:])
        return next((Turn(seat, "card") for seat in waiting), None)

    def _has_choice(self, seat: Seat) -> bool:
        return 1 < len(self.state.piles[seat]) <= LARGEST_HAND and seat not in self.state.ready

    def outcome(self, action: Action, dice: Dice) -> Event:
        turn = self.turn()
        if turn is None:
            return self._showdown()
        if turn.asked == "category":
            return CategoryNamed(self._picked(action))
        held = len(self.state.piles[turn.seat])
        if not isinstance(action, PlayCard) or action.place not in range(held):
            raise Refused(f"Choose a card, from 0 to {held - 1}.")
        return CardChosen(turn.seat, int(action.place))

    def _showdown(self) -> Event:
        state = self.state
        assert state.named is not None
        winner = self.round_winner(state.top_cards, state.named, state.chooser)
        if winner is not None:
            return self._taken_by(winner, state.named)
        # The same seat chooses again, unless that was its last card.
        seats = from_seat(state.chooser, len(state.piles))
        staying = (seat for seat in seats if len(state.piles[seat]) > 1)
        return RoundTied(state.named, next(staying, state.chooser))

    def round_winner(
        self, cards: tuple[Card | None, ...], category: int, chooser: Seat
    ) -> Seat | None:
        best = best_seats(cards, self.state.categories, category)
        return best[0] if len(best) == 1 else None

    def leaders(self) -> list[Seat]:
        """If a tie has taken everybody's last card, those who tied are level."""
        state = self.state
        if state.in_play:
            return super().leaders()
        return best_seats(state.rounds[-1].cards, state.categories, state.rounds[-1].category)

    def decider(self, level: list[Seat]) -> list[Seat]:
        winners = [played.winner for played in self.state.rounds]
        return with_most({seat: winners.count(seat) for seat in level})
