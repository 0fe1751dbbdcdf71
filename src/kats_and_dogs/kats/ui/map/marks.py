"""What is marked on the map: the Kats' plans, things heard, and where the night's goal leads."""

from kats_and_dogs.kats.content.forecast import Danger
from kats_and_dogs.kats.content.view import Clue, View
from kats_and_dogs.kats.engine.area import Area
from kats_and_dogs.kats.engine.grid import Direction, Square, bearing
from kats_and_dogs.kats.ui.map.camera import Camera
from kats_and_dogs.kats.ui.map.pictures import sheet
from kats_and_dogs.kats.wayfinding import giggle_square
from kats_and_dogs.term.canvas import Canvas
from kats_and_dogs.term.colour import BLACK, Colour
from kats_and_dogs.term.palette import rgb
from kats_and_dogs.term.style import Style

SITE = Style(BLACK, (95, 255, 255), bold=True, solid=True)
FIND = Style(BLACK, (255, 215, 0), bold=True, solid=True)
CLUE = Style((255, 175, 255), (95, 0, 135), bold=True, solid=True)
STARE_ZONE, PURR_ZONE = (
    Style((255, 175, 175), (135, 0, 0), bold=True),
    Style((255, 215, 255), (95, 0, 135), bold=True),
)
TRICK_ZONE = Style((255, 255, 215), (175, 95, 0), bold=True)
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
HUNTING_INK = (255, 95, 95)
WIDEST_SURVEY = 6  # squares around him, when he asks to see every danger


def draw_plans(canvas: Canvas, camera: Camera, view: View, shows_all: bool) -> None:
    """Where he would be attacked, as far as he can walk this turn; then tricks, and Kats' steps.

    With `shows_all` the dangers go further afield, and include what a faker could do.
    """
    if shows_all or any(kat.plan for kat in view.movers):
        survey = Area.around(view.hunter, WIDEST_SURVEY) & view.known.walkable
        for at, danger in view.dangers(survey if shows_all else view.within_reach()).items():
            if danger and (shows_all or danger != "ambush"):
                mark, style = DANGER_MARKS[danger]
                camera.put(canvas, at, mark.ljust(2), style)
    for mover in view.movers:
        for at in mover.plan.marked if mover.plan else ():
            camera.put(canvas, at, "× ", TRICK_ZONE)
    for kat in view.kats:
        if kat.plan and not kat.plan.trick:
            ink = HUNTING_INK if kat.plan.aim == "hunting" else rgb(kat.kind.colour)
            for start, to in zip([kat.at, *kat.plan.steps], kat.plan.steps, strict=False):
                _draw_arrow(canvas, camera, to, ARROWS[bearing(start, to)], ink)


def _draw_arrow(canvas: Canvas, camera: Camera, square: Square, arrow: str, ink: Colour) -> None:
    """It takes the right of the square's two middle cells, unless two dangers need both."""
    if middle := camera.middle(square):
        x, y = middle[0] + 1, middle[1]
        if (canvas.cells[y][x], canvas.styles[y][x]) != ("~", STARE_ZONE):
            canvas.put(x, y, arrow, canvas.styles[y][x]._replace(ink=ink, bold=True))


def draw_clues(canvas: Canvas, camera: Camera, view: View) -> None:
    if (giggle := giggle_square(view)) and giggle not in view.lit:
        _mark(canvas, camera, view, giggle, "ha")
    for kat in view.last_seen:
        _mark(canvas, camera, view, kat.at, "? ")
    for clue in reversed(view.clues):
        _mark(canvas, camera, view, clue.at, clue_mark(clue))


def clue_mark(clue: Clue) -> str:
    return (
        "∴ "
        if not clue.plan
        else "♪♪"
        if clue.plan.trick
        else "∴!"
        if clue.plan.aim == "hunting"
        else "∴?"
    )


def _mark(canvas: Canvas, camera: Camera, view: View, square: Square, glyph: str) -> None:
    """On a small square that he cannot walk on it takes half, so that the obstacle still shows."""
    terrain = view.terrain_at(square)
    is_halved = camera.scale == 1 and terrain and not terrain.walkable
    camera.put_over(canvas, square, glyph[0] if is_halved else glyph, CLUE)


def draw_sites(canvas: Canvas, camera: Camera, view: View) -> None:
    """One that is out of the window is pointed to from its edge."""
    for site in (*view.finds, *view.sites):
        style = FIND if site in view.finds else SITE
        x = max(camera.left, min(site.at[0], camera.left + camera.columns - 1))
        y = max(camera.top, min(site.at[1], camera.top + camera.rows - 1))
        glyph = f"{site.glyph[0]}{site.turns_left}" if 0 < site.turns_left < 10 else site.glyph
        if (x, y) != site.at:
            camera.put_over(canvas, (x, y), glyph, CLUE)
        elif camera.scale > 1 and (picture := sheet("faces").get((site.name, camera.scale))):
            camera.put_picture(
                canvas, site.at, [row.replace("!", glyph[1]) for row in picture], style
            )
        else:
            camera.put(canvas, site.at, glyph, style)
