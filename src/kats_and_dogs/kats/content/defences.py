"""The first change of defence in a turn is free, and a stun knocks off what he wears.

Neither does much alone. Together they make earmuffs suit range, and glasses a clinch.
"""

from kats_and_dogs.kats.content.hooks import Hunt
from kats_and_dogs.kats.content.state import State
from kats_and_dogs.kats.engine.actions import Wear
from kats_and_dogs.kats.engine.cues import Cue, Percept
from kats_and_dogs.kats.engine.events import Event, Events, Wore
from kats_and_dogs.kats.engine.rules import DEFENCE_NAMES

KNOCKED_OFF = Cue("bad", ["Your {detail} fall off."])


class Swapped(Wore, frozen=True):
    """The free change."""

    def apply(self, state: State) -> None:  # type: ignore[override]
        super().apply(state)
        state.swapped_on = state.turn


class KnockedOff(Event, frozen=True):
    def percept(self, state: State) -> Percept:
        return Percept(KNOCKED_OFF, detail=state.wearing or "socks")

    def apply(self, state: State) -> None:
        state.wearing = None


def is_free_swap(state: State, action: Wear) -> bool:
    is_a_change = action in [Wear(defence) for defence in DEFENCE_NAMES if defence != state.wearing]
    return is_a_change and state.swapped_on != state.turn


def knock_off(hunt: Hunt) -> Events:
    return [KnockedOff()] if hunt.state.wearing and hunt.rules.stun_removes_defence else ()
