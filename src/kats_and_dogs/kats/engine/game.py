"""A game of Krazy Kats: whose turn it is, and when it is over."""

from collections.abc import Iterator
from typing import get_args

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.errors import Refused
from kats_and_dogs.core.game import Game, Result
from kats_and_dogs.kats.campaign import nights
from kats_and_dogs.kats.content.gadgets import use_gadget
from kats_and_dogs.kats.content.sight_and_hearing import CampaignTurn
from kats_and_dogs.kats.engine import checks, events, hunter, scoring
from kats_and_dogs.kats.engine.actions import Action, Mark, Use
from kats_and_dogs.kats.engine.events import Event
from kats_and_dogs.kats.engine.minds import KatsTurn
from kats_and_dogs.kats.engine.opening import open_town
from kats_and_dogs.kats.engine.perception import Percept, perceive
from kats_and_dogs.kats.engine.rules import DIFFICULTIES, RULES
from kats_and_dogs.kats.engine.setup import Setup
from kats_and_dogs.kats.engine.state import State
from kats_and_dogs.kats.engine.view import View, revealed_view_of, view_of


class KatsGame(Game[Action, Event, Percept, View]):  # type: ignore[type-var]
    name = "kats"
    setup_type, action_types, event_types = Setup, get_args(Action), get_args(Event)
    setup: Setup
    _state: State

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._state = State()

    @property
    def turn(self) -> int:
        return self._state.turn

    @property
    def is_over(self) -> bool:
        return self._state.won is not None

    def cause_of_loss(self) -> str:
        if self._state.night:
            return f"night {self._state.night}"
        return "robbed while dazed" if self._state.daze else "robbed while free to act"

    def view(self) -> View:
        return view_of(self._state)

    def revealed_view(self) -> View:
        """The view with nothing hidden, for the replay of a finished game."""
        return revealed_view_of(self._state)

    def result(self) -> Result | None:
        state = self._state
        if state.won is None:
            return None
        bagged = f"{len(state.bag)} of {len(state.bag) + len(state.kats)} Kats"
        summary = (
            f"night {state.night}, {bagged}" if state.night else f"{bagged} in {state.town_name}"
        )
        return Result(state.won, scoring.score(self.view()), state.turn, summary)

    def _opening(self, dice: Dice) -> Iterator[Event]:
        if self.setup.checked().campaign:
            return nights.begin_campaign(self._state, self.setup)
        return open_town(self._state, self.setup, dice)

    def _decide(self, action: Action, dice: Dice) -> Iterator[Event]:
        state = self._state
        if state.won is not None:
            raise Refused("The game is over.")
        if state.offers:
            yield from nights.choose(state, self.setup, action)
        elif isinstance(action, Use):
            yield from use_gadget(state, action, dice)
        else:
            yield from hunter.act(state, action, dice)
        if not state.kats:
            yield from nights.end_night(state, self.setup) if state.night else [events.Ended(True)]
        elif not state.actions_left:
            yield from self._until_he_can_act(dice)

    def _until_he_can_act(self, dice: Dice) -> Iterator[Event]:
        state = self._state
        kats_turn = (CampaignTurn if state.night else KatsTurn)(
            state, DIFFICULTIES[self.setup.difficulty], dice
        )
        yield from kats_turn.play()
        if state.tuna and state.owes_turn:
            yield events.TurnLost()
            yield from kats_turn.play()
        yield events.TurnBegan(RULES.actions) if state.tuna else events.Ended(won=False)

    def _rolls_dice(self, action: Action) -> bool:
        return not isinstance(action, Mark)

    def _check(self, event: Event) -> None:
        checks.check_event(self._state, event)

    def _check_pause(self) -> None:
        checks.check_pause(self._state)

    def _perceive(self, event: Event) -> Percept | None:
        return perceive(self._state, event)
