"""How a game opens and ends. This is the classic town; another variant overrides what differs."""

from collections.abc import Sequence

from kats_and_dogs.core.errors import Refused
from kats_and_dogs.kats.content.hooks import Hunt, Twist
from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.engine import events
from kats_and_dogs.kats.engine.actions import Action
from kats_and_dogs.kats.engine.event import Event, Events
from kats_and_dogs.kats.engine.opening import open_town
from kats_and_dogs.kats.engine.percepts import Percept
from kats_and_dogs.kats.engine.rules import CLASSIC
from kats_and_dogs.kats.engine.state import State


class Variant:
    event_types = events.CLASSIC_EVENTS  # all that can happen in it
    rules = CLASSIC  # before any twist
    rulings: Sequence[Twist] = ()  # in force throughout

    def __init__(self, setup: Setup) -> None:
        self.setup = setup

    def twists(self, state: State) -> Sequence[Twist]:
        """Everything in force just now."""
        return [*self.rulings, *(kind for kind in state.town.kinds if isinstance(kind, Twist))]

    def opening(self, hunt: Hunt) -> Events:
        return open_town(hunt, self.setup, self.setup.crowd)

    def is_hunt_over(self, state: State) -> bool:
        return not state.kats

    def end_hunt(self, hunt: Hunt) -> Events:
        return [events.Ended(won=True)]

    def choose(self, hunt: Hunt, action: Action) -> Events:
        """An action in the phase between two towns."""
        raise Refused("There is nothing to choose.")

    def check_pause(self, state: State) -> None:
        """Raise `UserError` if a recording has left out something that this needs to go on."""

    def chronicle(self, state: State, event: Event) -> None:
        """Keep count of an event that is about to be applied. Like `apply`, it decides nothing."""

    def perceive(self, state: State, event: Event) -> Percept | None:
        return event.percept(state)

    def summary(self, state: State) -> str:
        return f"{tally(state)} in {state.town_name}"

    def cause_of_loss(self, state: State) -> str:
        return "robbed while dazed" if state.daze else "robbed while free to act"


def tally(state: State) -> str:
    return f"{len(state.bag)} of {len(state.bag) + len(state.kats)} Kats"
