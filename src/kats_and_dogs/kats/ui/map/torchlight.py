"""The light on each lit square: the torch's pool, the shadows in it, and the lamps' pools."""

from collections import defaultdict
from typing import NamedTuple

from kats_and_dogs.kats.content.terrain import Lamp, Tombstone
from kats_and_dogs.kats.engine.area import Area
from kats_and_dogs.kats.engine.grid import Square, distance
from kats_and_dogs.kats.engine.terrain import BIN
from kats_and_dogs.kats.ui.map import light
from kats_and_dogs.kats.ui.map.camera import Point
from kats_and_dogs.kats.ui.map.light import Patch
from kats_and_dogs.kats.ui.map.tiles import Look

# Half the width of a thing that casts a shadow, in squares.
TALL_GIRTH, LOW_GIRTHS = 0.55, {BIN: 0.28, Tombstone.key: 0.28}


class Torch(NamedTuple):
    lit: Area
    radius: int
    hunter: Square
    flame: Point  # which during a step is between two squares
    flicker: int  # which of `light.FLICKERS`

    def patches(self, look: Look, ground: tuple[str, ...]) -> dict[Square, Patch]:
        scale, (flame_x, flame_y) = look.scale, self.flame
        lit = {(x, y): ground[y][x] for x, y in self.lit}
        reach = (self.radius + 0.6) * light.FLICKERS[self.flicker]
        patches = {(x, y): light.glow(x - flame_x, y - flame_y, reach, scale) for x, y in lit}
        if look.has_sprites:
            for square, shadow in self._shadows(look, lit).items():
                patches[square] = light.in_shadow(patches[square], shadow)
        for x, y in [square for square, letter in lit.items() if letter == Lamp.key]:
            for square in Area.around((x, y), Lamp.radius) & self.lit:
                lamplight = light.glow(square[0] - x, square[1] - y, light.LAMP_REACH, scale)
                patches[square] = light.together(patches[square], lamplight)
        return patches

    def _shadows(self, look: Look, lit: dict[Square, str]) -> dict[Square, int]:
        """They fall only on the ground: the tall things themselves stand above them."""
        (his_x, his_y), terrain = self.hunter, look.legend.terrain
        tall = {square for square, letter in lit.items() if terrain[letter].blocks_light}
        shadows = defaultdict[Square, int](int)
        for (x, y), letter in lit.items():
            girth = TALL_GIRTH if (x, y) in tall else LOW_GIRTHS.get(letter)
            if girth and 0 < distance((x, y), self.hunter) <= self.radius:
                cast = light.shadows_of(x - his_x, y - his_y, girth, self.radius, look.scale)
                for (across, down), pixels in cast.items():
                    if (square := (his_x + across, his_y + down)) in lit and square not in tall:
                        shadows[square] |= pixels
        return shadows
