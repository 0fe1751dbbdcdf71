"""What is marked on the map: the Kats' plans, things heard, and where the night's goal leads."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from msgspec.structs import replace

from kats_and_dogs.kats.content.forecast import Danger
from kats_and_dogs.kats.content.progress import Site
from kats_and_dogs.kats.content.view import Clue, View
from kats_and_dogs.kats.engine.area import Area
from kats_and_dogs.kats.engine.grid import Direction, Square, bearing, distance
from kats_and_dogs.kats.ui.map import overlay
from kats_and_dogs.kats.ui.map.actors import coat_of
from kats_and_dogs.kats.ui.map.camera import Camera
from kats_and_dogs.kats.ui.map.pictures import CLEAR, face_rows, paints, sprites
from kats_and_dogs.kats.wayfinding import giggle_square
from kats_and_dogs.term.canvas import Canvas, Rect
from kats_and_dogs.term.colour import BLACK, CORAL, GOLD, INK, Colour, mix
from kats_and_dogs.term.pixels import draw_pixels
from kats_and_dogs.term.style import Style

SITE = Style(BLACK, (95, 255, 255), bold=True, solid=True)
FIND = Style(BLACK, GOLD, bold=True, solid=True)
CLUE = Style((255, 215, 255), (95, 0, 135), bold=True, solid=True)
STARE_ZONE = Style((255, 215, 215), (160, 24, 32), bold=True)
PURR_ZONE = Style((255, 215, 255), (88, 40, 136), bold=True)
TRICK_ZONE = Style((255, 255, 215), (215, 95, 0), bold=True)
DANGER_MARKS: dict[Danger, tuple[str, Style]] = {
    "theft": ("×", TRICK_ZONE),
    "trick": ("×", TRICK_ZONE),
    "stare and purr": ("!~", STARE_ZONE),
    "stare": ("!", STARE_ZONE),
    "purr": ("~", PURR_ZONE),
    "ambush": ("?", Style((255, 255, 175), (95, 95, 0), bold=True)),
}
ARROWS: dict[Direction, str] = {
    "north": "↑", "north-east": "↗", "east": "→", "south-east": "↘",
    "south": "↓", "south-west": "↙", "west": "←", "north-west": "↖",
}  # fmt: skip
WIDEST_SURVEY = 6  # squares around him, when he asks to see every danger
TRAIL = 0.8  # of a Kat's colour, along its way
WASH = 0.35  # of a trick's colour, over the squares where it will land

Dangers = dict[Square, Danger]


class Step(NamedTuple):
    """One that a Kat has planned."""

    start: Square
    to: Square
    ink: Colour  # its coat, or red if it is hunting


def dangers_to_mark(view: View, shows_all: bool) -> Dangers:
    """Where he would be attacked, as far as he can walk this turn, and where tricks will land.

    With `shows_all` the dangers go further afield, and include what a faker could do.
    """
    found: Dangers = {}
    if shows_all or any(kat.plan for kat in view.movers):
        if shows_all:
            found = view.dangers(Area.around(view.hunter, WIDEST_SURVEY) & view.known.walkable)
        else:  # working out ambushes is slow, so the forecast is told that nobody is faking
            honest = tuple(mover._replace(may_be_faking=False) for mover in view.movers)
            beside = Area.around(view.hunter, 1) & view.known.walkable
            near = beside if view.live else view.within_reach()
            found = replace(view, movers=honest).dangers(near)
        found = {at: danger for at, danger in found.items() if danger}
    for mover in view.movers:
        for at in mover.plan.marked if mover.plan else ():
            found[at] = "trick"
    return found


def mark_square(canvas: Canvas, camera: Camera, square: Square, mark: str, style: Style) -> None:
    """A badge in the middle of a large square, which leaves the light on the rest of it."""
    if not (box := camera.box(square)):
        return
    if not canvas.has_pixels or camera.scale == 1:
        if canvas.has_pixels:  # quietly, so that the actors stand out among many marks
            style = _faded(style, canvas.styles[box.y][box.x].paper, canvas.is_true_colour)
        camera.put(canvas, square, mark.ljust(2), style)
        return
    if style == TRICK_ZONE and canvas.is_true_colour:
        overlay.wash(canvas, box, style.paper, WASH)
    canvas.put(*_badge_cell(box), mark, style)


@lru_cache(maxsize=256)
def _faded(style: Style, ground: Colour, is_true_colour: bool) -> Style:
    paper = mix(ground, style.paper, 0.55) if is_true_colour else mix(BLACK, style.paper, 0.65)
    return Style(mix(style.ink, style.paper, 0.2), paper, bold=True)


def _badge_cell(box: Rect) -> tuple[int, int]:
    """It keeps off the bottom row, where the label of a Kat below would go."""
    return box.x + box.height - 1, box.y + (box.height - 1) // 2


def planned_steps(view: View) -> list[Step]:
    return [
        Step(start, to, CORAL if plan.aim == "hunting" else coat_of(kat.kind, kat.name))
        for kat in view.kats
        if (plan := kat.plan) and not plan.trick
        for start, to in pairwise([kat.at, *plan.steps])
    ]


def draw_plans(canvas: Canvas, camera: Camera, dangers: Dangers, steps: list[Step]) -> None:
    for at, danger in dangers.items():
        mark_square(canvas, camera, at, *DANGER_MARKS[danger])
    if canvas.has_pixels and camera.scale > 1:
        far = range(0, 2 * camera.scale, 2)
        for (x, y), (to_x, to_y), ink in steps:  # a trail, to show whose arrow is whose
            dots = [((to_x - x) * n - 1, (to_y - y) * n - 1) for n in far]
            overlay.tint_around(canvas, camera, (x, y), dots, ink, TRAIL)
    for step in steps:
        _draw_arrow(canvas, camera, step, dangers.get(step.to))


def _draw_arrow(canvas: Canvas, camera: Camera, step: Step, danger: Danger | None) -> None:
    """It goes to the right of any danger's mark."""
    if not (box := camera.box(step.to)):
        return
    (x, y), arrow = _badge_cell(box), ARROWS[bearing(step.start, step.to)]
    if canvas.has_pixels and camera.scale > 1:
        beside = len(DANGER_MARKS[danger][0]) if danger else 0
        canvas.put(x + beside, y, arrow if danger else arrow + " ", Style(step.ink, INK, True))
    elif camera.scale > 1 or danger != "stare and purr":  # which needs both of a small one's cells
        overlay.write(canvas, box.right - 1, y, arrow, step.ink)


def draw_clues(canvas: Canvas, camera: Camera, view: View) -> list[Square]:
    """Return the squares that are marked."""
    marks = {}
    if (giggle := giggle_square(view)) and giggle not in view.lit:
        marks[giggle] = "ha"
    marks |= {kat.at: "? " for kat in view.last_seen}
    marks |= {clue.at: clue_mark(clue) for clue in reversed(view.clues)}
    for square, mark in marks.items():
        # On a small square that he cannot walk on it takes half, so that the obstacle still shows.
        terrain = view.terrain_at(square)
        is_halved = camera.scale == 1 and terrain and not terrain.walkable
        if box := camera.box(square):
            canvas.put(*_badge_cell(box), mark[0] if is_halved else mark, CLUE)
    return list(marks)


def clue_mark(clue: Clue) -> str:
    if not clue.plan:
        return "∴ "
    if clue.plan.trick:
        return "♪♪"
    return "∴!" if clue.plan.aim == "hunting" else "∴?"


def roughly_where(view: View, square: Square) -> str:
    """How far, and which way: `3 away ↗`."""
    if square == view.hunter:
        return "here"
    return f"{distance(view.hunter, square)} away {ARROWS[view.direction_to(square)]}"


def site_style(view: View, site: Site) -> Style:
    return FIND if site in view.finds else SITE


def draw_sites(canvas: Canvas, camera: Camera, view: View) -> None:
    """One that is out of the window is pointed to from its edge."""
    for site in (*view.finds, *view.sites):
        style, scale = site_style(view, site), camera.scale
        x = max(camera.left, min(site.at[0], camera.left + camera.columns - 1))
        y = max(camera.top, min(site.at[1], camera.top + camera.rows - 1))
        glyph = f"{site.glyph[0]}{site.turns_left}" if 0 < site.turns_left < 10 else site.glyph
        if not (cell := camera.cell(site.at)):
            camera.put_over(canvas, (x, y), glyph[0] + ARROWS[bearing((x, y), site.at)], style)
        elif scale > 1 and canvas.has_pixels and (found := sprites(site.name, scale)):
            pixels = [None if letter == CLEAR else paints()[letter].colour for letter in found[0]]
            rows = [pixels[n : n + 2 * scale] for n in range(0, len(pixels), 2 * scale)]
            draw_pixels(canvas, *cell, rows)
        elif scale > 1 and (picture := face_rows(site.name, scale)):
            camera.put_picture(canvas, site.at, [r.replace("!", glyph[1]) for r in picture], style)
        else:
            camera.put(canvas, site.at, glyph, style)
