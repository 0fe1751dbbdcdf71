"""A game of Krazy Kats: whose turn it is, and when it is over."""

from collections.abc import Iterator
from dataclasses import replace

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.errors import Refused, UserError, require
from kats_and_dogs.core.game import Game, Result
from kats_and_dogs.kats import scoring
from kats_and_dogs.kats.content.hooks import Catalogue, Hunt
from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.content.view import View
from kats_and_dogs.kats.content.viewing import revealed_view_of, view_of
from kats_and_dogs.kats.engine import events
from kats_and_dogs.kats.engine import hunt as hunter
from kats_and_dogs.kats.engine.actions import NOTES, Action
from kats_and_dogs.kats.engine.event import Event, Events
from kats_and_dogs.kats.engine.kats_turn import kats_turn
from kats_and_dogs.kats.engine.percepts import Percept
from kats_and_dogs.kats.engine.state import State
from kats_and_dogs.kats.engine.variant import Variant


class Engine(Game[Action, Event, Percept, View]):
    setup: Setup
    _state: State
    note_types = NOTES

    def __init__(self, variant: Variant, catalogue: Catalogue) -> None:
        super().__init__(variant.setup)
        self._variant, self._hunt = variant, Hunt(catalogue, variant.rules, variant.twists)
        self._state = self._hunt.state

    def _opening(self, dice: Dice) -> Iterator[Event]:
        self.setup.checked()
        self._hunt.dice = dice
        return self._with_reactions(self._variant.opening(self._hunt))

    def _decide(self, action: Action, dice: Dice) -> Iterator[Event]:
        self._hunt.dice = dice
        return self._with_reactions(self._play(action))

    def _play(self, action: Action) -> Events:
        """His action; and if that was his last, the Kats' turns until he can act again."""
        hunt, state, variant = self._hunt, self._state, self._variant
        if state.phase == "over":
            raise Refused("The game is over.")
        if state.phase == "choosing":
            yield from variant.choose(hunt, action)
            return
        yield from hunter.act(hunt, action)
        while state.tuna and not state.actions_left and not variant.is_hunt_over(state):
            yield from kats_turn(hunt)
            if state.tuna:
                yield from [events.TurnLost()] if state.owes_turn else hunter.begin_turn(hunt)
        if not state.tuna:
            yield events.Ended(won=False)
        elif variant.is_hunt_over(state):
            yield from variant.end_hunt(hunt)

    def _with_reactions(self, happening: Events) -> Iterator[Event]:
        for event in happening:
            yield event
            for twist in self._hunt.twists:
                if reaction := twist.react(self._hunt, event):
                    yield from self._with_reactions(reaction)

    def _rolls_dice(self, action: Action) -> bool:
        return not isinstance(action, NOTES)

    def _check(self, event: Event) -> None:
        if type(event) not in self._variant.event_types:
            raise UserError(f"{type(event).__name__} is no part of this kind of game")
        event.check(self._state)

    def _apply(self, event: Event) -> None:
        self._variant.chronicle(self._state, event)
        event.apply(self._state)

    def _check_pause(self) -> None:
        state = self._state
        can_act = state.offers if state.phase == "choosing" else state.actions_left and state.kats
        require(state.turn > 0, "the game has no first turn")
        require(self.is_over or bool(state.tuna and can_act), "the game can neither go on nor end")
        self._variant.check_pause(state)

    def _perceive(self, event: Event) -> Percept | None:
        return self._variant.perceive(self._state, event)

    @property
    def turn(self) -> int:
        return self._state.turn

    @property
    def is_over(self) -> bool:
        return self._state.phase == "over"

    def cause_of_loss(self) -> str:
        return self._variant.cause_of_loss(self._state)

    def view(self) -> View:
        return view_of(self._hunt)

    def revealed_view(self) -> View:
        """The view with nothing hidden, for the replay of a finished game."""
        return revealed_view_of(self._hunt)

    def result(self) -> Result | None:
        state = self._state
        if state.won is None:
            return None
        score, summary = scoring.score(self.view()), self._variant.summary(state)
        mode = replace(self.setup, realtime=False).mode if state.is_untimed else ""
        return Result(state.won, score, state.turn, summary, mode)
