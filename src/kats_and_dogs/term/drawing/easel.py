"""The pixels of a drawing while it is being painted, and the light that falls on them."""

from math import hypot

from kats_and_dogs.term.colour import Colour, lit, mix
from kats_and_dogs.term.drawing.paints import PAINTS
from kats_and_dogs.term.drawing.shapes import Spots
from kats_and_dogs.term.pixels import Pixels
from kats_and_dogs.term.xterm_colours import rgb

SHADOW: Colour = (214, 202, 212)
CORNER_LIGHT: Colour = (150, 146, 170)  # in the corners of a ground
_SHADOWS_OF_256 = {rgb(paint.of_256): rgb(paint.shadow_of_256) for paint in PAINTS.values()}


class Easel:
    """With only 256 colours every paint is flat, because a smooth light would come out in rings."""

    def __init__(self, width: int, height: int, is_true_colour: bool) -> None:
        self.width, self.height, self.is_true_colour = width, height, is_true_colour
        self.pixels: Pixels = [[None] * width for _ in range(height)]

    def paint(self, spots: Spots, paint: str) -> None:
        colour = self._colour(paint)
        for x, y in self._visible(spots):
            self.pixels[y][x] = colour

    def shade(self, spots: Spots) -> None:
        for x, y in self._visible(spots):
            if colour := self.pixels[y][x]:
                flat = _SHADOWS_OF_256.get(colour, colour)
                self.pixels[y][x] = lit(colour, SHADOW) if self.is_true_colour else flat

    def ground(self, paint: str) -> None:
        """Cover everything, more darkly towards the corners."""
        colour = self._colour(paint)
        dark = lit(colour, CORNER_LIGHT) if self.is_true_colour else colour
        tones = [mix(colour, dark, step / 15) for step in range(16)]
        across = [((x + 0.5) / self.width - 0.5) ** 2 for x in range(self.width)]
        for y in range(self.height):
            down = ((y + 0.5) / self.height - 0.45) ** 2
            self.pixels[y] = [tones[min(15, int(30 * (down + far)))] for far in across]

    def glow(self, paint: str, middle: tuple[float, float], radius: float) -> None:
        if not self.is_true_colour:
            return
        for y, row in enumerate(self.pixels):
            for x, colour in enumerate(row):
                nearness = 1 - hypot(x + 0.5 - middle[0], y + 0.5 - middle[1]) / radius
                if colour and nearness > 0:
                    row[x] = mix(colour, PAINTS[paint].true, 0.8 * nearness**1.5)

    def _colour(self, paint: str) -> Colour:
        return PAINTS[paint].true if self.is_true_colour else rgb(PAINTS[paint].of_256)

    def _visible(self, spots: Spots) -> list[tuple[int, int]]:
        return [(x, y) for x, y in spots if 0 <= x < self.width and 0 <= y < self.height]
