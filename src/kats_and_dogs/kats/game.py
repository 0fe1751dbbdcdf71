"""A game of Krazy Kats as the rest of the program knows it: one of three hunts, and its view."""

from collections.abc import Iterator

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.errors import Refused, UserError
from kats_and_dogs.core.game import Game, Result
from kats_and_dogs.kats import scoring
from kats_and_dogs.kats.campaign.hunt import Campaign
from kats_and_dogs.kats.content.catalogue import CONTENT_ACTIONS
from kats_and_dogs.kats.content.classic import ClassicTown
from kats_and_dogs.kats.content.live import DropClock, Tick
from kats_and_dogs.kats.content.retired import StopClock
from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.content.town import DefaultTown
from kats_and_dogs.kats.content.view import View
from kats_and_dogs.kats.content.viewing import revealed_view_of, view_of
from kats_and_dogs.kats.engine.actions import CLASSIC_ACTIONS, Action, Mark
from kats_and_dogs.kats.engine.cues import Percept
from kats_and_dogs.kats.engine.events import Event, Events


class KatsGame(Game[Action, Event, Percept, View]):
    name = "kats"
    setup_type = Setup
    action_types, event_types = (*CLASSIC_ACTIONS, *CONTENT_ACTIONS), Campaign.event_types
    note_types = (Mark, StopClock, DropClock)
    setup: Setup

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        kind = Campaign if setup.campaign else ClassicTown if setup.classic else DefaultTown
        self._hunt = kind(setup)
        self._state = self._hunt.state
        self._possible = frozenset(kind.event_types)

    def _opening(self, dice: Dice) -> Iterator[Event]:
        self.setup.checked()
        self._hunt.dice = dice
        return self._with_reactions(self._hunt.opening())

    def _decide(self, action: Action, dice: Dice) -> Iterator[Event]:
        if self.is_over:
            raise Refused("The game is over.")
        self._hunt.dice = dice
        return self._with_reactions(self._hunt.play(action))

    def _with_reactions(self, happening: Events) -> Iterator[Event]:
        for event in happening:
            yield event
            yield from self._with_reactions(self._hunt.react(event))

    def _check(self, event: Event) -> None:
        if type(event) not in self._possible:
            raise UserError(f"{type(event).__name__} is no part of this kind of game")
        event.check(self._state)

    def _apply(self, event: Event) -> None:
        self._hunt.apply(event)

    def _check_pause(self) -> None:
        self._hunt.check_pause()

    def _perceive(self, event: Event) -> Percept | None:
        return self._hunt.perceive(event)

    @property
    def turn(self) -> int:
        return self._hunt.state.turn

    @property
    def is_over(self) -> bool:
        return self._hunt.state.won is not None

    def forced_action(self) -> Action | None:
        """A bot in a live night is asked whenever it has an action, and takes no time over it."""
        state = self._hunt.state
        must_wait = state.phase == "hunting" and (state.daze or not state.actions_left)
        return Tick() if state.is_live and must_wait else None

    def cause_of_loss(self) -> str:
        return self._hunt.cause_of_loss()

    def view(self) -> View:
        return view_of(self._hunt)

    def revealed_view(self) -> View:
        """The view with nothing hidden, for the replay of a finished game."""
        return revealed_view_of(self._hunt)

    def result(self) -> Result | None:
        state = self._hunt.state
        if state.won is None:
            return None
        mode = self.setup.mode_with_no_clock if self.setup.realtime and not state.is_live else ""
        view, summary = self.view(), self._hunt.summary()
        return Result(state.won, scoring.score(view), state.turn, summary, mode, stage=view.night)
