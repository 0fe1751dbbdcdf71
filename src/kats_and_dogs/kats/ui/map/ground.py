"""The ground: first all that he remembers, by moonlight or daylight; then the lit squares."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from kats_and_dogs.kats.content.districts import district_of
from kats_and_dogs.kats.content.terrain import Lamp, Tombstone
from kats_and_dogs.kats.content.view import View
from kats_and_dogs.kats.engine.grid import Square
from kats_and_dogs.kats.engine.terrain import BIN, UNSEEN
from kats_and_dogs.kats.ui.map import light, mist
from kats_and_dogs.kats.ui.map.camera import Camera, Point
from kats_and_dogs.kats.ui.map.light import Patch
from kats_and_dogs.kats.ui.map.tiles import Look, picture_of, tile
from kats_and_dogs.term.canvas import Canvas
from kats_and_dogs.term.pixels import Cells
from kats_and_dogs.term.style import TEXT

# Half the width of a thing that casts a shadow, in squares.
TALL_GIRTH, LOW_GIRTHS = 0.55, {BIN: 0.28, Tombstone.key: 0.28}


class Row(NamedTuple):
    """Of the window's squares."""

    pictures: list[str]
    lines: list[Cells]


def draw_ground(canvas: Canvas, camera: Camera, view: View, flicker: int, torch: Point) -> None:
    """`torch` is where the hunter is, which during a step is between two squares."""
    rect, left, top, scale, _ = camera
    look = Look(view.legend, _district(view.town), scale, canvas.has_pixels, canvas.is_true_colour)
    sky = light.DAY if view.daylight else light.MOON
    columns = camera.columns
    rows = _remembered(look, sky, view.ground, left, top, columns, camera.rows)
    across, line = slice(rect.x, rect.right), rect.y
    for row in rows:
        for cells, styles in row.lines:
            canvas.cells[line][across], canvas.styles[line][across] = cells, styles
            line += 1
    if view.daylight:
        return
    side = 2 * scale
    for (x, y), patch in _torchlight(view, look, flicker, torch).items():
        if 0 <= y - top < len(rows) and 0 <= x - left < columns:
            start, line = rect.x + side * (x - left), rect.y + scale * (y - top)
            for cells, styles in tile(look, rows[y - top].pictures[x - left], patch):
                canvas.cells[line][start : start + side] = cells
                canvas.styles[line][start : start + side] = styles
                line += 1


@lru_cache(maxsize=8)
def _district(town: str) -> str:
    return district.key if (district := district_of(town)) else ""


@lru_cache(maxsize=2)  # most actions show him no new ground
def _remembered(
    look: Look, sky: int, ground: tuple[str, ...], left: int, top: int, columns: int, rows: int
) -> list[Row]:
    blank, across = UNSEEN * len(ground[0]), range(left, left + columns)
    padded = (blank, *ground, blank)
    return [_row(look, sky, padded[y : y + 3], y, across) for y in range(top, top + rows)]


@lru_cache(maxsize=256)
def _row(look: Look, sky: int, letters: tuple[str, ...], y: int, columns: range) -> Row:
    """`letters` are those of the row above, this row, and the row below."""
    above, row, below = (UNSEEN + line + UNSEEN for line in letters)
    squares = [
        _square(look, sky, above[x : x + 3] + row[x : x + 3] + below[x : x + 3], x, y)
        for x in columns
    ]
    lines: list[Cells] = [([], []) for _ in range(look.scale)]
    for line, (cells, styles) in enumerate(lines):
        for _, drawn in squares:
            cells += drawn[line][0]
            styles += drawn[line][1]
    return Row([picture for picture, _ in squares], lines)


@lru_cache(maxsize=4096)
def _square(look: Look, sky: int, nine: str, x: int, y: int) -> tuple[str, list[Cells]]:
    """The picture and the cells of the square in the middle of three by three letters."""
    letter, west = nine[4], nine[3]
    if letter == UNSEEN:
        return letter, _unseen(look, nine, x, y)
    picture, terrain = picture_of(look, letter, nine[1::2], _variety(x, y)), look.legend.terrain
    is_shaded = west != UNSEEN and terrain[west].blocks_light and not terrain[letter].blocks_light
    return picture, tile(look, picture, light.sky(sky, is_shaded, letter == Lamp.key, look.scale))


def _unseen(look: Look, nine: str, x: int, y: int) -> list[Cells]:
    if not look.has_pixels:
        return [([" "] * 2 * look.scale, [TEXT] * 2 * look.scale)] * look.scale

    def depth(across: int, down: int) -> int:
        first = 3 * down + across
        touching = nine[first : first + 2] + nine[first + 3 : first + 5]
        if any(look.legend.terrain[seen].walkable for seen in touching.replace(UNSEEN, "")):
            return mist.THICKEST
        return mist.cloud(x + across, y + down) if look.is_true_colour else 0

    corners = depth(0, 0), depth(1, 0), depth(0, 1), depth(1, 1)
    return mist.tile(corners, look.scale, look.is_true_colour)


@lru_cache(maxsize=4096)
def _variety(x: int, y: int) -> int:
    """A number that looks random, and is odd or even like a chessboard."""
    return (x + y) % 2 + (x * x * 7 + y * y * 13 + x * y * 5) // 3 % 30 * 2


def _torchlight(view: View, look: Look, flicker: int, torch: Point) -> dict[Square, Patch]:
    scale, ground, (torch_x, torch_y) = look.scale, view.ground, torch
    lit = {(x, y): ground[y][x] for x, y in view.lit}
    reach = (view.rules.torch + 0.6) * light.FLICKERS[flicker % len(light.FLICKERS)]
    patches = {(x, y): light.glow(x - torch_x, y - torch_y, reach, scale) for x, y in lit}
    if look.has_sprites:
        for square, shadow in _shadows(view, lit, scale).items():
            patches[square] = light.in_shadow(patches[square], shadow)
    near = range(-Lamp.radius, Lamp.radius + 1)
    for x, y in [square for square, letter in lit.items() if letter == Lamp.key]:
        for across in near:
            for down in near:
                if (square := (x + across, y + down)) in patches:
                    lamplight = light.glow(across, down, light.LAMP_REACH, scale)
                    patches[square] = light.together(patches[square], lamplight)
    return patches


def _shadows(view: View, lit: dict[Square, str], scale: int) -> dict[Square, int]:
    """They fall only on the ground: the tall things themselves stand above them."""
    (his_x, his_y), torch, terrain = view.hunter, view.rules.torch, view.legend.terrain
    tall = {square for square, letter in lit.items() if terrain[letter].blocks_light}
    shadows = defaultdict[Square, int](int)
    for (x, y), letter in lit.items():
        girth = TALL_GIRTH if (x, y) in tall else LOW_GIRTHS.get(letter)
        if girth and 0 < max(abs(x - his_x), abs(y - his_y)) <= torch:
            cast = light.shadows_of(x - his_x, y - his_y, girth, torch, scale)
            for (across, down), pixels in cast.items():
                if (square := (his_x + across, his_y + down)) in lit and square not in tall:
                    shadows[square] |= pixels
    return shadows
