"""The map: which part of the town is in the window, and how it is lit."""

from functools import lru_cache
from typing import NamedTuple

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.kats.engine.grid import Square
from kats_and_dogs.kats.engine.rules import RULES
from kats_and_dogs.kats.engine.view import View
from kats_and_dogs.kats.engine.wayfinding import crooned_at, giggle_square, threatened
from kats_and_dogs.kats.ui import tiles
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
def _ground_row(letters: str, left: int, y: int, light: int) -> tuple[str, list[Style]]:
    drawn = [tiles.tile(letter, light, x, y) for x, letter in enumerate(letters, left)]
    return "".join(glyph for glyph, _ in drawn), [style for _, style in drawn for _ in (0, 1)]


def draw_town(canvas: Canvas, camera: Camera, view: View, flicker: int) -> None:
    rect, left, top = camera
    for row in range(rect.height):
        letters = view.ground[top + row][left : left + rect.width // 2]
        light = tiles.DAY if view.daylight else tiles.MEMORY
        canvas.paste(rect.x, rect.y + row, *_ground_row(letters, left, top + row, light))
    if not view.daylight:
        for x, y in view.lit:
            light = _brightness(x - view.hunter[0], y - view.hunter[1], flicker)
            camera.put(canvas, (x, y), *tiles.tile(view.ground[y][x], light, x, y))


@lru_cache(maxsize=1024)
def _brightness(dx: int, dy: int, flicker: int) -> int:
    """A round pool of light. As the flame flickers, a few squares at its rim dim for a moment."""
    reach = dx * dx + dy * dy
    if max(abs(dx), abs(dy)) > RULES.torch:  # so it is lit by a street lamp
        return tiles.MIDDLE
    if flicker and Dice(flicker, dx * 100 + dy).chance(22):
        reach += 1
    return tiles.NEAR if reach <= 2 else tiles.MIDDLE if reach <= 10 else tiles.FAR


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
    for square in crooned_at(view):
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
