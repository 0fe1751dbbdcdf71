"""The kinds of ground, and a town as a map of their letters."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from kats_and_dogs.kats.engine.area import Area
from kats_and_dogs.kats.engine.grid import Square

UNSEEN = " "
STREET, GRASS = ".", ","
ROOF, WALL, DOOR = "^", "#", "+"
TREE, BIN, FENCE, POND = "T", "B", "=", "~"
GRAVEL, PIER, LOW_FENCE, BOX, LAMP, STALL, CRATE = ":", "_", "-", "X", "L", "M", "C"


class Terrain(NamedTuple):
    name: str
    about: str
    walkable: bool = False
    blocks_light: bool = False
    kats_only: bool = False


_HOUSE = "It stops you and your torch, but not a purr."
TERRAIN = {
    STREET: Terrain("the street", "Anyone can walk here.", walkable=True),
    GRASS: Terrain("grass", "Anyone can walk here, whatever the signs say.", walkable=True),
    ROOF: Terrain("a house", _HOUSE, blocks_light=True),
    WALL: Terrain("a house", _HOUSE, blocks_light=True),
    DOOR: Terrain("a locked door", "They are hiding with their tuna.", blocks_light=True),
    TREE: Terrain("a tree", "It blocks the way and the light.", blocks_light=True),
    BIN: Terrain("a bin", "Licked clean. It blocks the way, but not the light."),
    FENCE: Terrain("a railing", "Nobody can cross it, but you can see through."),
    POND: Terrain("water", "Neither of you is going in there."),
    GRAVEL: Terrain("gravel", "It crunches, and Kats come to see.", walkable=True),
    PIER: Terrain("a pier", "Anyone can walk here.", walkable=True),
    LOW_FENCE: Terrain("a low fence", "Kats cross it, and you cannot.", kats_only=True),
    BOX: Terrain("a cardboard box", "Each Kat that passes must sit in it, once.", kats_only=True),
    LAMP: Terrain("a street lamp", "You can see into its light from far away."),
    STALL: Terrain("a fish stall", "Sold out. It blocks the way, but not the light."),
    CRATE: Terrain("a crate", "It blocks the way and the light.", blocks_light=True),
}
WALKABLE = "".join(letter for letter, kind in TERRAIN.items() if kind.walkable)
PROWLABLE = WALKABLE + "".join(letter for letter, kind in TERRAIN.items() if kind.kats_only)
OPAQUE = "".join(letter for letter, kind in TERRAIN.items() if kind.blocks_light)


class Town:
    def __init__(self, ground: Sequence[str]) -> None:
        self.ground = tuple(ground)
        self.width, self.height = len(ground[0]), len(ground)
        self.whole = Area.box(self.width, self.height)
        self.open = Area.where(ground, WALKABLE)
        self.opaque = Area.where(ground, OPAQUE)
        self.prowlable = Area.where(ground, PROWLABLE)
        self._exits: dict[Square, list[Square]] = {}

    @cached_property
    def boxes(self) -> Area:
        return Area.where(self.ground, BOX)

    @cached_property
    def lamps(self) -> list[Square]:
        return list(Area.where(self.ground, LAMP))

    def holds(self, square: Square) -> bool:
        return 0 <= square[0] < self.width and 0 <= square[1] < self.height

    def exits(self, square: Square) -> list[Square]:
        """Where a Kat can step from here. A diagonal step needs only its target free."""
        if square not in self._exits:
            self._exits[square] = self.prowlable.next_to(square)
        return self._exits[square]
