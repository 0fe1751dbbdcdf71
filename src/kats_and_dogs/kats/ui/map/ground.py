"""The ground: first all that he remembers, by moonlight or daylight; then the lit squares."""

from collections import defaultdict
from functools import lru_cache

from kats_and_dogs.kats.content.districts import district_of
from kats_and_dogs.kats.content.terrain import Lamp, Tombstone
from kats_and_dogs.kats.content.view import View
from kats_and_dogs.kats.engine.grid import Square
from kats_and_dogs.kats.engine.terrain import BIN, UNSEEN
from kats_and_dogs.kats.ui.map import light
from kats_and_dogs.kats.ui.map.camera import Camera, Point
from kats_and_dogs.kats.ui.map.light import Patch
from kats_and_dogs.kats.ui.map.tiles import Cells, Look, picture_of, tile, unseen_picture
from kats_and_dogs.term.canvas import Canvas

# Half the width of a thing that casts a shadow, in squares.
TALL_GIRTH, LOW_GIRTHS = 0.55, {BIN: 0.28, Tombstone.key: 0.28}


def draw_ground(canvas: Canvas, camera: Camera, view: View, flicker: int, torch: Point) -> None:
    """`torch` is where the hunter is, which during a step is between two squares."""
    rect, left, top, scale, _ = camera
    look = Look(view.legend, _district(view.town), scale, canvas.has_pixels, canvas.is_true_colour)
    sky = light.DAY if view.daylight else light.MOON
    columns, rows = camera.columns, camera.rows
    pictures, lines = _remembered(look, sky, view.ground, left, top, columns, rows)
    across = slice(rect.x, rect.right)
    for line, (cells, styles) in enumerate(lines, rect.y):
        canvas.cells[line][across], canvas.styles[line][across] = cells, styles
    if view.daylight:
        return
    side = 2 * scale
    for (x, y), patch in _torchlight(view, look, flicker, torch).items():
        if y in pictures and 0 <= x - left < columns:
            start, line = rect.x + side * (x - left), rect.y + scale * (y - top)
            for cells, styles in tile(look, pictures[y][x - left], patch):
                canvas.cells[line][start : start + side] = cells
                canvas.styles[line][start : start + side] = styles
                line += 1


@lru_cache(maxsize=8)
def _district(town: str) -> str:
    return district.key if (district := district_of(town)) else ""


@lru_cache(maxsize=2)  # most actions show him no new ground
def _remembered(
    look: Look, sky: int, ground: tuple[str, ...], left: int, top: int, columns: int, rows: int
) -> tuple[dict[int, tuple[str, ...]], list[Cells]]:
    """The pictures in each row of the window's squares, and its lines of cells."""
    blank, pictures, lines = UNSEEN * len(ground[0]), {}, []
    padded, across = (blank, *ground, blank), range(left, left + columns)
    for y in range(top, top + rows):
        pictures[y] = _row_of_pictures(look, padded[y], ground[y], padded[y + 2], y, across)
        letters = (UNSEEN + ground[y])[left : left + columns + 1]
        lines += _under_the_sky(look, sky, letters, pictures[y])
    return pictures, lines


@lru_cache(maxsize=256)
def _row_of_pictures(
    look: Look, above: str, row: str, below: str, y: int, columns: range
) -> tuple[str, ...]:
    padded = UNSEEN + row + UNSEEN
    return tuple(
        picture_of(look, row[x], above[x] + padded[x : x + 3 : 2] + below[x], _variety(x, y))
        if row[x] != UNSEEN
        else unseen_picture(look, above[x] + padded[x : x + 3 : 2] + below[x])
        for x in columns
    )


@lru_cache(maxsize=4096)
def _variety(x: int, y: int) -> int:
    """A number that looks random, and is odd or even like a chessboard."""
    return (x + y) % 2 + (x * x * 7 + y * y * 13 + x * y * 5) // 3 % 30 * 2


@lru_cache(maxsize=256)
def _under_the_sky(look: Look, sky: int, letters: str, pictures: tuple[str, ...]) -> list[Cells]:
    """A row of squares. `letters` begins one square further west, whose shadow may fall here."""
    lines: list[Cells] = [([], []) for _ in range(look.scale)]
    for x, picture in enumerate(pictures):
        drawn = _sky_tile(look, sky, letters[x : x + 2], picture)
        for (cells, styles), (more_cells, more_styles) in zip(lines, drawn, strict=True):
            cells += more_cells
            styles += more_styles
    return lines


@lru_cache(maxsize=2048)
def _sky_tile(look: Look, sky: int, letters: str, picture: str) -> list[Cells]:
    west, here = (
        letter != UNSEEN and look.legend.terrain[letter].blocks_light for letter in letters
    )
    return tile(
        look, picture, light.sky(sky, west and not here, letters[1] == Lamp.key, look.scale)
    )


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
