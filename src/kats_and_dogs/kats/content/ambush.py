"""Fakers: Smart Kats that act Stupid in every way, until they have him in range."""

from kats_and_dogs.kats.content.hooks import Hunt
from kats_and_dogs.kats.content.senses import sees_hunter
from kats_and_dogs.kats.content.state import Kat, State
from kats_and_dogs.kats.engine.cues import Cue, Percept
from kats_and_dogs.kats.engine.events import Events, KatEvent
from kats_and_dogs.kats.engine.grid import distance

UNTIL_IT_SPRINGS = 10**9

AMBUSH = Cue(
    "bad",
    ["AMBUSH! {who} was faking."],
    seconds=0.7,
    sound="ambush",
    animations=["unmask"],
    is_never_skipped=True,
    headline="AMBUSH!",
    jokes="ambush",
)
HUNTING = Cue("bad", ["{who} is Smart, and hunting you."], jokes="hunting")


class BeganFaking(KatEvent, frozen=True, tag="lurked"):
    """It will act stupid until it springs or is called."""

    def apply(self, state: State) -> None:
        state.kats[self.kat].feints_until = UNTIL_IT_SPRINGS


class Sprang(KatEvent, frozen=True):
    def percept(self, state: State) -> Percept | None:
        return self.if_seen(state, AMBUSH)

    def apply(self, state: State) -> None:
        kat = state.kats[self.kat]
        kat.feints_until = 0
        state.plans.pop(kat.id, None)
        if kat.at in state.lit:
            kat.known = "Smart"


class SeenHunting(KatEvent, frozen=True):
    def percept(self, state: State) -> Percept | None:
        return self.if_seen(state, HUNTING)

    def apply(self, state: State) -> None:
        state.kats[self.kat].known = "Smart"


class Exposed(KatEvent, frozen=True):
    """He knows its brains, and it gives up any act."""

    def apply(self, state: State) -> None:
        kat = state.kats[self.kat]
        kat.known, kat.feints_until = "Smart" if kat.smart else "Stupid", 0
        state.plans.pop(kat.id, None)


def is_faking(state: State, kat: Kat) -> bool:
    return kat.smart and kat.feints_until >= state.turn


def is_lying_in_wait(state: State, kat: Kat) -> bool:
    return is_faking(state, kat) and not kat.is_in_hiding


def perhaps_fake(hunt: Hunt, kat: Kat) -> Events:
    """Most Smart Kats arrive as fakers."""
    can_fake = kat.smart and not hunt.breed(kat).is_special
    return [BeganFaking(kat.id)] if can_fake and hunt.dice.chance(hunt.rules.faker_percent) else ()


def is_hunting(hunt: Hunt, kat: Kat) -> bool:
    """A Smart Kat hunts once it has seen or heard him, and so does one that he wrongly called."""
    if kat.known:
        return kat.known == "Smart" or kat.suspect
    is_itself = kat.smart and not is_faking(hunt.state, kat)
    return is_itself and bool(kat.heading_for or sees_hunter(hunt, kat))


def may_spring(hunt: Hunt, kat: Kat) -> bool:
    """A Smart Kat that has not given itself away does so as soon as he is in range."""
    is_in_range = distance(kat.at, hunt.state.hunter) <= hunt.rules.purr.reach
    is_able = kat.smart and not (kat.known or kat.is_in_hiding)
    return is_able and is_in_range and sees_hunter(hunt, kat)
