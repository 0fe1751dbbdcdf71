"""What a Kat could do to the hunter on its next turn, judged only by what he knows.

The panel, the overlay, plain mode and the bots all ask this, so they cannot disagree.
"""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from kats_and_dogs.kats.content.rules import Rules
from kats_and_dogs.kats.engine.area import Area
from kats_and_dogs.kats.engine.grid import Square
from kats_and_dogs.kats.engine.terrain import UNSEEN, Terrains, where

NOWHERE = Area()
TURNS_AHEAD = 2  # the Kats' next turn, and the one that they get if he is stunned


class KnownGround:
    """The remembered map. Ground that he has not seen might be open, so it counts as open."""

    def __init__(self, ground: Sequence[str], terrain: Terrains) -> None:
        self.unseen = Area.where(ground, UNSEEN)
        self.walkable = where(ground, terrain, lambda kind: kind.walkable)
        self.maybe_walkable = self.walkable | self.unseen
        self.prowlable = where(ground, terrain, lambda kind: kind.prowlable) | self.unseen
        self.opaque = where(ground, terrain, lambda kind: kind.blocks_light)
        slow = [kind for kind in terrain.values() if kind.cost > 1 and kind.prowlable]
        self._slow = [(kind.cost, Area.where(ground, kind.key)) for kind in slow]

    def stands(self, start: Square, actions: int) -> list[Area]:
        """Where a Kat could be after spending 0, 1, 2... of so many actions on walking."""
        quick = self.prowlable
        for _, slow in self._slow:
            quick -= slow
        reached = [Area.of([start])]
        for spent in range(1, actions):
            further = reached[-1] | reached[-1].grown() & quick
            for cost, slow in self._slow:
                if cost <= spent:
                    further |= reached[spent - cost].grown() & slow
            reached.append(further)
        return reached


class Threat(Struct, frozen=True):
    """Where one Kat's attacks could reach."""

    actions: int = 0  # a turn
    # The squares in range of each attack, once it has spent 0, 1, 2... actions on getting nearer.
    stares: Sequence[Area] = ()
    purrs: Sequence[Area] = ()
    trick: str = ""  # a word for how it gets at the squares `by_trick`
    by_trick: Area = NOWHERE
    is_wound_up: bool = False  # so it is coming whatever the Kat's brains
    nuisance: float = 0  # for bots: what a trick that is no attack is likely to cost, in cans

    @staticmethod
    def on_foot(at: Square, actions: int, ground: KnownGround, rules: Rules) -> "Threat":
        stands = ground.stands(at, actions * TURNS_AHEAD)
        stares = [area.grown(rules.eyes.reach) for area in stands]
        return Threat(actions, stares, [area.grown(rules.purr.reach) for area in stands[:actions]])

    def after_a_free_step(self) -> "Threat":
        stares, purrs = ([area.grown() for area in areas] for areas in (self.stares, self.purrs))
        return replace(self, stares=stares, purrs=purrs)

    @property
    def stare_zone(self) -> Area:
        return self._zone(self.stares)

    @property
    def purr_zone(self) -> Area:
        return self._zone(self.purrs)

    def stares_at(self, square: Square, turns: int = 1) -> int:
        """The most times that it could stare at him there."""
        return self._count(self.stares, square, self.actions * turns)

    def purrs_at(self, square: Square) -> int:
        return self._count(self.purrs, square, self.actions)

    def _zone(self, ranges: Sequence[Area]) -> Area:
        return ranges[self.actions - 1] if ranges else Area()  # its last action is the attack

    def _count(self, ranges: Sequence[Area], square: Square, actions: int) -> int:
        for spent, area in enumerate(ranges[:actions]):
            if square in area:
                return actions - spent
        return 0


NO_THREAT = Threat()
