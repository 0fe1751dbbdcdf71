"""Kats must see or hear the hunter to know where he is, and he can hear them."""

from kats_and_dogs.kats.content.hooks import Hunt
from kats_and_dogs.kats.content.noise import HeadingChanged
from kats_and_dogs.kats.content.state import Kat, State
from kats_and_dogs.kats.engine import minds
from kats_and_dogs.kats.engine.cues import Cue, Percept
from kats_and_dogs.kats.engine.events import Event, Events, check_inside
from kats_and_dogs.kats.engine.grid import Square, distance
from kats_and_dogs.kats.engine.sight import in_sight

HEARD_PAWS = Cue("hint", ["You hear paws in the dark."], is_minor=True)
BEAT = 32  # squares each way that a Kat prowls. Ways across a huge town are slow to find.


def sees_hunter(hunt: Hunt, kat: Kat) -> bool:
    hunter, opaque = hunt.state.hunter, hunt.state.town.opaque
    return distance(kat.at, hunter) <= hunt.rules.kat_sight and in_sight(kat.at, hunter, opaque)


def _along_its_beat(hunt: Hunt, place: int, side: int) -> int:
    first = max(0, min(place - BEAT // 2, side - BEAT))
    return first + hunt.dice.below(min(side, BEAT))


def search(hunt: Hunt, kat: Kat) -> Events:
    """Hunt him if it can, or make for where it saw or heard him, or else wander."""
    hunter, is_thinking = hunt.state.hunter, minds.is_thinking(hunt, kat)
    if is_thinking and kat.heading_for != hunter and sees_hunter(hunt, kat):
        yield HeadingChanged(kat.id, hunter)
    quarry = kat.heading_for
    if is_thinking and quarry == hunter:
        yield from minds.smart_action(hunt, kat)
    elif not quarry or distance(kat.at, quarry) <= 1:
        if quarry or kat.smart:
            yield HeadingChanged(kat.id, _somewhere_to_prowl(hunt, kat) if kat.smart else None)
        yield from minds.stupid_action(hunt, kat)
    elif hunt.dice.chance(hunt.rules.wander_percent):
        yield from minds.step_towards(hunt, kat, quarry)
    else:
        yield from minds.attack_anyway(hunt, kat)


def _somewhere_to_prowl(hunt: Hunt, kat: Kat) -> Square | None:
    town, (x, y) = hunt.state.town, kat.at
    square = _along_its_beat(hunt, x, town.width), _along_its_beat(hunt, y, town.height)
    return square if square in town.open else None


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
    is_deaf = state.wearing == "earmuffs" and rules.earmuffs_deafen
    near = [kat.at for kat in moved if distance(kat.at, state.hunter) <= rules.paws_carry]
    # Sorted, or their order would say which Kat is which.
    heard = () if is_deaf else sorted(square for square in near if square not in state.lit)
    if heard or state.paws:
        yield PawsHeard(tuple(heard))
