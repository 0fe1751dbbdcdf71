"""What only recordings from earlier releases hold. It is read, and never written."""

from kats_and_dogs.core.records import Count
from kats_and_dogs.kats.content.state import State
from kats_and_dogs.kats.content.tricks import TrickPlayed
from kats_and_dogs.kats.engine.actions import Action
from kats_and_dogs.kats.engine.cues import Cue, Percept
from kats_and_dogs.kats.engine.events import Event

YOWLED = Cue("bad", ["{who}, to the {detail}, yowls for help!"], 0.4, "yowl", ["sparks"])
TORCH_OUT = Cue("bad", ["Puff! Your torch is nearly out."], 0.4, "miss")
DAWDLED = Cue("bad", ["Too slow! Your turn is over."])


class Yowled(TrickPlayed, frozen=True):
    def percept(self, state: State) -> Percept:
        return self.heard(state, YOWLED)


class Snuffed(Event, frozen=True):
    """The `Lit` that follows it says how low the torch was."""

    turns: Count

    def percept(self, state: State) -> Percept:
        return Percept(TORCH_OUT)


class TimeUp(Action, frozen=True):
    """A turn's five seconds ran out."""


class StopClock(Action, frozen=True):
    tenths: Count


class Dawdled(Event, frozen=True):
    def percept(self, state: State) -> Percept:
        return Percept(DAWDLED)

    def apply(self, state: State) -> None:
        state.actions_left = 0


class ClockStopped(Event, frozen=True):
    tenths: Count


RETIRED_ACTIONS = (TimeUp, StopClock)
RETIRED_EVENTS = (Yowled, Snuffed, Dawdled, ClockStopped)
