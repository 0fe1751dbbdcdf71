"""A game of Celeb Dogs: it asks each seat in turn, and the rules say what comes of it.

The engine plays the computers' seats. Any other is played from outside: when `view().asked` says
what is wanted, `play` takes that seat's action.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import get_args

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.errors import Refused, require
from kats_and_dogs.core.game import Game, Result
from kats_and_dogs.dogs.engine.actions import Action, GoOn
from kats_and_dogs.dogs.engine.cards import Category, Pack
from kats_and_dogs.dogs.engine.events import (
    Dared,
    Dealt,
    Ended,
    Event,
    RoundScored,
    RoundTied,
    RoundWon,
)
from kats_and_dogs.dogs.engine.state import Round, Seat, State
from kats_and_dogs.dogs.engine.view import Turn, View
from kats_and_dogs.dogs.opponents.strategies import STRATEGIES
from kats_and_dogs.dogs.rules import RULES
from kats_and_dogs.dogs.setup import Setup, pack_size

POINTS_FOR_WINNING, POINTS_FOR_EVERY_ROUND = 1000, 1000

_GO_ON = GoOn()

Guest = Callable[[View], Action | None]  # a bot from a file; with None, its stand-in chooses
Percept = Dared | Round | Ended


class DogsGame(Game[Action, Event, Percept, View]):
    name = "dogs"
    setup_type, action_types, event_types = Setup, get_args(Action), get_args(Event)
    setup: Setup
    _state: State

    def __init__(
        self, setup: Setup, pack: Pack | None = None, guests: Mapping[Seat, Guest] | None = None
    ) -> None:
        """Only a new game needs the pack and the guests: a recording holds what came of them."""
        super().__init__(setup)
        self._guests = guests or {}
        self._pack = pack or Pack(())
        self._computers, self._people = setup.computers, setup.people
        self._state = State(len(setup.sitters))
        self._rules = RULES[setup.rules](setup, self._state)

    @property
    def turn(self) -> int:
        return len(self._state.rounds)

    @property
    def is_over(self) -> bool:
        return self._state.winner is not None

    @property
    def seat_to_act(self) -> int:
        return self._person_asked() or 0

    @property
    def winning_seat(self) -> int | None:
        return self._state.winner

    @property
    def categories(self) -> tuple[Category, ...]:
        """For whatever runs at each round of a recording: a view copies all the rounds so far."""
        return self._state.categories

    @property
    def has_secrets_between_people(self) -> bool:
        """In the classic game only the chooser decides anything, so both may see that card."""
        return len(self._people) > 1 and self.setup.rules != "classic"

    @property
    def only_computers_are_left(self) -> bool:
        return not self.is_over and not any(self._state.piles[seat] for seat in self._people)

    def cause_of_loss(self) -> str:
        return self._rules.cause_of_loss(self.setup.player)

    def how_it_was_won(self) -> str:
        """`outright`, or for a level game on `merit` or by a `toss`."""
        leaders = self._rules.leaders()
        if len(leaders) == 1:
            return "outright"
        return "merit" if len(self._rules.decider(leaders)) == 1 else "toss"

    def forced_action(self) -> Action | None:
        return None if self.is_over or self._person_asked() is not None else _GO_ON

    def _turn(self) -> Turn | None:
        return None if self.is_over else self._rules.turn()

    def _person_asked(self) -> Seat | None:
        turn = self._turn()
        return turn.seat if turn and turn.seat in self._people else None

    def view(self) -> View:
        """That of the person who must choose; while nobody must, what all of them may see."""
        seat = self._person_asked()
        return self.shared_view() if seat is None else self.view_from(seat)

    def shared_view(self) -> View:
        """What may be on the screen while every person at the table is looking."""
        view = self.view_from(self.setup.player)
        if len(self._people) < 2:
            return view
        return view._replace(card=None, hand=(), rounds=self._rounds_seen_by(None))

    def view_from(self, seat: Seat) -> View:
        state, turn = self._state, self._turn()
        pile = () if self.is_over else state.piles[seat]
        return View(
            seat,
            state.categories,
            state.cards[pile[0]] if pile else None,
            tuple(map(len, state.piles)),
            state.chooser,
            self._rules.wins_ties(seat),
            self._rounds_seen_by(seat),
            state.winner,
            turn,
            self.setup.rules,
            tuple(state.cards[number] for number in pile) if turn == (seat, "card") else (),
            state.named,
            state.named is not None or bool(state.ready),
            len(state.middle),
            tuple(state.bones),
            state.pack_values,
        )

    def _rounds_seen_by(self, seat: Seat | None) -> tuple[Round, ...]:
        if self.setup.rules != "dare":  # the others hide nothing, and their games can be long
            return tuple(self._state.rounds)
        return tuple(played.seen_by(seat) for played in self._state.rounds)

    def revealed_piles(self) -> list[list[str]]:
        """The names in each pile, top first, for the replay of a finished game."""
        return [[self._state.cards[number].name for number in pile] for pile in self._state.piles]

    def revealed_round(self) -> Round:
        """The latest, with any card that a back-down hid: for such a replay too."""
        return self._state.rounds[-1]

    def result(self) -> Result | None:
        """With one person at the table it is that person's, and otherwise the winner's."""
        winner, rounds, setup = self._state.winner, self._state.rounds, self.setup
        if winner is None:
            return None
        is_solo = len(self._people) == 1
        hero = setup.player if is_solo else winner
        taken = sum(played.winner == hero for played in rounds)
        score = POINTS_FOR_EVERY_ROUND * taken // max(1, len(rounds))
        if winner == hero:
            score += POINTS_FOR_WINNING
        summary = f"took {taken} of {len(rounds)} rounds"
        if setup.rules == "dare":
            summary += f", and {self._state.bones[hero]} of {sum(self._state.bones)} bones"
        if setup.seats and winner != hero:
            summary += f"; {setup.names[winner]} won"
        name = "" if is_solo else setup.names[winner]
        return Result(winner == setup.player, score, len(rounds), summary, winner=name)

    def _opening(self, dice: Dice) -> Iterator[Event]:
        count = pack_size(str(self.setup.cards), len(self._pack.entries), len(self._state.piles))
        cards = tuple(self._pack.draw(count, dice))
        return iter([Dealt(self._pack.categories, cards, pack_values=self._pack.values)])

    def _decide(self, action: Action, dice: Dice) -> Iterator[Event]:
        """The computers go on until the round is over, or a person must choose."""
        if self.is_over:
            raise Refused("The game is over.")
        rounds = self.turn
        if self._person_asked() is not None:
            yield self._rules.outcome(action, dice)
        elif not isinstance(action, GoOn):
            why = "won the last round, so it" if self.setup.rules == "classic" else "now"
            raise Refused(f"The computer {why} chooses.")
        while self.turn == rounds:
            if self._person_asked() is not None:
                return
            yield self._rules.outcome(self._computers_action(dice), dice)
        if self._rules.is_finished():
            leaders = self._rules.leaders()
            yield Ended(dice.pick(leaders if len(leaders) == 1 else self._rules.decider(leaders)))

    def _computers_action(self, dice: Dice) -> Action:
        if (turn := self._rules.turn()) is None:
            return _GO_ON
        view, guest = self.view_from(turn.seat), self._guests.get(turn.seat)
        return (guest and guest(view)) or STRATEGIES[self._computers[turn.seat]].act(view, dice)

    def _check(self, event: Event) -> None:
        require(type(event) in self._rules.events, "that cannot happen under these rules")
        event.check(self._state)

    def _check_pause(self) -> None:
        if not self.is_over:
            in_play = self._state.in_play
            require(len(in_play) > 1, "too few seats have cards, yet nobody has won")
            require(self._state.chooser in in_play, "the chooser has no cards")

    def _perceive(self, event: Event) -> Percept | None:
        if isinstance(event, RoundWon | RoundTied | RoundScored):
            onlooker = self.setup.player if len(self._people) < 2 else None
            return event.round(self._state).seen_by(onlooker)
        return event if isinstance(event, Dared | Ended) else None
