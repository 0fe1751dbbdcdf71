"""The game loop: it asks each seat in turn, and the rule set says what comes of it.

It plays the computers' seats itself. A person's is played from outside: when `view().asked` says
what is wanted, `play` takes that seat's action.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import Any

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.errors import Refused, require
from kats_and_dogs.core.game import AnyGame, Game, Result
from kats_and_dogs.core.log import Message
from kats_and_dogs.dogs.engine.cards import Pack
from kats_and_dogs.dogs.engine.coach import Coach
from kats_and_dogs.dogs.engine.rule_set import Decision
from kats_and_dogs.dogs.engine.state import Ended, Event, Percept, Round, Seat, State
from kats_and_dogs.dogs.engine.view import Action, GoOn, View
from kats_and_dogs.dogs.rules import RULE_SETS
from kats_and_dogs.dogs.setup import Setup

Guest = Callable[[View], Action | None]  # a bot from a file; if it gives None, Scruff chooses


class DogsGame(Game[Action, Event, Percept, View]):
    name, setup_type = "dogs", Setup
    action_types = (*dict.fromkeys(a for rules in RULE_SETS.values() for a in rules.actions), GoOn)
    event_types = tuple(dict.fromkeys(e for rules in RULE_SETS.values() for e in rules.events))
    setup: Setup
    _state: State

    def __init__(
        self, setup: Setup, pack: Pack | None = None, guests: Mapping[Seat, Guest] | None = None
    ) -> None:
        """Only a new game needs the pack and the guests: a recording holds what came of them."""
        from kats_and_dogs.dogs.opponents.strategies import STRATEGIES  # not needed for the menu

        super().__init__(setup)
        self.players = setup.players
        self._pack, self._guests = pack or Pack(()), guests or {}
        self._strategies = {seat: STRATEGIES[key] for seat, key in self.players.computers.items()}
        self._rules = setup.rule_set(self.players, setup.rounds)
        self._state = self._rules.state

    @classmethod
    def type_for(cls, setup: Mapping[str, Any]) -> type[AnyGame]:
        if setup.get("rules") != "show":
            return cls
        from kats_and_dogs.dogs.show.season import Season  # not needed for the menu

        return Season

    # The loop.

    def _opening(self, dice: Dice) -> Iterator[Event]:
        count = self.setup.pack_size(str(self.setup.cards), len(self._pack.entries))
        return self._rules.deal(self._pack, count, dice)

    def _decide(self, action: Action, dice: Dice) -> Iterator[Event]:
        """After the action, the computers go on until the round is over or a person must choose."""
        if self.is_over:
            raise Refused("The game is over.")
        if type(action) in self.action_types and type(action) not in (*self._rules.actions, GoOn):
            raise Refused(f"There is no `{type(action).__name__}` under these rules.")
        rounds = self.turn
        if self._person_asked() is not None:
            yield from self._rules.play(action, dice)
        elif not isinstance(action, GoOn):
            raise Refused("It is the computer's turn to choose.")
        while self.turn == rounds:
            if self._person_asked() is not None:
                return
            yield from self._rules.play(self._computers_action(dice), dice)
        if (winner := self._rules.game_winner(dice)) is not None:
            yield Ended(winner)

    def _computers_action(self, dice: Dice) -> Action:
        if (turn := self._rules.turn()) is None:
            return GoOn()
        view, guest = self.view_from(turn.seat), self._guests.get(turn.seat)
        action = guest(view) if guest else None
        return action or self._rules.computers_action(self._strategies[turn.seat], view, dice)

    def _person_asked(self) -> Seat | None:
        turn = None if self.is_over else self._rules.turn()
        return turn.seat if turn and turn.seat in self.players.people else None

    def forced_action(self) -> Action | None:
        return None if self.is_over or self._person_asked() is not None else GoOn()

    def _check(self, event: Event) -> None:
        require(type(event) in self._rules.events, "that cannot happen under these rules")
        event.check(self._state)

    def _check_pause(self) -> None:
        if not self.is_over:
            in_play = self._state.in_play
            require(len(in_play) > 1, "too few seats have cards, yet nobody has won")
            require(self._state.chooser in in_play, "the chooser has no cards")

    # How it stands.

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
    def only_computers_are_left(self) -> bool:
        return not self.is_over and not any(self._state.piles[s] for s in self.players.people)

    def cause_of_loss(self) -> str:
        return self._rules.cause_of_loss(self.players.first_person)

    def result(self) -> Result | None:
        players, winner = self.players, self._state.winner
        if winner is None:
            return None
        scorer = players.scorer(winner)
        score, summary = self._rules.score(scorer)
        if self.setup.seats and winner != scorer:
            summary += f"; {players.names[winner]} won"
        name = "" if len(players.people) == 1 else players.names[winner]
        return Result(winner == players.first_person, score, self.turn, summary, winner=name)

    # What may be seen.

    @property
    def has_secrets_between_people(self) -> bool:
        """Nobody need look away once all the people but one are out."""
        playing = [seat for seat in self.players.people if self._state.piles[seat]]
        return len(playing) > 1 and self._rules.hides_cards

    def view_from(self, seat: Seat) -> View:
        return self._rules.view(seat)

    def view(self) -> View:
        """The view of the person who must choose, or the shared view if no person must."""
        seat = self._person_asked()
        return self.shared_view() if seat is None else self.view_from(seat)

    def shared_view(self) -> View:
        """What may be on the screen while every person at the table is looking."""
        view = self.view_from(self.players.first_person)
        if len(self.players.people) < 2:
            return view
        rounds = self._rules.seen_by(None, self._state.rounds)
        return view._replace(card=None, hand=(), rounds=rounds)

    def _perceive(self, event: Event) -> Percept | None:
        percept = event.percept(self._state)
        if not isinstance(percept, Round):
            return percept
        onlooker = self.players.first_person if len(self.players.people) < 2 else None
        return self._rules.seen_by(onlooker, [percept])[0]

    def revealed_piles(self) -> list[list[str]]:
        """The names in each pile, top first. This is only for the replay of a finished game."""
        return [[self._state.cards[number].name for number in pile] for pile in self._state.piles]

    def revealed_rounds(self) -> list[Round]:
        """The rounds with their hidden cards. This too is only for a game that is finished."""
        return list(self._state.rounds)

    # What is said.

    def tell(self, percept: Percept) -> Message | None:
        """There is one message for each round, and one for the end."""
        if isinstance(percept, Round):
            text = self._rules.tell_round(percept)
        elif isinstance(percept, Ended):
            text = self._rules.tell_end(percept.winner)
        else:
            return None
        if percept.winner is None:
            return Message(text, "hint")
        return Message(text, "bad" if percept.winner in self.players.computers else "good")

    def coach(self, view: View) -> Coach:
        """It knows how the built-in opponents play, but not how a bot file does."""
        known = {n: how for n, how in self._strategies.items() if n not in self.players.bot_files}
        return Coach(view, known)

    def decision(self, picked: int | None) -> Decision | None:
        """What the rules ask the person whose turn it is, if it is not just for a category."""
        view = self.view()
        return self._rules.decision(view, picked, self.coach(view))
