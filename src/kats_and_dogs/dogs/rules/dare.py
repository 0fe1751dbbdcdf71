"""Double Dog Dare, for two: each card is played once, for bones."""

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.errors import Refused
from kats_and_dogs.dogs.engine.actions import Action, Answer, Dare, Pick
from kats_and_dogs.dogs.engine.events import Dared, Dealt, Ended, Event, RoundScored
from kats_and_dogs.dogs.engine.rule_set import Rules, with_most
from kats_and_dogs.dogs.engine.state import Seat, best_seats
from kats_and_dogs.dogs.engine.view import Turn

STAKE, DARED_STAKE = 1, 2  # in bones


class DoubleDogDare(Rules):
    events = (Dealt, Dared, RoundScored, Ended)

    def turn(self) -> Turn | None:
        """An odd last round is nobody's, so that both seats choose equally often."""
        state = self.state
        if state.named is not None:
            return Turn(1 - state.chooser, "answer")
        is_odd_last = len(state.piles[0]) == 1 and len(state.rounds) % 2 == 0
        return None if is_odd_last else Turn(state.chooser, "category")

    def outcome(self, action: Action, dice: Dice) -> Event:
        state = self.state
        if state.named is not None:
            return self._answered(action, state.named)
        if self.turn() is None:
            return self._showdown(dice.below(len(state.categories)), STAKE, by_lot=True)
        if isinstance(action, Dare):
            return Dared(self._picked(Pick(action.category)))
        return self._showdown(self._picked(action), STAKE)

    def _answered(self, action: Action, category: int) -> Event:
        if not isinstance(action, Answer):
            raise Refused("Accept the dare, or back down.")
        if action.accepts:
            return self._showdown(category, DARED_STAKE)
        return RoundScored(category, self.state.chooser, STAKE, backed_down=True)

    def _showdown(self, category: int, stake: int, by_lot: bool = False) -> Event:
        best = best_seats(self.state.top_cards, self.state.categories, category)
        if len(best) > 1:
            return RoundScored(category, None, 0, by_lot=by_lot)
        return RoundScored(category, best[0], stake, by_lot=by_lot)

    def is_finished(self) -> bool:
        return len(self.state.in_play) < 2

    def leaders(self) -> list[Seat]:
        return with_most(dict(enumerate(self.state.bones)))

    def decider(self, level: list[Seat]) -> list[Seat]:
        """Whoever won more of the dares that were accepted."""
        winners = [r.winner for r in self.state.rounds if r.dared and not r.backed_down]
        return with_most({seat: winners.count(seat) for seat in level})

    def cause_of_loss(self, seat: Seat) -> str:
        return "the decider" if seat in self.leaders() else "fewer bones"
