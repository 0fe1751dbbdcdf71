"""The kinds of ground, and a town as a map of their letters."""

from collections.abc import Sequence
from typing import NamedTuple

from kats_and_dogs.kats.engine.area import Area
from kats_and_dogs.kats.engine.grid import Square

UNSEEN = " "
STREET, GRASS = ".", ","
ROOF, WALL, DOOR = "^", "#", "+"
TREE, BIN, FENCE, POND = "T", "B", "=", "~"


class Terrain(NamedTuple):
    name: str
    about: str
    walkable: bool = False
    blocks_light: bool = False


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
}
WALKABLE = "".join(letter for letter, kind in TERRAIN.items() if kind.walkable)
OPAQUE = "".join(letter for letter, kind in TERRAIN.items() if kind.blocks_light)


class Town:
    def __init__(self, ground: Sequence[str]) -> None:
        self.ground = tuple(ground)
        self.width, self.height = len(ground[0]), len(ground)
        self.whole = Area.box(self.width, self.height)
        self.open = Area.where(ground, WALKABLE)
        self.opaque = Area.where(ground, OPAQUE)
        self._exits: dict[Square, list[Square]] = {}

    def holds(self, square: Square) -> bool:
        return 0 <= square[0] < self.width and 0 <= square[1] < self.height

    def exits(self, square: Square) -> list[Square]:
        """The open squares next to this one. A diagonal step needs only its target free."""
        if square not in self._exits:
            self._exits[square] = self.open.next_to(square)
        return self._exits[square]
