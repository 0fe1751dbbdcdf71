"""Rattling a can, which ends the search for the last Kats by bringing them all at once."""

from dataclasses import dataclass, replace

from kats_and_dogs.kats.content.ambush import OUT_OF_REACH, sidle
from kats_and_dogs.kats.content.hooks import Hunt, Twist
from kats_and_dogs.kats.content.moods import Asleep, MoodChanged
from kats_and_dogs.kats.content.noise import Alerted
from kats_and_dogs.kats.content.senses import sees_hunter
from kats_and_dogs.kats.content.view import View
from kats_and_dogs.kats.engine import minds
from kats_and_dogs.kats.engine.actions import Action
from kats_and_dogs.kats.engine.event import Event, Events
from kats_and_dogs.kats.engine.events import Spent
from kats_and_dogs.kats.engine.grid import distance
from kats_and_dogs.kats.engine.percepts import Cue, Percept
from kats_and_dogs.kats.engine.state import AWAKE, Kat, State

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


class Rattle(Action):
    """Rattle a can of tuna."""


class Echo:
    until = 0  # the last turn on which Kats come


@dataclass(frozen=True)
class Rattled(Event):
    """Every Kat comes towards him for so many turns, this one included."""

    turns: int

    def percept(self, state: State) -> Percept:
        return Percept(RATTLED)

    def apply(self, state: State) -> None:
        state.town.extra(Echo).until = state.turn + self.turns - 1


class HeRattlesCans(Twist):
    def perform(self, hunt: Hunt, action: Action) -> Events | None:
        return self._rattle(hunt.state) if isinstance(action, Rattle) else None

    def _rattle(self, state: State) -> Events:
        yield Spent(1)
        yield Rattled(RATTLE_TURNS)
        for kat in list(state.kats.values()):
            if kat.mood == Asleep.key:
                yield MoodChanged(kat.id, AWAKE)
            if kat.smart:
                yield Alerted(kat.id, state.hunter)

    def think(self, hunt: Hunt, kat: Kat) -> Events | None:
        """Stupid Kats and fakers come just as near as each other, so that it unmasks nobody."""
        state = hunt.state
        if state.town.extra(Echo).until < state.turn or (kat.smart and state.daze):
            return None
        if minds.is_thinking(hunt, kat):
            return None if sees_hunter(hunt, kat) else minds.step_towards(hunt, kat, state.hunter)
        if distance(kat.at, state.hunter) <= OUT_OF_REACH and sees_hunter(hunt, kat):
            return None
        return sidle(hunt, kat, state.hunter) or None

    def show(self, view: View, state: State) -> View:
        turns = max(0, state.town.extra(Echo).until - state.turn + 1)
        return replace(view, rattle_turns=turns) if turns else view
