"""One stun cannot end a good game: with two cans, the Kats stop to gloat."""

from kats_and_dogs.kats.content.state import State
from kats_and_dogs.kats.engine.cues import Cue, Percept
from kats_and_dogs.kats.engine.events import Event, Events, Stared, TurnBegan

MOST_CANS_A_DAZE = 2
GLOATING = Cue("hint", ["The Kats stop to gloat over their two cans."], seconds=0.3, sound="giggle")


class Plundered(Event, frozen=True):
    """The can just stolen was taken while he was dazed."""

    def percept(self, state: State) -> Percept | None:
        is_enough = state.plundered + 1 == MOST_CANS_A_DAZE and state.tuna
        return Percept(GLOATING) if is_enough else None

    def apply(self, state: State) -> None:
        state.plundered += 1


class PlunderReset(Event, frozen=True, tag="regrouped"):
    """The count of those starts again."""

    def apply(self, state: State) -> None:
        state.plundered = 0


def count_plunder(state: State, event: Event) -> Events:
    if isinstance(event, Stared) and event.outcome == "hit" and state.daze:
        return [Plundered()]
    return [PlunderReset()] if isinstance(event, TurnBegan) and state.plundered else ()


def are_gloating(state: State) -> bool:
    return state.plundered >= MOST_CANS_A_DAZE
