"""How the Kats and the hunter look at each scale. A Kat's look never depends on its brains."""

from functools import lru_cache

from kats_and_dogs.kats.content.legend import BreedFacts
from kats_and_dogs.kats.content.view import SeenKat, View
from kats_and_dogs.kats.ui.map import overlay
from kats_and_dogs.kats.ui.map.camera import Camera, Point
from kats_and_dogs.kats.ui.map.pictures import Figure, Rows, face_rows, figure
from kats_and_dogs.term.canvas import Canvas
from kats_and_dogs.term.colour import BLACK, BLUE, CORAL, GOLD, LILAC, PINK, SKY, WHITE, Colour, mix
from kats_and_dogs.term.style import Style

HUNTER = Style(WHITE, BLUE, bold=True, solid=True)
DAZED_HUNTER = Style(BLACK, LILAC, bold=True, solid=True)
# Ginger, white and silver. A Moggy's goes by its name, which says nothing of its brains.
MOGGY_COATS = (BreedFacts.colour, (244, 244, 248), (184, 192, 216))
_REVEALED = {"Smart": "!", "Smart, feinting": "~"}
# For each mark beside a small Kat's letter, the eyes of a large one.
EYES = {
    " ": "oo", "!": "><", ".": "o.", "?": "o?", "~": "o~", "z": "--", "*": "**", "#": "..",
    "♪": "OO", "'": "^^", "&": "&&", "]": "uu", "♥": "$$",
}  # fmt: skip
# For each of the hunter's looks, what is beside the `@` in a small square.
BESIDE_HIM = {
    "hunter": ("*", GOLD),
    "hunter in glasses": ("∞", SKY),
    "hunter in earmuffs": ("∩", PINK),
    "hunter dazed": ("z", LILAC),
    "hunter in the bag": (")", LILAC),
}
SHADOW = 0.55  # under a small actor, which is what makes its letter stand out


def mark_of(kat: SeenKat) -> str:
    """For the thing that matters most about it."""
    known = "!" if kat.is_hostile else "." if kat.known else "?" if kat.suspect else " "
    return _REVEALED.get(kat.secret or "") or kat.apparent_mood.mark or known


def coat_of(breed: BreedFacts, name: str) -> Colour:
    return MOGGY_COATS[sum(name.encode()) % len(MOGGY_COATS)] if breed.is_plain else breed.colour


def style_of(breed: BreedFacts, name: str = "") -> Style:
    return Style(BLACK, coat_of(breed, name), bold=True, solid=True)


def _with_eyes(rows: Rows, mark: str) -> Rows:
    left, right = tuple(EYES.get(mark, mark * 2))
    parts = (row.split("o") for row in rows)
    return tuple(p[0] + left + p[1] + right + p[2] if len(p) == 3 else "o".join(p) for p in parts)


def face(breed: BreedFacts, mark: str, scale: int) -> Rows:
    """In plain ASCII."""
    if scale == 1:
        return (breed.glyph + mark,)
    return _with_eyes(face_rows(breed.key, scale), mark)


@lru_cache(maxsize=256)
def figure_of(name: str, mark: str, scale: int) -> Figure:
    plain = figure(name, scale)
    return plain._replace(characters=_with_eyes(plain.characters, mark))


def draw_large(
    canvas: Canvas, camera: Camera, at: Point, name: str, mark: str, style: Style
) -> None:
    """A figure standing on the ground, with `style.paper` for its coat; or else a block of text."""
    if not (cell := camera.cell(at)):
        return
    if canvas.has_pixels:
        drawn = figure_of(name, mark, camera.scale)
        overlay.draw_figure(canvas, *cell, drawn, style.paper)
    else:
        camera.put_picture(canvas, at, _with_eyes(face_rows(name, camera.scale), mark), style)


def _draw_small(
    canvas: Canvas, camera: Camera, at: Point, glyph: str, style: Style, inks: tuple[Colour, Colour]
) -> None:
    """Two letters on the ground; or, with too few colours for that, on a block of `style`."""
    if not canvas.has_pixels:
        camera.put_picture(canvas, at, [glyph], style)
    elif cell := camera.cell(at):
        x, y = cell
        paper = mix(canvas.styles[y][x].paper, BLACK, SHADOW) if canvas.is_true_colour else BLACK
        canvas.paste(x, y, glyph, [Style(ink, paper, bold=True) for ink in inks])


def draw_kat(
    canvas: Canvas, camera: Camera, at: Point, breed: BreedFacts, mark: str, style: Style
) -> None:
    if camera.scale > 1:
        draw_large(canvas, camera, at, breed.key, mark, style)
    else:
        inks = style.paper, CORAL if mark == "!" else WHITE
        _draw_small(canvas, camera, at, breed.glyph + mark, style, inks)


def hunters_look(view: View) -> str:
    if view.daze:
        return "hunter in the bag" if view.daze == "bagged" else "hunter dazed"
    return f"hunter in {view.wearing}" if view.wearing else "hunter"


def draw_hunter(canvas: Canvas, camera: Camera, at: Point, look: str) -> None:
    style = DAZED_HUNTER if look in ("hunter dazed", "hunter in the bag") else HUNTER
    if camera.scale > 1:
        draw_large(canvas, camera, at, look, " ", style)
    else:
        mark, ink = BESIDE_HIM[look]
        _draw_small(canvas, camera, at, "@" + mark, style, (WHITE, ink))
    canvas.cursor = camera.middle(at)


def badge_hunter(canvas: Canvas, camera: Camera, at: Point, mark: str, style: Style) -> None:
    """A mark at the top right of his square."""
    if cell := camera.cell(at):
        canvas.put(cell[0] + 2 * camera.scale - 1, cell[1], mark, style)
