"""The rules of Celeb Dogs."""

from collections.abc import Iterator
from typing import get_args

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.errors import Refused, require
from kats_and_dogs.core.game import Game, Result
from kats_and_dogs.dogs.engine.actions import Action, GoOn, Pick
from kats_and_dogs.dogs.engine.cards import Card, Pack
from kats_and_dogs.dogs.engine.events import Dealt, Ended, Event, RoundWon
from kats_and_dogs.dogs.engine.opponents import STRATEGIES
from kats_and_dogs.dogs.engine.setup import Setup, pack_size
from kats_and_dogs.dogs.engine.state import PLAYER, RIVAL, Round, Seat, State, other
from kats_and_dogs.dogs.engine.view import View

REPETITIONS = 3  # of one position, which end a game that is going round in circles
# A pile with an unbeatable card never runs out, and its positions may never repeat.
MOST_ROUNDS = 5000
POINTS_FOR_WINNING, POINTS_FOR_EVERY_ROUND = 1000, 1000

_GO_ON = GoOn()

Percept = Round | Ended


class DogsGame(Game[Action, Event, Percept, View]):
    name = "dogs"
    setup_type, action_types, event_types = Setup, get_args(Action), get_args(Event)
    setup: Setup
    _state: State

    def __init__(self, setup: Setup, pack: Pack | None = None) -> None:
        """Only a new game needs the pack: a recording holds its own cards."""
        super().__init__(setup)
        self._pack = pack or Pack(())
        self._state = State()

    @property
    def turn(self) -> int:
        return len(self._state.rounds)

    @property
    def is_over(self) -> bool:
        return self._state.winner is not None

    def cause_of_loss(self) -> str:
        return "the smaller pile in a loop" if all(self._state.piles) else "out of cards"

    def forced_action(self) -> Action | None:
        state = self._state
        is_computers = state.chooser == RIVAL and not self.setup.two_player
        return _GO_ON if is_computers and state.winner is None else None

    def view(self) -> View:
        """Between two people it is the chooser's, so the waiting player's card stays hidden."""
        return self._view_from(self._state.chooser if self.setup.two_player else PLAYER)

    def revealed_piles(self) -> list[list[str]]:
        """The names in each pile, top first, for the replay of a finished game."""
        return [[self._state.cards[number].name for number in pile] for pile in self._state.piles]

    def _view_from(self, seat: Seat) -> View:
        state = self._state
        return View(
            seat,
            state.categories,
            state.cards[state.piles[seat][0]]
            if state.piles[seat] and state.winner is None
            else None,
            (len(state.piles[PLAYER]), len(state.piles[RIVAL])),
            state.chooser,
            self._tie_winner() == seat,
            tuple(state.rounds),
            state.winner,
        )

    def result(self) -> Result | None:
        winner, rounds = self._state.winner, self._state.rounds
        if winner is None:
            return None
        hero = winner if self.setup.two_player else PLAYER
        taken = sum(played.winner == hero for played in rounds)
        score = POINTS_FOR_EVERY_ROUND * taken // max(1, len(rounds))
        if winner == hero:
            score += POINTS_FOR_WINNING
        who = f"player {winner + 1} " if self.setup.two_player else ""
        summary = f"{who}took {taken} of {len(rounds)} rounds"
        return Result(winner == PLAYER, score, len(rounds), summary)

    def _opening(self, dice: Dice) -> Iterator[Event]:
        count = pack_size(str(self.setup.cards), len(self._pack.entries))
        return iter([Dealt(self._pack.categories, tuple(self._pack.draw(count, dice)))])

    def _decide(self, action: Action, dice: Dice) -> Iterator[Event]:
        state = self._state
        category = self._chosen_category(action, dice)
        winner = self._round_winner(state.top_cards, category)
        own, captured = state.piles[winner][0], state.piles[other(winner)][0]
        yield RoundWon(category, winner, (captured, own))
        mine, theirs = len(state.piles[PLAYER]), len(state.piles[RIVAL])
        if not (mine and theirs) or self._is_endless() or len(state.rounds) >= MOST_ROUNDS:
            yield Ended(
                self._tie_winner() if mine == theirs else PLAYER if mine > theirs else RIVAL
            )

    def _chosen_category(self, action: Action, dice: Dice) -> int:
        state = self._state
        if state.winner is not None:
            raise Refused("The game is over.")
        if self.forced_action():
            if not isinstance(action, GoOn):
                raise Refused("The computer won the last round, so it chooses.")
            return STRATEGIES[self.setup.opponent](self._view_from(RIVAL), dice)
        if not isinstance(action, Pick) or action.category not in range(len(state.categories)):
            raise Refused(f"Pick a category, from 0 to {len(state.categories) - 1}.")
        return int(action.category)

    def _round_winner(self, cards: tuple[Card, Card], category: int) -> Seat:
        mine, theirs = cards[PLAYER].values[category], cards[RIVAL].values[category]
        if mine == theirs:
            return self._tie_winner()
        return PLAYER if self._state.categories[category].beats(mine, theirs) else RIVAL

    def _tie_winner(self) -> Seat:
        return self._state.chooser if self.setup.two_player else PLAYER

    def _is_endless(self) -> bool:
        """A random opponent breaks out of a loop by luck, unless its choices make no difference."""
        state = self._state
        visits = state.visits[state.position]
        if len(visits) < REPETITIONS:
            return False
        if self.setup.two_player or self.setup.opponent != "random":
            return True
        return not any(map(self._luck_mattered, state.rounds[visits[-REPETITIONS] :]))

    def _luck_mattered(self, played: Round) -> bool:
        categories = range(len(self._state.categories))
        winners = {self._round_winner(played.cards, category) for category in categories}
        return played.chooser == RIVAL and len(winners) > 1

    def _check_pause(self) -> None:
        require(all(self._state.piles) or self.is_over, "a pile is empty, yet nobody has won")

    def _perceive(self, event: Event) -> Percept | None:
        if isinstance(event, RoundWon):
            return Round(self._state.chooser, event.category, self._state.top_cards, event.winner)
        return event if isinstance(event, Ended) else None
