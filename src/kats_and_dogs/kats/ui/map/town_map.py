"""The map: which part of the town is in the window, and how it is lit."""

from functools import lru_cache
from typing import NamedTuple

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.kats.engine.grid import Square
from kats_and_dogs.kats.engine.legend import Legend
from kats_and_dogs.kats.engine.terrain import UNSEEN
from kats_and_dogs.kats.engine.threat import Threat
from kats_and_dogs.kats.engine.view import View
from kats_and_dogs.kats.engine.wayfinding import giggle_square
from kats_and_dogs.kats.ui.map import tiles
from kats_and_dogs.term.canvas import Canvas, Rect
from kats_and_dogs.term.style import TEXT, Style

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
    margin = min(SCROLL_MARGIN, shown // 3)
    if not start + margin <= focus < start + shown - margin:
        start = focus - shown // 2
    return max(0, min(start, whole - shown))


@lru_cache(maxsize=256)
def _ground_row(
    legend: Legend, letters: str, odd: int, light: int
) -> tuple[list[str], list[Style]]:
    cells: list[str] = []
    styles: list[Style] = []
    for letter in letters:
        terrain = legend.terrain[letter]
        cells += "  " if letter == UNSEEN else terrain.glyphs[-odd]
        styles += [TEXT if letter == UNSEEN else tiles.ground_style(terrain, light)] * 2
    return cells, styles


def draw_town(canvas: Canvas, camera: Camera, view: View, flicker: int) -> None:
    rect, left, top = camera
    right, bottom = left + rect.width // 2, top + rect.height
    unlit, columns = tiles.DAY if view.daylight else tiles.MEMORY, slice(rect.x, rect.right)
    for y, row in enumerate(range(rect.y, rect.bottom), top):
        drawn = _ground_row(view.legend, view.ground[y][left:right], y % 2, unlit)
        canvas.cells[row][columns], canvas.styles[row][columns] = drawn
    hunter_x, hunter_y = view.hunter
    for x, y in () if view.daylight else view.lit:
        if left <= x < right and top <= y < bottom:
            # The glyph is the same as in memory, so only its colours need changing.
            light = _light_at(x - hunter_x, y - hunter_y, view.rules.torch, flicker)
            style = tiles.ground_style(view.legend.terrain[view.ground[y][x]], light)
            styles, column = canvas.styles[rect.y + y - top], rect.x + 2 * (x - left)
            styles[column] = styles[column + 1] = style


@lru_cache(maxsize=1024)
def _light_at(dx: int, dy: int, torch: int, flicker: int) -> int:
    """A round pool of light. As the flame flickers, a few squares at its rim dim for a moment."""
    reach = dx * dx + dy * dy
    if max(abs(dx), abs(dy)) > torch:  # so something else is lighting it
        return tiles.MIDDLE
    if flicker and Dice(flicker, dx * 100 + dy).chance(22):
        reach += 1
    if reach <= max(2, torch * torch // 4):
        return tiles.NEAR
    return tiles.MIDDLE if reach <= torch * torch + 1 else tiles.FAR


def draw_threats(canvas: Canvas, camera: Camera, view: View, threats: list[Threat]) -> None:
    stares, purrs = view.danger_zones(threats)
    for threat in threats:
        for square in threat.by_trick if threat.is_wound_up else ():
            camera.put(canvas, square, "× ", tiles.PURR_ZONE)
    for square in purrs - stares:
        camera.put(canvas, square, "~ ", tiles.PURR_ZONE)
    for square in stares:
        camera.put(canvas, square, "! ", tiles.STARE_ZONE)


def draw_clues(canvas: Canvas, camera: Camera, view: View) -> None:
    """An attack that he can hear being wound up is shown whether he asks or not."""
    if giggle := giggle_square(view):
        _mark(canvas, camera, view, giggle, "♪♪")
    for kat in view.last_seen:
        _mark(canvas, camera, view, kat.at, "? ")
    heard = [view.threat_of(kat) for kat in view.kats if kat.manner.sign]
    heard += [view.threat_from(clue) for clue in view.clues if clue.manner]
    if heard:
        draw_threats(canvas, camera, view, heard)
    for clue in reversed(view.clues):
        _mark(canvas, camera, view, clue.at, clue.sign.glyph)


def _mark(canvas: Canvas, camera: Camera, view: View, square: Square, glyph: str) -> None:
    """On ground that he cannot walk on it takes half the square, so the obstacle still shows."""
    terrain = view.terrain_at(square)
    camera.put(canvas, square, glyph[0] if terrain and not terrain.walkable else glyph, tiles.CLUE)


def draw_sites(canvas: Canvas, camera: Camera, view: View) -> None:
    """One that is out of the window is pointed to from its edge."""
    columns, rows = camera.rect.width // 2, camera.rect.height
    for site in view.sites:
        x = max(camera.left, min(site.at[0], camera.left + columns - 1))
        y = max(camera.top, min(site.at[1], camera.top + rows - 1))
        countdown = f"{site.glyph[0]}{site.turns_left}" if 0 < site.turns_left < 10 else site.glyph
        camera.put(canvas, (x, y), countdown, tiles.SITE if (x, y) == site.at else tiles.CLUE)


def draw_actors(canvas: Canvas, camera: Camera, view: View) -> None:
    for kat in view.kats:
        camera.put(canvas, kat.at, *tiles.kat_tile(kat))
    glyph, style = ("@z", tiles.DAZED_HUNTER) if view.daze else ("@ ", tiles.HUNTER)
    camera.put(canvas, view.hunter, glyph, style)
    canvas.cursor = camera.cell(view.hunter)
