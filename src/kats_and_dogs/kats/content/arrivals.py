"""Kats that come, go or turn out to be someone else, in the middle of a night."""

from kats_and_dogs.core.errors import require
from kats_and_dogs.core.records import Count, Text
from kats_and_dogs.kats.content.hooks import Hunt
from kats_and_dogs.kats.content.noise import HeadingChanged
from kats_and_dogs.kats.content.state import AWAKE, Kat, State
from kats_and_dogs.kats.engine.area import Area
from kats_and_dogs.kats.engine.cues import Cue, Percept
from kats_and_dogs.kats.engine.events import Event, Events, KatArrived, KatEvent, check_free
from kats_and_dogs.kats.engine.grid import Square, distance
from kats_and_dogs.kats.engine.names import new_name
from kats_and_dogs.kats.engine.state import MOGGY

MOST_LOOSE = 24  # after which no more come
NEAREST, FURTHEST = 6, 10  # that help arrives from him
SMART_HELP_PERCENT = 75

ESCAPED = Cue("bad", ["{who} is out of the bag!"], 0.5, "miss", ["sparks"], headline="JAILBREAK!")
UNVEILED = Cue(
    "bad", ["It is {who}, the {detail}!"], 0.8, "ambush", ["unmask"], True, headline="UNMASKED!"
)


class KatLeft(KatEvent, frozen=True):
    """It is neither loose nor in the bag."""

    def apply(self, state: State) -> None:
        state.remove(self.kat)


def bagged_tonight(state: State, kat_id: int) -> Kat | None:
    return next((kat for kat in state.bag[state.bagged_before :] if kat.id == kat_id), None)


class Escaped(Event, frozen=True):
    """A Kat that was bagged in this town is loose again."""

    kat: Count
    at: Square

    def check(self, state: State) -> None:
        is_inside = bagged_tonight(state, self.kat) and self.kat not in state.kats
        require(bool(is_inside), f"Kat number {self.kat} is not in the bag")
        check_free(state, self.at)

    def percept(self, state: State) -> Percept | None:
        kat = bagged_tonight(state, self.kat)
        return (
            Percept(ESCAPED, kat.name, self.at if self.at in state.lit else None) if kat else None
        )

    def apply(self, state: State) -> None:
        if kat := bagged_tonight(state, self.kat):
            state.bag.remove(kat)
            kat.at, kat.mood, kat.last_seen = self.at, AWAKE, None
            kat.feints_until = kat.throws_taken = kat.tricks = 0
            kat.known = "Smart" if kat.smart else "Stupid"
            state.release(kat)


class Unveiled(KatEvent, frozen=True):
    """It drops its disguise."""

    name: Text
    breed: Text
    throws_taken: Count

    def percept(self, state: State) -> Percept | None:
        at, breed = state.kats[self.kat].at, state.legend.breeds[self.breed]
        return Percept(UNVEILED, self.name, at, breed.name, self.breed) if at in state.lit else None

    def apply(self, state: State) -> None:
        kat = state.kats[self.kat]
        kat.name, kat.breed, kat.throws_taken = self.name, self.breed, self.throws_taken
        kat.feints_until = kat.tricks = 0
        state.plans.pop(kat.id, None)
        if kat.at in state.lit:
            kat.known = "Smart"
            state.sight(kat)


def free_squares(state: State) -> Area:
    return (state.town.open & state.town.prowlable) - Area.of([state.hunter, *state.kat_at])


def free_squares_near(state: State, at: Square, head_start: int = 1) -> list[Square]:
    """The nearest first, leaving out those within `head_start - 1` of him."""
    squares = free_squares(state) - Area.around(state.hunter, head_start - 1)
    return sorted(squares, key=lambda square: distance(square, at))


def arrival(hunt: Hunt, at: Square, smart: bool, breed: str = MOGGY, name: str = "") -> KatArrived:
    """A Kat with a number and a name that no other has."""
    others = [*hunt.state.bag, *hunt.state.kats.values()]
    number = max((kat.id for kat in others), default=-1) + 1
    name = name or new_name({kat.name for kat in others}, hunt.dice)
    return KatArrived(number, name, smart, at, breed)


def send_help(hunt: Hunt, count: int, near: Square | None = None) -> Events:
    """More Kats, out of the dark, who know where he is. They may come from around a square."""
    state = hunt.state
    ring = Area.around(near, 3) if near else Area.around(state.hunter, FURTHEST)
    ring -= Area.around(state.hunter, NEAREST - 1)
    for _ in range(min(count, MOST_LOOSE - len(state.kats))):
        if squares := list((free_squares(state) & ring) - state.lit):
            kat = arrival(hunt, hunt.dice.pick(squares), hunt.dice.chance(SMART_HELP_PERCENT))
            yield kat
            yield HeadingChanged(kat.id, state.hunter)
