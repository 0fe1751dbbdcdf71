"""The clock of a real-time game. It runs outside the engine, which hears of it by these actions."""

from kats_and_dogs.core.records import Count
from kats_and_dogs.kats.content.state import State
from kats_and_dogs.kats.engine.actions import Action
from kats_and_dogs.kats.engine.cues import Cue, Percept
from kats_and_dogs.kats.engine.events import Event

DAWDLED = Cue("bad", ["Too slow! Your turn is over.", "Time! The Kats wait for nobody."])


class TimeUp(Action, frozen=True):
    """The clock of a real-time game has run out. As an action it replays exactly."""


class StopClock(Action, frozen=True):
    """He is leaving a real-time game with so many tenths of a second left of his turn."""

    tenths: Count


class DropClock(Action, frozen=True):
    """He is playing a real-time game where there is no clock."""


class Dawdled(Event, frozen=True):
    def percept(self, state: State) -> Percept:
        return Percept(DAWDLED)

    def apply(self, state: State) -> None:
        state.actions_left = 0


class ClockStopped(Event, frozen=True):
    """The real-time clock will go on from here."""

    tenths: Count

    def apply(self, state: State) -> None:
        state.clock_tenths = self.tenths


class ClockDropped(Event, frozen=True):
    def apply(self, state: State) -> None:
        state.is_untimed = True


def outcome_of(action: Action) -> Event | None:
    """None if the action is not the clock's."""
    match action:
        case TimeUp():
            return Dawdled()
        case StopClock(tenths):
            return ClockStopped(tenths)
        case DropClock():
            return ClockDropped()
    return None


CLOCK_ACTIONS = (TimeUp, StopClock, DropClock)
CLOCK_EVENTS = (Dawdled, ClockStopped, ClockDropped)
