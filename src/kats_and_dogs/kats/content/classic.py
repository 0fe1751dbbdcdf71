"""The classic rules, with all that the rest of the program asks of any kind of hunt."""

from kats_and_dogs.core.errors import require
from kats_and_dogs.kats.content import live
from kats_and_dogs.kats.content.catalogue import CATALOGUE
from kats_and_dogs.kats.content.hooks import Hunt
from kats_and_dogs.kats.content.plans import PlanMade
from kats_and_dogs.kats.content.retired import RETIRED_EVENTS
from kats_and_dogs.kats.content.rules import CLASSIC
from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.content.state import State
from kats_and_dogs.kats.engine.actions import Action
from kats_and_dogs.kats.engine.cues import Percept
from kats_and_dogs.kats.engine.events import CLASSIC_EVENTS, Event, Events
from kats_and_dogs.kats.engine.opening import open_town
from kats_and_dogs.kats.engine.rules import Crowd


class ClassicTown(Hunt):
    event_types: tuple[type[Event], ...] = (
        *CLASSIC_EVENTS,
        PlanMade,
        *live.LIVE_EVENTS,
        *RETIRED_EVENTS,
    )
    state_type = State
    usual_rules = CLASSIC

    def __init__(self, setup: Setup) -> None:
        super().__init__(self.state_type(CATALOGUE, setup.realtime), self.usual_rules, CATALOGUE)
        self.setup = setup

    def opening(self) -> Events:
        setup = self.setup
        return open_town(self, (setup.width, setup.height), self.crowd(), setup.day, setup.flat)

    def crowd(self) -> Crowd:
        return self.setup.crowd

    def play(self, action: Action) -> Events:
        is_live = self.state.is_live and not isinstance(action, live.DropClock)
        return live.play(self, action) if is_live else super().play(action)

    def act(self, action: Action) -> Events:
        return [live.ClockDropped()] if isinstance(action, live.DropClock) else super().act(action)

    def react(self, event: Event) -> Events:
        """What follows from an event that has just been applied."""
        return ()

    def apply(self, event: Event) -> None:
        event.apply(self.state)

    def perceive(self, event: Event) -> Percept | None:
        return event.percept(self.state)

    def check_pause(self) -> None:
        """Raise `UserError` unless the game is over or ready for an action."""
        state = self.state
        can_act = state.offers or ((state.actions_left or state.is_live) and state.kats)
        require(state.turn > 0, "the game has no first turn")
        is_sound = state.won is not None or bool(state.tuna and can_act)
        require(is_sound, "the game can neither go on nor end")

    def summary(self) -> str:
        return f"{self.tally()} in {self.state.town_name}"

    def tally(self) -> str:
        return f"{len(self.state.bag)} of {len(self.state.bag) + len(self.state.kats)} Kats"

    def cause_of_loss(self) -> str:
        return "robbed while dazed" if self.state.daze else "robbed while free to act"
