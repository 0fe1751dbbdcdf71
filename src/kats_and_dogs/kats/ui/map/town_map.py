"""The map: which part of the town is in the window, and how it is lit."""

from functools import lru_cache
from typing import NamedTuple

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.kats.engine.grid import Square
from kats_and_dogs.kats.engine.rules import RULES
from kats_and_dogs.kats.engine.view import View
from kats_and_dogs.kats.engine.wayfinding import crooned_at, giggle_square, threatened
from kats_and_dogs.kats.ui.map import tiles
from kats_and_dogs.term.canvas import Canvas, Rect
from kats_and_dogs.term.style import Style

SCROLL_MARGIN = 5  # squares kept in sight beyond the one being followed


class Camera(NamedTuple):
    """A window on the town. A square is two columns wide, so that it looks square."""

    rect: Rect = Rect(0, 0, 0, 0)
    left: int = 0
    top: int = 0

    def following(self, focus: Square, room: Rect, town: tuple[int, int]) -> "Camera":
        """The window jumps when the focus nears its edge: scrolling each step is hard to read."""
        columns, rows = min(town[0], room.width // 2), min(town[1], room.height)
        left = _scrolled(self.left, focus[0], columns, town[0])
        top = _scrolled(self.top, focus[1], rows, town[1])
        return Camera(room.centred(columns * 2, rows), left, top)

    def cell(self, square: Square) -> tuple[int, int] | None:
        x, y = self.rect.x + (square[0] - self.left) * 2, self.rect.y + square[1] - self.top
        return (x, y) if self.rect.holds(x, y) else None

    def square(self, x: int, y: int) -> Square | None:
        if not self.rect.holds(x, y):
            return None
        return self.left + (x - self.rect.x) // 2, self.top + y - self.rect.y

    def put(self, canvas: Canvas, square: Square, glyph: str, style: Style) -> None:
        if cell := self.cell(square):
            canvas.paste(*cell, glyph, [style] * len(glyph))


def _scrolled(start: int, focus: int, shown: int, whole: int) -> int:
    if not start + SCROLL_MARGIN <= focus < start + shown - SCROLL_MARGIN:
        start = focus - shown // 2
    return max(0, min(start, whole - shown))


@lru_cache(maxsize=256)
def _ground_row(letters: str, odd: int, light: int) -> tuple[list[str], list[Style]]:
    styles = map(tiles.styles(light).__getitem__, letters.translate(tiles.DOUBLED))
    return list(letters.translate(tiles.GLYPHS[odd])), list(styles)


def draw_town(canvas: Canvas, camera: Camera, view: View, flicker: int) -> None:
    rect, left, top = camera
    right, bottom = left + rect.width // 2, top + rect.height
    unlit, columns = tiles.DAY if view.daylight else tiles.MEMORY, slice(rect.x, rect.right)
    for y, row in enumerate(range(rect.y, rect.bottom), top):
        drawn = _ground_row(view.ground[y][left:right], y % 2, unlit)
        canvas.cells[row][columns], canvas.styles[row][columns] = drawn
    hunter_x, hunter_y = view.hunter
    for x, y in () if view.daylight else view.lit:
        if left <= x < right and top <= y < bottom:
            # The glyph is the same as in memory, so only its colours need changing.
            style = _light_at(x - hunter_x, y - hunter_y, flicker)[view.ground[y][x]]
            styles, column = canvas.styles[rect.y + y - top], rect.x + 2 * (x - left)
            styles[column] = styles[column + 1] = style


@lru_cache(maxsize=1024)
def _light_at(dx: int, dy: int, flicker: int) -> dict[str, Style]:
    """A round pool of light. As the flame flickers, a few squares at its rim dim for a moment."""
    reach = dx * dx + dy * dy
    if max(abs(dx), abs(dy)) > RULES.torch:  # so it is lit by a street lamp
        return tiles.styles(tiles.MIDDLE)
    if flicker and Dice(flicker, dx * 100 + dy).chance(22):
        reach += 1
    return tiles.styles(tiles.NEAR if reach <= 2 else tiles.MIDDLE if reach <= 10 else tiles.FAR)


def draw_threats(canvas: Canvas, camera: Camera, view: View) -> None:
    stares, purrs = threatened(view)
    for area, glyph, style in (
        (purrs - stares, "~ ", tiles.PURR_ZONE),
        (stares, "! ", tiles.STARE_ZONE),
    ):
        for square in area:
            camera.put(canvas, square, glyph, style)


def draw_clues(canvas: Canvas, camera: Camera, view: View) -> None:
    if giggle := giggle_square(view):
        camera.put(canvas, giggle, "♪♪", tiles.CLUE)
    for kat in view.last_seen:
        camera.put(canvas, kat.at, "? ", tiles.CLUE)
    for square in crooned_at(view) if view.hums else ():
        camera.put(canvas, square, "~ ", tiles.PURR_ZONE)
    for squares, glyph in ((view.paws, "∴ "), (view.hums, "?♪")):
        for square in squares:
            camera.put(canvas, square, glyph, tiles.CLUE)


def draw_actors(canvas: Canvas, camera: Camera, view: View) -> None:
    for kat in view.kats:
        camera.put(canvas, kat.at, *tiles.kat_tile(kat))
    glyph, style = ("@z", tiles.DAZED_HUNTER) if view.daze else ("@ ", tiles.HUNTER)
    camera.put(canvas, view.hunter, glyph, style)
    canvas.cursor = camera.cell(view.hunter)
