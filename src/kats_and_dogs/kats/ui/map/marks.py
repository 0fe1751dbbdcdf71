"""What is marked on the map: the Kats' plans, things heard, and where the night's goal leads."""

from functools import lru_cache
from itertools import pairwise

from msgspec.structs import replace

from kats_and_dogs.kats.content.forecast import Danger
from kats_and_dogs.kats.content.progress import Site
from kats_and_dogs.kats.content.view import Clue, SeenKat, View
from kats_and_dogs.kats.engine.area import Area
from kats_and_dogs.kats.engine.grid import Direction, Square, bearing, distance
from kats_and_dogs.kats.ui.map.actors import Stage, coat_of
from kats_and_dogs.kats.ui.map.camera import Camera
from kats_and_dogs.kats.ui.map.layout import LARGEST
from kats_and_dogs.kats.ui.map.pictures import CLEAR, face_rows, figure, paints, sprites
from kats_and_dogs.kats.wayfinding import giggle_square
from kats_and_dogs.term.canvas import Canvas, Span
from kats_and_dogs.term.colour import BLACK, CORAL, GOLD, INK, NIGHT, SILVER, Colour, mix
from kats_and_dogs.term.pixels import draw_pixels
from kats_and_dogs.term.style import Style

SITE = Style(BLACK, (95, 255, 255), bold=True, solid=True)
FIND = Style(BLACK, GOLD, bold=True, solid=True)
CLUE = Style(SILVER, NIGHT, bold=True, solid=True)
STARE_ZONE = Style((255, 215, 215), (160, 24, 32), bold=True)
PURR_ZONE = Style((255, 215, 255), (88, 40, 136), bold=True)
TRICK_ZONE = Style((255, 255, 215), (175, 72, 0), bold=True)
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

Dangers = dict[Square, Danger]


def dangers_to_mark(view: View, shows_all: bool) -> Dangers:
    """Where he would be attacked, as far as he can walk this turn, and where tricks will land.

    With `shows_all` the dangers go further afield, and include what a faker could do.
    """
    found: Dangers = {}
    in_range = _in_range_of_attackers(view)
    if shows_all or in_range:
        if shows_all:
            found = view.dangers(Area.around(view.hunter, WIDEST_SURVEY) & view.known.walkable)
        else:  # working out ambushes is slow, so the forecast is told that nobody is faking
            honest = tuple(mover._replace(may_be_faking=False) for mover in view.movers)
            beside = Area.around(view.hunter, 1) & view.known.walkable
            near = beside if view.live else view.within_reach()
            found = replace(view, movers=honest).dangers(in_range & near)
        found = {at: danger for at, danger in found.items() if danger}
    for mover in view.movers:
        for at in mover.plan.marked if mover.plan else ():
            found[at] = "trick"
    return found


def _in_range_of_attackers(view: View) -> Area:
    """No other square needs a forecast, which is the slowest part of drawing the map."""
    stands = [
        at
        for kat in view.movers
        if (plan := kat.plan) and (plan.aim == "hunting" or len(plan.steps) < len(plan.deeds))
        for at in kat.acts_from
    ]
    return Area.of(stands).grown(max(view.rules.purr.reach, view.rules.eyes.reach))


def mark_square(canvas: Canvas, camera: Camera, square: Square, mark: str, style: Style) -> None:
    """A badge, which leaves most of the ground showing."""
    if not canvas.has_pixels:
        camera.put(canvas, square, mark.ljust(2), style)
    elif cell := camera.cell(square):
        mark = (mark * 2)[:2] if camera.scale == LARGEST else mark
        x, y = _badge_cell(cell, camera.scale)
        if camera.scale == 1:
            mark = mark.ljust(2)
            style = _quietened(style, canvas.styles[y][x].paper, canvas.is_true_colour)
        canvas.paste(x, y, mark, [style] * len(mark))


@lru_cache(maxsize=1024)
def _quietened(style: Style, ground: Colour, is_true_colour: bool) -> Style:
    """A mark fills a small square, so at full strength it would outshine the Kats."""
    paper = mix(ground, style.paper, 0.5) if is_true_colour else mix(BLACK, style.paper, 0.75)
    return style._replace(paper=paper)


def _badge_cell(corner: tuple[int, int], scale: int) -> tuple[int, int]:
    """It keeps off the bottom row, where the label of a Kat below would go."""
    return corner[0] + scale - 1, corner[1] + (scale - 1) // 2


def next_moves(view: View, is_in_danger: bool) -> dict[int, Span]:
    """By each Kat's id: its attack if he stays where he is, or else the way it will set off."""
    blows = view.forecast().blows if is_in_danger else []
    attacks = {blow.kat: DANGER_MARKS[blow.kind] for blow in reversed(blows)}
    moves = {}
    for kat in view.kats:
        if kat.plan and not kat.plan.trick:  # a trick has its label and its marked squares
            if kat.id in attacks:
                moves[kat.id] = attacks[kat.id]
            elif steps := kat.plan.steps:
                moves[kat.id] = _arrow(kat, kat.at, steps[0])
    return moves


def _arrow(kat: SeenKat, start: Square, to: Square) -> Span:
    is_hunting = kat.plan and kat.plan.aim == "hunting"
    ink = CORAL if is_hunting else coat_of(kat.kind, kat.id)
    return ARROWS[bearing(start, to)], Style(ink, INK, bold=True)


def draw_dangers(canvas: Canvas, camera: Camera, dangers: Dangers) -> None:
    for at, danger in dangers.items():
        mark_square(canvas, camera, at, *DANGER_MARKS[danger])


def draw_routes(canvas: Canvas, camera: Camera, view: View, dangers: Dangers) -> list[Square]:
    """Every step that the Kats have planned, beside any danger's mark. Return their squares."""
    squares = []
    for kat in view.kats:
        for start, to in pairwise([kat.at, *(kat.plan.steps if kat.plan else ())]):
            has_room = camera.scale > 1 or dangers.get(to) != "stare and purr"
            if has_room and (box := camera.box(to)):
                canvas.put(box.right - 1, box.y + (camera.scale - 1) // 2, *_arrow(kat, start, to))
                squares.append(to)
    return squares


def draw_clues(canvas: Canvas, camera: Camera, view: View) -> dict[Square, str]:
    """Return the marks that are in the window."""
    marks = {}
    if (giggle := giggle_square(view)) and giggle not in view.lit:
        marks[giggle] = "ha"
    marks |= {kat.at: "? " for kat in view.last_seen}
    marks |= {clue.at: clue_mark(clue) for clue in reversed(view.clues)}
    for square, mark in marks.items():
        # On a small square that he cannot walk on it takes half, so that the obstacle still shows.
        terrain = view.terrain_at(square)
        is_halved = camera.scale == 1 and terrain and not terrain.walkable
        if cell := camera.cell(square):
            canvas.put(*_badge_cell(cell, camera.scale), mark[0] if is_halved else mark, CLUE)
    return {square: mark for square, mark in marks.items() if camera.cell(square)}


def clue_mark(clue: Clue) -> str:
    if not clue.plan:
        return "∴ "
    if clue.plan.trick:
        return "♪♪"
    return "∴!" if clue.plan.aim == "hunting" else "∴ "


def roughly_where(view: View, square: Square) -> str:
    """How far, and which way: `3 away ↗`."""
    if square == view.hunter:
        return "here"
    return f"{distance(view.hunter, square)} away {ARROWS[view.direction_to(square)]}"


def site_style(view: View, site: Site) -> Style:
    return FIND if site in view.finds else SITE


def draw_sites(stage: Stage) -> None:
    canvas, camera, view = stage
    for site in (*view.finds, *view.sites):
        style, scale = site_style(view, site), camera.scale
        glyph = f"{site.glyph[0]}{site.turns_left}" if 0 < site.turns_left < 10 else site.glyph
        if view.kat_at(site.at) or not (cell := camera.cell(site.at)):
            continue
        if stage.has_sprites and figure(site.name, scale).characters:
            stage.large(site.at, site.name, " ", style)
        elif stage.has_sprites and (found := sprites(site.name, scale)):
            pixels = [None if letter == CLEAR else paints()[letter].colour for letter in found[0]]
            rows = [pixels[n : n + 2 * scale] for n in range(0, len(pixels), 2 * scale)]
            draw_pixels(canvas, *cell, rows)
        elif scale > 1 and (picture := face_rows(site.name, scale)):
            camera.put_picture(canvas, site.at, [r.replace("!", glyph[1]) for r in picture], style)
        else:
            camera.put(canvas, site.at, glyph, style)


def flag_trodden_sites(stage: Stage) -> None:
    """A Kat would hide the goal or the find that it stands on, so that shows at its feet."""
    canvas, camera, view = stage
    for site in (*view.finds, *view.sites):
        if view.kat_at(site.at) and (box := camera.box(site.at)):
            canvas.put(box.right - 1, box.bottom - 1, site.glyph[0], site_style(view, site))
