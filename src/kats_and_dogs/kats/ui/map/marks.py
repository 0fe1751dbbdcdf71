"""What is marked on the map: the Kats' plans, things heard, and where the night's goal leads."""

from kats_and_dogs.kats.content.forecast import Danger
from kats_and_dogs.kats.content.progress import Site
from kats_and_dogs.kats.content.view import Clue, View
from kats_and_dogs.kats.engine.area import Area
from kats_and_dogs.kats.engine.grid import Direction, Square, bearing
from kats_and_dogs.kats.ui.map import overlay
from kats_and_dogs.kats.ui.map.actors import coat_of
from kats_and_dogs.kats.ui.map.camera import Camera
from kats_and_dogs.kats.ui.map.pictures import CLEAR, face_rows, paints, sprites
from kats_and_dogs.kats.wayfinding import giggle_square
from kats_and_dogs.term.canvas import Canvas, Rect
from kats_and_dogs.term.colour import BLACK, CORAL, GOLD, RED, WHITE, Colour
from kats_and_dogs.term.pixels import draw_pixels
from kats_and_dogs.term.style import Style

SITE = Style(BLACK, (95, 255, 255), bold=True, solid=True)
FIND = Style(BLACK, GOLD, bold=True, solid=True)
CLUE = Style((255, 215, 255), (95, 0, 135), bold=True, solid=True)
STARE_ZONE = Style((255, 215, 215), (175, 0, 0), bold=True)
PURR_ZONE = Style((255, 215, 255), (95, 0, 175), bold=True)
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
WASH = 0.22  # of a mark's colour, over its square

Dangers = dict[Square, Danger]


def dangers_to_mark(view: View, shows_all: bool) -> Dangers:
    """Where he would be attacked, as far as he can walk this turn, and where tricks will land.

    With `shows_all` the dangers go further afield, and include what a faker could do.
    """
    found: Dangers = {}
    if shows_all or any(kat.plan for kat in view.movers):
        survey = Area.around(view.hunter, WIDEST_SURVEY) & view.known.walkable
        for at, danger in view.dangers(survey if shows_all else view.within_reach()).items():
            if danger and (shows_all or danger != "ambush"):
                found[at] = danger
    for mover in view.movers:
        for at in mover.plan.marked if mover.plan else ():
            found[at] = "trick"
    return found


def mark_square(canvas: Canvas, camera: Camera, square: Square, mark: str, style: Style) -> None:
    """A badge in the middle of a square, with a wash of its colour over the rest."""
    if not (box := camera.box(square)):
        return
    if not canvas.has_pixels or camera.scale == 1:
        camera.put(canvas, square, mark.ljust(2), style)
        return
    if canvas.is_true_colour:
        overlay.wash(canvas, box, style.paper, WASH)
    canvas.put(*_badge_cell(box), mark.center(camera.scale), style)


def _badge_cell(box: Rect) -> tuple[int, int]:
    """It keeps off the bottom row, where the label of a Kat below would go."""
    return box.x + box.height // 2, box.y + (box.height - 1) // 2


def draw_dangers(canvas: Canvas, camera: Camera, dangers: Dangers) -> None:
    for at, danger in dangers.items():
        mark_square(canvas, camera, at, *DANGER_MARKS[danger])


def draw_steps(canvas: Canvas, camera: Camera, view: View, dangers: Dangers) -> list[Square]:
    """An arrow on each square that a Kat will step to. Return those squares."""
    squares = []
    for kat in view.kats:
        if kat.plan and not kat.plan.trick:
            coat = None if kat.plan.aim == "hunting" else coat_of(kat.kind, kat.name)
            for start, to in zip([kat.at, *kat.plan.steps], kat.plan.steps, strict=False):
                _draw_arrow(canvas, camera, to, ARROWS[bearing(start, to)], coat, dangers.get(to))
                squares.append(to)
    return squares


def _draw_arrow(
    canvas: Canvas,
    camera: Camera,
    at: Square,
    arrow: str,
    coat: Colour | None,
    danger: Danger | None,
) -> None:
    """In the Kat's coat, or red if it is hunting. It goes to the right of any danger's mark."""
    if not (box := camera.box(at)):
        return
    x, y = _badge_cell(box)
    if camera.scale == 1:
        if danger != "stare and purr":  # which needs both cells
            overlay.write(canvas, x + 1, y, arrow, coat or CORAL)
    elif canvas.has_pixels:
        style = Style(BLACK, coat, bold=True) if coat else Style(WHITE, RED, bold=True)
        if danger:
            canvas.put(x + camera.scale, y, arrow, style)
        else:
            canvas.put(x, y, arrow.center(camera.scale), style)
    else:
        overlay.write(canvas, box.right - 1, y, arrow, coat or CORAL)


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
        camera.put_over(canvas, square, mark[0] if is_halved else mark, CLUE)
    return list(marks)


def clue_mark(clue: Clue) -> str:
    if not clue.plan:
        return "∴ "
    if clue.plan.trick:
        return "♪♪"
    return "∴!" if clue.plan.aim == "hunting" else "∴?"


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
