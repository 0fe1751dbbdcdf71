"""How the Kats and the hunter look at each scale. A Kat's look never depends on its brains."""

from kats_and_dogs.kats.content.legend import BreedFacts
from kats_and_dogs.kats.content.view import SeenKat, View
from kats_and_dogs.kats.engine.grid import Square
from kats_and_dogs.kats.ui.map.camera import Camera
from kats_and_dogs.kats.ui.map.marks import DANGER_MARKS
from kats_and_dogs.kats.ui.map.pictures import Picture, sheet
from kats_and_dogs.term.canvas import Canvas
from kats_and_dogs.term.colour import BLACK
from kats_and_dogs.term.palette import rgb
from kats_and_dogs.term.style import Style

HUNTER = Style(BLACK, (255, 255, 175), bold=True, solid=True)
ENDANGERED_HUNTER = Style(BLACK, (255, 135, 95), bold=True, solid=True)
DAZED_HUNTER = Style((255, 255, 255), (135, 0, 255), bold=True, solid=True)
_REVEALED = {"Smart": "!", "Smart, feinting": "~"}
# For each mark beside a small Kat's letter, the eyes of a large one.
EYES = {
    " ": "oo", "!": "><", ".": "o.", "?": "o?", "~": "o~", "z": "--", "*": "**", "#": "..",
    "♪": "OO", "'": "^^", "&": "&&", "]": "uu", "♥": "$$",
}  # fmt: skip


def mark_of(kat: SeenKat) -> str:
    """For the thing that matters most about it."""
    known = "!" if kat.is_hostile else "." if kat.known else "?" if kat.suspect else " "
    return _REVEALED.get(kat.secret or "") or kat.apparent_mood.mark or known


def style_of(breed: BreedFacts) -> Style:
    return Style(BLACK, rgb(breed.colour), bold=True, solid=True)


def face(breed: BreedFacts, mark: str, scale: int) -> Picture:
    if scale == 1:
        return (breed.glyph + mark,)
    faces = sheet("faces")
    picture = faces.get((breed.key, scale)) or faces[BreedFacts.key, scale]
    return tuple(row.replace("oo", EYES.get(mark, mark * 2)) for row in picture)


def draw_kat(
    canvas: Canvas,
    camera: Camera,
    at: Square,
    breed: BreedFacts,
    mark: str,
    style: Style | None = None,
) -> None:
    camera.put_picture(canvas, at, face(breed, mark, camera.scale), style or style_of(breed))


def draw_hunter(
    canvas: Canvas, camera: Camera, view: View, mark: str = "", style: Style | None = None
) -> None:
    style = style or (DAZED_HUNTER if view.daze else HUNTER)
    if camera.scale == 1:
        picture: Picture = ("@" + (mark or ("z" if view.daze else " ")),)
    else:
        look = " dazed" if view.daze else f" in {view.wearing}" if view.wearing else ""
        picture = sheet("faces")[f"hunter{look}", camera.scale]
    camera.put_picture(canvas, view.hunter, picture, style)


def draw_actors(canvas: Canvas, camera: Camera, view: View) -> None:
    for kat in view.kats:
        draw_kat(canvas, camera, kat.at, kat.kind, mark_of(kat))
    danger = view.danger_at(view.hunter) if view.movers and view.actions_left else ""
    if danger in ("", "ambush"):
        draw_hunter(canvas, camera, view)
    else:
        draw_hunter(canvas, camera, view, DANGER_MARKS[danger][0][0], ENDANGERED_HUNTER)
    canvas.cursor = camera.middle(view.hunter)
