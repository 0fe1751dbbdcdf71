"""Rattling a can, which ends the search for the last Kats in a large town: they all come."""

from kats_and_dogs.core.records import Count
from kats_and_dogs.kats.content.moods import wake
from kats_and_dogs.kats.content.state import State
from kats_and_dogs.kats.engine.actions import Action
from kats_and_dogs.kats.engine.cues import Cue, Percept
from kats_and_dogs.kats.engine.events import Event, Events, Spent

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
        yield from wake(kat)
