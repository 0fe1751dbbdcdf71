"""Events that only recordings from earlier releases hold. They are read, and never written."""

from kats_and_dogs.core.records import Count
from kats_and_dogs.kats.content.state import State
from kats_and_dogs.kats.content.tricks import TrickPlayed
from kats_and_dogs.kats.engine.cues import Cue, Percept
from kats_and_dogs.kats.engine.events import Event

YOWLED = Cue("bad", ["{who}, to the {detail}, yowls for help!"], 0.4, "yowl", ["sparks"])
TORCH_OUT = Cue("bad", ["Puff! Your torch is nearly out."], 0.4, "miss")


class Yowled(TrickPlayed, frozen=True):
    def percept(self, state: State) -> Percept:
        return self.heard(state, YOWLED)


class Snuffed(Event, frozen=True):
    """The `Lit` that follows it says how low the torch was."""

    turns: Count

    def percept(self, state: State) -> Percept:
        return Percept(TORCH_OUT)


RETIRED_EVENTS = (Yowled, Snuffed)
