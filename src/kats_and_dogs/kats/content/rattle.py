"""Rattling a can, which ends the search for the last Kats by bringing them all at once."""

from kats_and_dogs.core.records import Count
from kats_and_dogs.kats.content.ambush import OUT_OF_REACH, edge_towards
from kats_and_dogs.kats.content.hooks import Hunt
from kats_and_dogs.kats.content.moods import Asleep, MoodChanged
from kats_and_dogs.kats.content.noise import HeadingChanged
from kats_and_dogs.kats.content.senses import sees_hunter
from kats_and_dogs.kats.content.state import AWAKE, Kat, State
from kats_and_dogs.kats.engine import minds
from kats_and_dogs.kats.engine.actions import Action
from kats_and_dogs.kats.engine.cues import Cue, Percept
from kats_and_dogs.kats.engine.events import Event, Events, Spent
from kats_and_dogs.kats.engine.grid import distance

RATTLE_TURNS = 6
RATTLED = Cue(
    "hint",
    [
        "You rattle a can. All over town, ears prick up. Here they come.",
        'You rattle a can. "Din-dins!" Every Kat in town is on its way.',
        "You rattle a can, and every Kat drops what it is doing.",
    ],
    seconds=0.5,
    sound="rattle",
    animations=["ripple"],
)


class Rattle(Action, frozen=True):
    """Rattle a can of tuna."""


class Rattled(Event, frozen=True):
    """Every Kat comes towards him for so many turns, this one included."""

    turns: Count

    def percept(self, state: State) -> Percept:
        return Percept(RATTLED)

    def apply(self, state: State) -> None:
        state.rattled_until = state.turn + self.turns - 1


def rattle(state: State) -> Events:
    yield Spent(1)
    yield Rattled(RATTLE_TURNS)
    for kat in list(state.kats.values()):
        if kat.mood == Asleep.key:
            yield MoodChanged(kat.id, AWAKE)
        if kat.smart:
            yield HeadingChanged(kat.id, state.hunter)


def come_to_the_rattle(hunt: Hunt, kat: Kat) -> Events | None:
    """Stupid Kats and fakers come just as near as each other, so that it unmasks nobody."""
    state = hunt.state
    if state.rattled_until < state.turn or (kat.smart and state.daze):
        return None
    if minds.is_thinking(hunt, kat):
        return None if sees_hunter(hunt, kat) else minds.step_towards(hunt, kat, state.hunter)
    if distance(kat.at, state.hunter) <= OUT_OF_REACH and sees_hunter(hunt, kat):
        return None
    return edge_towards(hunt, kat, state.hunter) or None
