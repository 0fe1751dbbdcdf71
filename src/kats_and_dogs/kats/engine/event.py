"""What every event has, and the pieces that their checks and percepts are made from."""

from collections.abc import Iterable
from dataclasses import dataclass

from kats_and_dogs.core.errors import UserError
from kats_and_dogs.kats.engine import cues
from kats_and_dogs.kats.engine.grid import Square, bearing
from kats_and_dogs.kats.engine.percepts import Cue, Percept
from kats_and_dogs.kats.engine.state import MOGGY, Kat, State


@dataclass(frozen=True)
class Event:
    """An outcome. Recordings store it by name and in field order: see docs/recordings.md.

    A subclass that adds no field needs no decorator of its own.
    """

    def check(self, state: State) -> None:
        """Raise `UserError` if applying this would break the state. The rules are not asked."""

    def percept(self, state: State) -> Percept | None:
        """What the hunter notices, asked just before `apply`. What it leaves out stays secret."""
        return None

    def apply(self, state: State) -> None:
        """Carry out what this says, and decide nothing."""


Events = Iterable[Event]


@dataclass(frozen=True)
class KatEvent(Event):
    """Something that a loose Kat does, or has done to it."""

    kat: int

    def check(self, state: State) -> None:
        if self.kat not in state.kats:
            raise UserError(f"there is no Kat number {self.kat} loose")

    def if_seen(self, state: State, cue: Cue, detail: str = "") -> Percept | None:
        kat = state.kats[self.kat]
        return Percept(cue, kat.name, kat.at, detail, kat.breed) if kat.at in state.lit else None

    def heard(self, state: State, cue: Cue) -> Percept:
        """A noise that carries from the dark, where it gives a direction and no more."""
        way = bearing(state.hunter, state.kats[self.kat].at)
        return self.if_seen(state, cue, way) or Percept(cue, detail=way)


def check_inside(state: State, *squares: Square) -> None:
    for square in squares:
        if not state.town.holds(square):
            raise UserError(f"the square {list(square)} is off the map")


def check_free(state: State, square: Square) -> None:
    """Whether its terrain can be stood on is a rule, which may have changed."""
    check_inside(state, square)
    if square in state.kat_at or square == state.hunter:
        raise UserError(f"the square {list(square)} is not free")


def is_new_breed(state: State, kat: Kat) -> bool:
    return kat.breed != MOGGY and kat.breed not in state.met


def first_sight(state: State, kat: Kat, at: Square) -> Percept:
    if is_new_breed(state, kat):
        breed = state.legend.breeds[kat.breed]
        return Percept(
            cues.BREED_MET, kat.name, at, f"{breed.name}. {breed.trick} {breed.answer}", kat.breed
        )
    return Percept(cues.KAT_APPEARED, kat.name, at, breed=kat.breed)
