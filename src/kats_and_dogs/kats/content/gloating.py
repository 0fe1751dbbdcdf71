"""In the campaign one stun cannot end a run: with two cans, the Kats stop to gloat."""

from kats_and_dogs.kats.content.hooks import Hunt, Twist
from kats_and_dogs.kats.engine.event import Event, Events
from kats_and_dogs.kats.engine.events import Stared, TurnBegan
from kats_and_dogs.kats.engine.percepts import Cue, Percept
from kats_and_dogs.kats.engine.state import Kat, State

MOST_CANS_A_DAZE = 2
GLOATING = Cue("hint", ["The Kats stop to gloat over their two cans."], seconds=0.3, sound="giggle")


class Spoils:
    cans = 0  # taken since he was last free to act


class Plundered(Event):
    """The can just stolen was taken while he was dazed."""

    def percept(self, state: State) -> Percept | None:
        is_enough = state.extra(Spoils).cans + 1 == MOST_CANS_A_DAZE and state.tuna
        return Percept(GLOATING) if is_enough else None

    def apply(self, state: State) -> None:
        state.extra(Spoils).cans += 1


class Regrouped(Event):
    """The count of those starts again."""

    def apply(self, state: State) -> None:
        state.extra(Spoils).cans = 0


class KatsGloat(Twist):
    def react(self, hunt: Hunt, event: Event) -> Events:
        if isinstance(event, Stared) and event.outcome == "hit" and hunt.state.daze:
            return [Plundered()]
        return (
            [Regrouped()] if isinstance(event, TurnBegan) and hunt.state.extra(Spoils).cans else ()
        )

    def distract(self, hunt: Hunt, kat: Kat) -> Events | None:
        return () if hunt.state.extra(Spoils).cans >= MOST_CANS_A_DAZE else None
