"""Kats must see or hear the hunter to know where he is, and he can hear them."""

from kats_and_dogs.kats.content.hooks import Hunt
from kats_and_dogs.kats.content.state import Kat, State
from kats_and_dogs.kats.engine.cues import Cue, Percept
from kats_and_dogs.kats.engine.events import Event, Events, check_inside
from kats_and_dogs.kats.engine.grid import Square, distance
from kats_and_dogs.kats.engine.sight import in_sight

HEARD_PAWS = Cue("hint", ["You hear paws in the dark."], is_minor=True)


def sees_hunter(hunt: Hunt, kat: Kat) -> bool:
    hunter, opaque = hunt.state.hunter, hunt.state.town.opaque
    return distance(kat.at, hunter) <= hunt.rules.kat_sight and in_sight(kat.at, hunter, opaque)


class PawsHeard(Event, frozen=True):
    """These replace the squares where he last heard paws."""

    squares: tuple[Square, ...]

    def check(self, state: State) -> None:
        check_inside(state, *self.squares)

    def percept(self, state: State) -> Percept | None:
        is_news = self.squares and not state.paws
        return Percept(HEARD_PAWS) if is_news else None

    def apply(self, state: State) -> None:
        state.paws = self.squares


def listen_for_paws(hunt: Hunt, moved: list[Kat]) -> Events:
    state, rules = hunt.state, hunt.rules
    near = [kat.at for kat in moved if distance(kat.at, state.hunter) <= rules.paws_carry]
    # Sorted, or their order would say which Kat is which.
    heard = sorted(square for square in near if square not in state.lit)
    if heard or state.paws:
        yield PawsHeard(tuple(heard))
