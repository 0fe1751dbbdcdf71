"""How the Kats and the hunter look at each scale. A Kat's look never depends on its brains."""

from functools import lru_cache

from kats_and_dogs.kats.content.legend import BreedFacts
from kats_and_dogs.kats.content.view import SeenKat, View
from kats_and_dogs.kats.ui.map import overlay
from kats_and_dogs.kats.ui.map.camera import Camera, Point
from kats_and_dogs.kats.ui.map.pictures import Figure, Rows, face_rows, figure
from kats_and_dogs.term.canvas import Canvas
from kats_and_dogs.term.colour import BLACK, BLUE, CORAL, INK, LILAC, WHITE, Colour
from kats_and_dogs.term.style import Style

HUNTER = Style(WHITE, BLUE, bold=True, solid=True)
DAZED_HUNTER = Style(BLACK, LILAC, bold=True, solid=True)
# A Moggy's goes by its id, which says nothing of its brains. The usual town has no two alike.
MOGGY_COATS = (
    BreedFacts.colour, (244, 244, 248), (135, 175, 255), (255, 175, 215), (95, 215, 175),
    (255, 255, 135), (215, 135, 255), (188, 188, 188), (175, 215, 95), (255, 135, 135),
    (135, 255, 255),
)  # fmt: skip
_REVEALED = {"Smart": "!", "Smart, feinting": "~"}
# For each mark beside a small Kat's letter, the eyes of a large one.
EYES = {
    " ": "oo", "!": "><", ".": "o.", "?": "o?", "~": "o~", "z": "--", "*": "**", "#": "..",
    "♪": "OO", "'": "^^", "&": "&&", "]": "uu", "♥": "$$",
}  # fmt: skip
# For each of the hunter's looks, what is beside the `@` in a small square.
BESIDE_HIM = {
    "hunter": " ",
    "hunter in glasses": "∞",
    "hunter in earmuffs": "∩",
    "hunter dazed": "z",
    "hunter in the bag": ")",
}
MARK, HOSTILE_MARK = Style(WHITE, INK, bold=True), Style(CORAL, INK, bold=True)


def mark_of(kat: SeenKat) -> str:
    """For the thing that matters most about it."""
    known = "!" if kat.is_hostile else "." if kat.known else "?" if kat.suspect else " "
    return _REVEALED.get(kat.secret or "") or kat.apparent_mood.mark or known


def coat_of(breed: BreedFacts, kat_id: int) -> Colour:
    return MOGGY_COATS[kat_id % len(MOGGY_COATS)] if breed.is_plain else breed.colour


@lru_cache(maxsize=512)
def style_of(breed: BreedFacts, kat_id: int) -> Style:
    return Style(BLACK, coat_of(breed, kat_id), bold=True, solid=True)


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
        overlay.draw_figure(canvas, *cell, figure_of(name, mark, camera.scale), style.paper)
    else:
        camera.put_picture(canvas, at, _with_eyes(face_rows(name, camera.scale), mark), style)


def draw_kat(
    canvas: Canvas, camera: Camera, at: Point, breed: BreedFacts, mark: str, style: Style
) -> None:
    if camera.scale > 1:
        draw_large(canvas, camera, at, breed.key, mark, style)
    elif not canvas.has_pixels:
        camera.put_picture(canvas, at, [breed.glyph + mark], style)
    elif cell := camera.cell(at):  # its letter is on its coat, as it is in the panel
        canvas.paste(*cell, breed.glyph + mark, [style, HOSTILE_MARK if mark == "!" else MARK])


def hunters_look(view: View) -> str:
    if view.daze:
        return "hunter in the bag" if view.daze == "bagged" else "hunter dazed"
    return f"hunter in {view.wearing}" if view.wearing else "hunter"


def draw_hunter(canvas: Canvas, camera: Camera, at: Point, look: str) -> None:
    style = DAZED_HUNTER if look in ("hunter dazed", "hunter in the bag") else HUNTER
    if camera.scale > 1:
        draw_large(canvas, camera, at, look, " ", style)
    else:
        camera.put_picture(canvas, at, ["@" + BESIDE_HIM[look]], style)
    canvas.cursor = camera.middle(at)


def draw_everyone(
    canvas: Canvas, camera: Camera, view: View, hunter: Point, places: list[Point]
) -> None:
    """`places` are the Kats'."""
    for at, kat in zip(places, view.kats, strict=True):
        draw_kat(canvas, camera, at, kat.kind, mark_of(kat), style_of(kat.kind, kat.id))
    draw_hunter(canvas, camera, hunter, hunters_look(view))


def badge(canvas: Canvas, camera: Camera, at: Point, mark: str, style: Style) -> None:
    """A mark at the top right of whoever is there, where it hides no face."""
    if cell := camera.cell(at):
        canvas.put(cell[0] + 2 * camera.scale - 1, cell[1], mark, style)
