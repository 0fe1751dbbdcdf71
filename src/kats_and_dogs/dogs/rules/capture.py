"""What classic and playground rules share: the winner takes the cards, until one seat has all."""

from abc import abstractmethod

from kats_and_dogs.dogs.engine.cards import Card
from kats_and_dogs.dogs.engine.events import RoundWon
from kats_and_dogs.dogs.engine.rule_set import Rules, with_most
from kats_and_dogs.dogs.engine.state import REPETITIONS, Round, Seat, order_of_taking
from kats_and_dogs.dogs.setup import MOST_ROUNDS


class Capture(Rules):
    @abstractmethod
    def round_winner(
        self, cards: tuple[Card | None, ...], category: int, chooser: Seat
    ) -> Seat | None: ...

    def is_finished(self) -> bool:
        return len(self.state.in_play) < 2 or self._is_last_round() or self._is_endless()

    def leaders(self) -> list[Seat]:
        return with_most(dict(enumerate(map(len, self.state.piles))))

    def cause_of_loss(self, seat: Seat) -> str:
        if not self.state.piles[seat]:
            return "out of cards"
        if len(self.state.rounds) == self.setup.rounds:
            return "behind after the last round"
        return "the smaller pile in a loop"

    def _taken_by(self, winner: Seat, category: int) -> RoundWon:
        state = self.state
        played = [state.piles[seat][0] for seat in order_of_taking(state.in_play, winner)]
        return RoundWon(category, winner, (*state.middle, *played))

    def _is_last_round(self) -> bool:
        return len(self.state.rounds) >= (self.setup.rounds or MOST_ROUNDS)

    def _is_endless(self) -> bool:
        """A random opponent breaks out of a loop by luck, unless its choices make no difference."""
        state = self.state
        visits = state.visits[state.position]
        if len(visits) < REPETITIONS:
            return False
        return not any(map(self._luck_mattered, state.rounds[visits[-REPETITIONS] :]))

    def _luck_mattered(self, played: Round) -> bool:
        if self.computers.get(played.chooser) != "random":
            return False
        categories = range(len(self.state.categories))
        return len({self.round_winner(played.cards, n, played.chooser) for n in categories}) > 1
