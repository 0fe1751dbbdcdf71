"""A town: its map, and what follows from the map."""

from collections.abc import Sequence
from functools import cache, lru_cache

from kats_and_dogs.kats.engine.area import Area, Routes
from kats_and_dogs.kats.engine.grid import Square
from kats_and_dogs.kats.engine.terrain import Terrain, Terrains, where


class Town:
    def __init__(self, ground: Sequence[str], terrain: Terrains) -> None:
        self.ground, self._terrain = tuple(ground), terrain
        self.width, self.height = len(ground[0]), len(ground)
        self.whole = Area.box(self.width, self.height)
        self.open = where(ground, terrain, lambda kind: kind.walkable)
        self.prowlable = where(ground, terrain, lambda kind: kind.prowlable)
        self.opaque = where(ground, terrain, lambda kind: kind.blocks_light)
        # The map never changes, so each of these is worked out once.
        self.squares_of = cache(self._squares_of)
        self.exits = cache(self.prowlable.next_to)
        self.routes_to = lru_cache(maxsize=16)(self._routes_to)

    def holds(self, square: Square) -> bool:
        return 0 <= square[0] < self.width and 0 <= square[1] < self.height

    def terrain_at(self, square: Square) -> Terrain:
        return self._terrain[self.ground[square[1]][square[0]]]

    def _squares_of(self, letter: str) -> Area:
        return Area.where(self.ground, letter)

    def _routes_to(self, goal: Square) -> Routes:
        """For Kats."""
        return Routes(Area.of([goal]), self.prowlable)
