"""The mist over squares that he has not seen. It is palest where open ground runs on under it."""

from functools import cache, lru_cache
from math import sin

from kats_and_dogs.term.colour import BLACK, Colour, mix
from kats_and_dogs.term.pixels import Cells, cells_of
from kats_and_dogs.term.xterm_colours import grey, rgb

PALEST, THICKEST = (23, 26, 48), 8  # its colour at that depth
CLOUD_DEPTH = 4  # the most that it reaches away from open ground


@lru_cache(maxsize=8192)
def cloud(x: int, y: int) -> int:
    """Its depth at a square's top left corner. It lies in long banks, which wander."""
    drift = sin(y * 1.3 + 1.7 * sin(x * 0.37)) + sin(x * 0.5 + 2 * sin(y * 0.45 + 1))
    return round((drift + 2) / 4 * CLOUD_DEPTH)


@cache
def _colour(depth: int, is_true_colour: bool) -> Colour:
    """The greys are too few for clouds, and a pale one would pass for grass."""
    if is_true_colour:
        return mix(BLACK, PALEST, depth / THICKEST)
    return grey(BLACK) if depth <= CLOUD_DEPTH else rgb(233)


@lru_cache(maxsize=1024)
def tile(corners: tuple[int, ...], scale: int, is_true_colour: bool) -> list[Cells]:
    """A square with these depths at its corners, in reading order."""
    top_left, top_right, bottom_left, bottom_right = corners
    steps, rows = [(n + 0.5) / (2 * scale) for n in range(2 * scale)], []
    for down in steps if scale > 1 else (0.5, 0.5):  # among characters, half blocks mean roofs
        left = top_left + (bottom_left - top_left) * down
        right = top_right + (bottom_right - top_right) * down
        rows.append([_colour(round(left + (right - left) * x), is_true_colour) for x in steps])
    return list(map(cells_of, rows[::2], rows[1::2]))
