"""The ground: by torchlight, in memory and by day, with whatever stirs in the dark.

Whatever blocks the way is solid or dense, and floor is one mark to a square, so that squares can be
counted. Light is bold, which is all that tells it from memory on a terminal with no colours.
"""

from functools import cache, lru_cache

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.kats.content.districts import Scenery, district_of
from kats_and_dogs.kats.content.legend import Legend
from kats_and_dogs.kats.content.view import View
from kats_and_dogs.kats.engine.terrain import UNSEEN, Roof, Terrain
from kats_and_dogs.kats.ui.map.camera import Camera
from kats_and_dogs.kats.ui.map.pictures import Picture, sheet
from kats_and_dogs.term.canvas import Canvas
from kats_and_dogs.term.colour import BLACK
from kats_and_dogs.term.palette import rgb
from kats_and_dogs.term.style import TEXT, Style

MEMORY, DAY = -1, -2  # besides the torch's levels, which count from 0 at his feet
# The pool is grey, since only the greys have steps fine enough. Where squares are large, a stipple
# of amber over the grey mixes the warm browns that the palette lacks.
POOL = (
    (98, 98, 98),
    (88, 88, 88),
    (78, 78, 78),
    (68, 68, 68),
    (58, 58, 58),
    (48, 48, 48),
    (38, 38, 38),
)
GLOW = (
    (255, 175, 0),
    (255, 175, 0),
    (215, 135, 0),
    (175, 95, 0),
    (175, 95, 0),
    (135, 95, 0),
    (135, 95, 0),
)
STIPPLE = str.maketrans({" ": "░", "'": "░", "·": "▒", ",": "▒"})  # a brighter mark to count by
DOTS = str.maketrans({" ": "·", "'": "·", "·": "+", ",": "+"})  # the same, where there are no tints
LAMPLIGHT, LAMPLIGHT_RIM = 5, 6
SMALL_POOL = (1, 1, 1, 4, 4, 4, 6)  # fewer bands, and so fewer bytes, where each is one row high
REMEMBERED_SOLID = (38, 38, 38)
SQUARES_PER_MOTE = 45


@lru_cache(maxsize=32)
def scenery_of(town: str) -> Scenery:
    return district.scenery if (district := district_of(town)) else Scenery()


@cache
def tile(terrain: Terrain, scale: int) -> Picture:
    small = (terrain.glyph,)
    return (
        small
        if scale == 1
        else sheet("ground").get((terrain.key, scale), (terrain.glyph * scale,) * scale)
    )


@cache
def style_of(terrain: Terrain, light: int, scenery: Scenery) -> Style:
    if light == DAY:
        return Style(rgb(terrain.by_day[0]), rgb(terrain.by_day[1]))
    if light == MEMORY:
        is_solid = terrain.paper is not None and not terrain.walkable
        return Style(rgb(scenery.memory), REMEMBERED_SOLID if is_solid else BLACK)
    if terrain.key == Roof.key:
        return Style(rgb(scenery.roof[0]), rgb(scenery.roof[1]), bold=True)
    return Style(
        rgb(terrain.ink), POOL[light] if terrain.paper is None else rgb(terrain.paper), bold=True
    )


@lru_cache(maxsize=256)
def _unlit_row(
    legend: Legend, letters: str, light: int, scale: int, scenery: Scenery
) -> list[tuple[list[str], list[Style]]]:
    lines: list[tuple[list[str], list[Style]]] = [([], []) for _ in range(scale)]
    for letter in letters:
        terrain, is_unseen = legend.terrain[letter], letter == UNSEEN
        for (cells, styles), row in zip(lines, tile(terrain, scale), strict=True):
            cells += " " * len(row) if is_unseen else row
            styles += [TEXT if is_unseen else style_of(terrain, light, scenery)] * len(row)
    return lines


def draw_ground(canvas: Canvas, camera: Camera, view: View, flicker: int) -> None:
    rect, left, top, scale = camera
    right, bottom, scenery = left + camera.columns, top + camera.rows, scenery_of(view.town)
    unlit, columns, line = DAY if view.daylight else MEMORY, slice(rect.x, rect.right), rect.y
    for y in range(top, bottom):
        for drawn in _unlit_row(view.legend, view.ground[y][left:right], unlit, scale, scenery):
            canvas.cells[line][columns], canvas.styles[line][columns] = drawn
            line += 1
    if view.daylight:
        return
    (hunter_x, hunter_y), side, terrain = view.hunter, 2 * scale, view.legend.terrain
    torch, rim = view.rules.torch, (view.lit.grown() - view.lit).grown()
    for x, y in view.lit:
        if left <= x < right and top <= y < bottom:
            if max(abs(x - hunter_x), abs(y - hunter_y)) <= torch:
                light = _light_at(x - hunter_x, y - hunter_y, torch, flicker, scale)
            else:
                light = LAMPLIGHT_RIM if (x, y) in rim else LAMPLIGHT
            kind = terrain[view.ground[y][x]]
            column, first = rect.x + side * (x - left), rect.y + scale * (y - top)
            drawn_lit = _lit_tile(kind, light, scale, scenery, canvas.has_pixels)
            for line, (cells, styles) in enumerate(drawn_lit, first):
                canvas.cells[line][column : column + side] = cells
                canvas.styles[line][column : column + side] = styles
    _draw_life(canvas, camera, view, flicker, scenery)


@cache
def _lit_tile(
    terrain: Terrain, light: int, scale: int, scenery: Scenery, has_pixels: bool
) -> list[tuple[str, list[Style]]]:
    style, rows = style_of(terrain, light, scenery), tile(terrain, scale)
    if scale > 1 and terrain.walkable and terrain.paper is None:
        style, rows = (
            style._replace(ink=GLOW[light]),
            tuple(row.translate(STIPPLE if has_pixels else DOTS) for row in rows),
        )
    return [(row, [style] * len(row)) for row in rows]


@lru_cache(maxsize=2048)
def _light_at(dx: int, dy: int, torch: int, flicker: int, scale: int) -> int:
    """A round pool. As the flame flickers, a few squares in it dim for a moment."""
    far = (dx * dx + dy * dy) ** 0.5 * 3 / max(3, torch)
    level = max(0, round(2 * far - 2))
    if level and flicker and Dice(flicker, dx * 100 + dy).chance(15):
        level += 1
    level = min(level, len(POOL) - 1)
    return SMALL_POOL[level] if scale == 1 else level


def _draw_life(canvas: Canvas, camera: Camera, view: View, flicker: int, scenery: Scenery) -> None:
    """Moths, gulls or fog, where he has not yet looked. They know nothing of what is there."""
    style = Style(rgb(scenery.life_ink))
    for number, square in enumerate(_motes(camera.left, camera.top, camera.columns, camera.rows)):
        if view.letter(square) == UNSEEN:
            glyph = scenery.life[(flicker + number) % len(scenery.life)]
            drift = " " * ((flicker + number) // len(scenery.life) % 2)
            camera.put_over(canvas, square, drift + glyph, style)


@lru_cache(maxsize=16)
def _motes(left: int, top: int, columns: int, rows: int) -> list[tuple[int, int]]:
    dice, count = Dice(left, top), min(16, columns * rows // SQUARES_PER_MOTE)
    return [(left + dice.below(columns), top + dice.below(rows)) for _ in range(count)]
