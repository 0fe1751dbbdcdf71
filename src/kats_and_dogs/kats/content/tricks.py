"""Events and moves that any breed, gadget or keepsake may use."""

from kats_and_dogs.core.errors import require
from kats_and_dogs.core.records import Count, Text
from kats_and_dogs.kats.content.state import Kat, State
from kats_and_dogs.kats.engine.area import Area
from kats_and_dogs.kats.engine.cues import Cue, Percept
from kats_and_dogs.kats.engine.events import MOST_ACTIONS, Event, Events, KatEvent, KatMoved
from kats_and_dogs.kats.engine.grid import distance

TUNA_GAINED = Cue(
    "good", ["Tuna! You put it somewhere safe."], seconds=0.4, sound="can", animations=["can"]
)


HALF_BAGGED = Cue(
    "good",
    ["Part of {who} is in the bag. Again!", "{who} is a bit bagged."],
    seconds=0.3,
    sound="bag",
    animations=["half bag"],
)
TUNA_LOST = Cue("bad", ["That costs you a can."], seconds=0.3, sound="theft")


class TrickPlayed(KatEvent, frozen=True):
    """What that did follows as other events."""

    trick: Text = ""

    def percept(self, state: State) -> Percept | None:
        cue = state.legend.tricks[self.trick].cue
        return self.if_seen(state, cue) or Percept(cue)

    def apply(self, state: State) -> None:
        kat = state.kats[self.kat]
        kat.tricks, kat.last_trick, kat.last_trick_turn = kat.tricks + 1, self.trick, state.turn


class HalfBagged(KatEvent, frozen=True):
    """Only a breed that takes more than one throw can be."""

    def percept(self, state: State) -> Percept | None:
        return self.if_seen(state, HALF_BAGGED)

    def apply(self, state: State) -> None:
        state.kats[self.kat].throws_taken += 1


class KatLeapt(KatMoved, frozen=True):
    cue = Cue(
        "plain", ["{who} leaps!"], seconds=0.2, sound="miss", animations=["sparks"], is_minor=True
    )

    def apply(self, state: State) -> None:  # type: ignore[override]
        super().apply(state)
        state.plans.pop(self.kat, None)


class CansGained(Event, frozen=True):
    """He has so many more."""

    cans: Count

    def check(self, state: State) -> None:
        require(self.cans > 0, "he gains no cans")

    def percept(self, state: State) -> Percept:
        return Percept(TUNA_GAINED)

    def apply(self, state: State) -> None:
        state.gain(self.cans)


class CanLost(Event, frozen=True):
    """Never his last."""

    def check(self, state: State) -> None:
        require(state.tuna > 1, "he has no can to spare")

    def percept(self, state: State) -> Percept:
        return Percept(TUNA_LOST)

    def apply(self, state: State) -> None:
        state.tuna -= 1


class ActionsGained(Event, frozen=True):
    """He has so many more this turn."""

    actions: Count

    def apply(self, state: State) -> None:
        state.actions_left = min(MOST_ACTIONS, state.actions_left + self.actions)


class ActionsPromised(ActionsGained, frozen=True):
    """He will have so many more next turn."""

    def apply(self, state: State) -> None:
        state.actions_owed = max(-2, state.actions_owed - self.actions)


def is_rested(state: State, kat: Kat, turns: int) -> bool:
    """Whether more than so many turns have passed since its last trick."""
    return not kat.tricks or state.turn - kat.last_trick_turn > turns


def leap_away(state: State, kat: Kat, steps: int) -> Events:
    """As far from the hunter as so many steps can take it."""
    reach, free = Area.of([kat.at]), state.town.prowlable - Area.of([state.hunter])
    for _ in range(steps):
        reach |= reach.grown() & free
    landings = [square for square in reach if square == kat.at or square not in state.kat_at]
    to = max(landings, key=lambda square: distance(square, state.hunter))
    if to != kat.at:
        yield KatLeapt(kat.id, to)
