"""The first change of defence in a turn is free, and a stun knocks off what he wears.

Neither does much alone. Together they make earmuffs suit range, and glasses a clinch.
"""

from dataclasses import replace

from kats_and_dogs.kats.content.hooks import Hunt, Twist
from kats_and_dogs.kats.content.view import View
from kats_and_dogs.kats.engine.actions import Action, Wear
from kats_and_dogs.kats.engine.event import Event, Events
from kats_and_dogs.kats.engine.events import Purred, Wore
from kats_and_dogs.kats.engine.percepts import Cue, Percept
from kats_and_dogs.kats.engine.rules import DEFENCE_NAMES
from kats_and_dogs.kats.engine.state import State

KNOCKED_OFF = Cue("bad", ["Your {detail} fall off."])


class Wardrobe:
    changed_on = 0  # the turn of his latest free change


class Swapped(Wore):
    """The free change."""

    def apply(self, state: State) -> None:
        super().apply(state)
        state.extra(Wardrobe).changed_on = state.turn


class KnockedOff(Event):
    def percept(self, state: State) -> Percept:
        return Percept(KNOCKED_OFF, detail=state.wearing or "socks")

    def apply(self, state: State) -> None:
        state.wearing = None


def _is_change_free(state: State) -> bool:
    return state.extra(Wardrobe).changed_on != state.turn


class QuickChanges(Twist):
    def perform(self, hunt: Hunt, action: Action) -> Events | None:
        others = [Wear(defence) for defence in DEFENCE_NAMES if defence != hunt.state.wearing]
        if isinstance(action, Wear) and action in others and _is_change_free(hunt.state):
            return [Swapped(action.defence)]
        return None

    def react(self, hunt: Hunt, event: Event) -> Events:
        is_stun = isinstance(event, Purred) and event.outcome == "hit"
        return [KnockedOff()] if is_stun and hunt.state.wearing and hunt.rules.stun_disrobes else ()

    def show(self, view: View, state: State) -> View:
        return replace(view, is_change_free=_is_change_free(state))
