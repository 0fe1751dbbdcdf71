"""The rules of Celeb Dogs, for any number of seats.

Other rules can override `_round`, `_game_winner` and `_tie_winner`.
"""

from collections.abc import Iterable, Iterator
from typing import get_args

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.errors import Refused, require
from kats_and_dogs.core.game import Game, Result
from kats_and_dogs.dogs.engine.actions import Action, GoOn, Pick
from kats_and_dogs.dogs.engine.cards import Card, Category, Pack
from kats_and_dogs.dogs.engine.events import Dealt, Ended, Event, RoundWon
from kats_and_dogs.dogs.engine.opponents import STRATEGIES
from kats_and_dogs.dogs.engine.setup import Setup, pack_size
from kats_and_dogs.dogs.engine.state import REPETITIONS, Round, Seat, State, order_of_taking
from kats_and_dogs.dogs.engine.view import View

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
        self._seats, self._people = setup.seats, setup.people
        self._state = State(len(self._seats))

    @property
    def turn(self) -> int:
        return len(self._state.rounds)

    @property
    def is_over(self) -> bool:
        return self._state.winner is not None

    @property
    def categories(self) -> tuple[Category, ...]:
        """For whatever runs at each round of a recording: a view copies all the rounds so far."""
        return self._state.categories

    def cause_of_loss(self) -> str:
        return (
            "the smaller pile in a loop" if self._state.piles[self.setup.player] else "out of cards"
        )

    def forced_action(self) -> Action | None:
        return None if self._state.chooser in self._people or self.is_over else _GO_ON

    def view(self) -> View:
        """People share a screen, so among several only the chooser's card is ever in it."""
        if self._state.chooser in self._people:
            return self._view_from(self._state.chooser)
        view = self._view_from(self.setup.player)
        return view._replace(card=None) if len(self._people) > 1 else view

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
            tuple(map(len, state.piles)),
            state.chooser,
            self._tie_winner([seat, *state.in_play], state.chooser) == seat,
            tuple(state.rounds),
            state.winner,
        )

    def result(self) -> Result | None:
        winner, rounds = self._state.winner, self._state.rounds
        if winner is None:
            return None
        is_shared = len(self._people) > 1
        hero = winner if is_shared else self.setup.player
        taken = sum(played.winner == hero for played in rounds)
        score = POINTS_FOR_EVERY_ROUND * taken // max(1, len(rounds))
        if winner == hero:
            score += POINTS_FOR_WINNING
        who = f"player {winner + 1} " if is_shared else ""
        summary = f"{who}took {taken} of {len(rounds)} rounds"
        return Result(winner == self.setup.player, score, len(rounds), summary)

    def _opening(self, dice: Dice) -> Iterator[Event]:
        count = pack_size(str(self.setup.cards), len(self._pack.entries))
        return iter([Dealt(self._pack.categories, tuple(self._pack.draw(count, dice)))])

    def _decide(self, action: Action, dice: Dice) -> Iterator[Event]:
        if self.is_over:
            raise Refused("The game is over.")
        yield from self._round(action, dice)
        if (winner := self._game_winner()) is not None:
            yield Ended(winner)

    def _round(self, action: Action, dice: Dice) -> Iterator[Event]:
        state = self._state
        category = self._chosen_category(action, dice)
        winner = self._round_winner(state.top_cards, category, state.chooser)
        under = tuple(state.piles[seat][0] for seat in order_of_taking(state.in_play, winner))
        yield RoundWon(category, winner, under)

    def _chosen_category(self, action: Action, dice: Dice) -> int:
        state = self._state
        sitter = self._seats[state.chooser]
        if sitter != "person":
            if not isinstance(action, GoOn):
                raise Refused("The computer won the last round, so it chooses.")
            return STRATEGIES[sitter](self._view_from(state.chooser), dice)
        if not isinstance(action, Pick) or action.category not in range(len(state.categories)):
            raise Refused(f"Pick a category, from 0 to {len(state.categories) - 1}.")
        return int(action.category)

    def _round_winner(self, cards: tuple[Card | None, ...], category: int, chooser: Seat) -> Seat:
        values = {seat: card.values[category] for seat, card in enumerate(cards) if card}
        lower_wins = self._state.categories[category].lower_wins
        best = min(values.values()) if lower_wins else max(values.values())
        return self._tie_winner([seat for seat in values if values[seat] == best], chooser)

    def _tie_winner(self, tied: Iterable[Seat], chooser: Seat) -> Seat:
        """A person before a computer; then the chooser, or the next seat round the table."""
        count = len(self._seats)
        return min(tied, key=lambda seat: (seat not in self._people, (seat - chooser) % count))

    def _game_winner(self) -> Seat | None:
        """The largest pile, once it is the only one or the game has gone on long enough."""
        state = self._state
        if len(state.in_play) > 1 and not self._is_endless() and len(state.rounds) < MOST_ROUNDS:
            return None
        most = max(map(len, state.piles))
        largest = [seat for seat, pile in enumerate(state.piles) if len(pile) == most]
        return self._tie_winner(largest, state.chooser)

    def _is_endless(self) -> bool:
        """A random opponent breaks out of a loop by luck, unless its choices make no difference."""
        state = self._state
        visits = state.visits[state.position]
        if len(visits) < REPETITIONS:
            return False
        return not any(map(self._luck_mattered, state.rounds[visits[-REPETITIONS] :]))

    def _luck_mattered(self, played: Round) -> bool:
        if self._seats[played.chooser] != "random":
            return False
        categories = range(len(self._state.categories))
        return len({self._round_winner(played.cards, n, played.chooser) for n in categories}) > 1

    def _check_pause(self) -> None:
        is_playable = len(self._state.in_play) > 1
        require(is_playable or self.is_over, "too few seats have cards, yet nobody has won")

    def _perceive(self, event: Event) -> Percept | None:
        if isinstance(event, RoundWon):
            return Round(self._state.chooser, event.category, self._state.top_cards, event.winner)
        return event if isinstance(event, Ended) else None
