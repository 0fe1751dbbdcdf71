"""The ground: first all that he remembers, by moonlight or daylight; then the lit squares."""

from functools import lru_cache
from typing import NamedTuple

from kats_and_dogs.kats.content.districts import district_of
from kats_and_dogs.kats.content.terrain import Lamp
from kats_and_dogs.kats.content.view import View
from kats_and_dogs.kats.engine.terrain import UNSEEN
from kats_and_dogs.kats.ui.map import light, mist
from kats_and_dogs.kats.ui.map.camera import Camera, Point
from kats_and_dogs.kats.ui.map.tiles import Look, picture_of, tile
from kats_and_dogs.kats.ui.map.torchlight import Torch
from kats_and_dogs.term.canvas import Canvas
from kats_and_dogs.term.pixels import Cells
from kats_and_dogs.term.style import TEXT

Ground = tuple[str, ...]  # rows of letters
# The corners of the middle one of nine squares, and the other three squares that touch each.
CORNERS = {(0, 0): (0, 1, 3), (1, 0): (1, 2, 5), (0, 1): (3, 6, 7), (1, 1): (5, 7, 8)}


class Row(NamedTuple):
    """Of the window's squares."""

    pictures: list[str]
    lines: list[Cells]


def draw_ground(canvas: Canvas, camera: Camera, view: View, flicker: int, flame: Point) -> None:
    """`flame` is where the hunter is, which during a step is between two squares."""
    rect, district = camera.rect, _district(view.town)
    look = Look(view.legend, district, camera.scale, canvas.has_pixels, canvas.is_true_colour)
    torch = Torch(view.lit, view.rules.torch, view.hunter, flame, flicker % len(light.FLICKERS))
    lines = _window(look, camera, view.ground, None if view.daylight else torch)
    across = slice(rect.x, rect.right)
    for y, (cells, styles) in enumerate(lines, rect.y):
        canvas.cells[y][across], canvas.styles[y][across] = cells, styles


@lru_cache(maxsize=8)
def _district(town: str) -> str:
    return district.key if (district := district_of(town)) else ""


@lru_cache(maxsize=len(light.FLICKERS))  # while he stands still, these are all that there is to see
def _window(look: Look, camera: Camera, ground: Ground, torch: Torch | None) -> list[Cells]:
    """With no torch it is day."""
    (_, left, top, scale, _), columns = camera, camera.columns
    rows = _remembered(look, light.MOON if torch else light.DAY, camera, ground)
    lines = [(cells.copy(), styles.copy()) for row in rows for cells, styles in row.lines]
    for (x, y), patch in torch.patches(look, ground).items() if torch else ():
        if 0 <= y - top < len(rows) and 0 <= x - left < columns:
            across = slice(2 * scale * (x - left), 2 * scale * (x - left + 1))
            lit = tile(look, rows[y - top].pictures[x - left], patch)
            for line, (cells, styles) in enumerate(lit, scale * (y - top)):
                lines[line][0][across], lines[line][1][across] = cells, styles
    return lines


@lru_cache(maxsize=2)  # most steps show him no new ground
def _remembered(look: Look, sky: int, camera: Camera, ground: Ground) -> list[Row]:
    blank, across = UNSEEN * len(ground[0]), range(camera.left, camera.left + camera.columns)
    padded, down = (blank, *ground, blank), range(camera.top, camera.top + camera.rows)
    return [_row(look, sky, padded[y : y + 3], y, across) for y in down]


@lru_cache(maxsize=256)
def _row(look: Look, sky: int, letters: Ground, y: int, columns: range) -> Row:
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
    corners = [mist.cloud(x + across, y + down) for across, down in CORNERS]
    if nine.strip(UNSEEN):
        is_open = [letter != UNSEEN and look.legend.terrain[letter].walkable for letter in nine]
        for corner, squares in enumerate(CORNERS.values()):
            if any(is_open[n] for n in squares):
                corners[corner] = mist.THICKEST
    return mist.tile(tuple(corners), look.scale, look.is_true_colour)


@lru_cache(maxsize=4096)
def _variety(x: int, y: int) -> int:
    """A number that looks random, and is odd or even like a chessboard."""
    return (x + y) % 2 + (x * x * 7 + y * y * 13 + x * y * 5) // 3 % 30 * 2
