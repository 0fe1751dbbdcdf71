"""How the Kats and the hunter look at each scale. A Kat's look never depends on its brains."""

from functools import lru_cache
from typing import NamedTuple

from kats_and_dogs.kats.content.legend import BreedFacts
from kats_and_dogs.kats.content.view import SeenKat, View
from kats_and_dogs.kats.engine.grid import neighbours
from kats_and_dogs.kats.engine.state import MOGGY
from kats_and_dogs.kats.ui.map import overlay
from kats_and_dogs.kats.ui.map.camera import Camera, Point
from kats_and_dogs.kats.ui.map.pictures import Figure, Rows, face_rows, figure
from kats_and_dogs.term.canvas import Canvas, Rect
from kats_and_dogs.term.colour import BLACK, BLUE, LILAC, WHITE, Colour
from kats_and_dogs.term.style import Style

HUNTER = Style(WHITE, BLUE, bold=True, solid=True)
DAZED_HUNTER = Style(BLACK, LILAC, bold=True, solid=True)
# A Moggy's goes by its id, which says nothing of its brains. The usual town has no two alike.
# None is cyan, which is kept for the night's goal.
MOGGY_COATS = (
    BreedFacts.colour, (244, 244, 248), (135, 175, 255), (255, 175, 215), (95, 175, 95),
    (255, 255, 135), (215, 135, 255), (188, 188, 188), (175, 215, 95), (255, 135, 135),
    (255, 95, 175),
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
    return _face_of(breed.key, mark, scale)


def _face_of(name: str, mark: str, scale: int) -> Rows:
    return _with_eyes(face_rows(name, scale) or face_rows(MOGGY, scale), mark)


@lru_cache(maxsize=256)
def figure_of(name: str, mark: str, scale: int) -> Figure:
    """A breed that has yet to be drawn looks like a Moggy."""
    plain = figure(name if figure(name, scale).characters else MOGGY, scale)
    return plain._replace(characters=_with_eyes(plain.characters, mark))


def hunters_look(view: View) -> str:
    if view.daze:
        return "hunter in the bag" if view.daze == "bagged" else "hunter dazed"
    return f"hunter in {view.wearing}" if view.wearing else "hunter"


class Stage(NamedTuple):
    """The map, as a place to stand on."""

    canvas: Canvas
    camera: Camera
    view: View

    @property
    def has_sprites(self) -> bool:
        return self.canvas.has_pixels and self.camera.scale > 1

    def room_at(self, at: Point) -> Rect | None:
        """A figure is a row taller than a square of 4x2, unless that would crowd somebody.

        A Kat keeps to its square beside anyone, and the hunter only with someone behind him.
        """
        box, view = self.camera.box(at), self.view
        if not (box and box.height == 2 and self.canvas.has_pixels):
            return box
        x, y = square = round(at[0]), round(at[1])
        near = neighbours(square) if view.kat_at(square) else [(x, y - 1)]
        taken = {view.hunter, *(kat.at for kat in view.kats), *(site.at for site in view.sites)}
        is_crowded = not taken.isdisjoint(near) or box.y == self.camera.top_of_window
        return box if is_crowded else Rect(box.x, box.y - 1, box.width, box.height + 1)

    def large(self, at: Point, name: str, mark: str, style: Style) -> None:
        """A figure with `style.paper` for its coat; or, without pixels, a block of text."""
        canvas, camera, _ = self
        if not canvas.has_pixels:
            camera.put_picture(canvas, at, _face_of(name, mark, camera.scale), style)
        elif room := self.room_at(at):
            drawn = figure_of(name, mark, camera.scale)
            is_lying_low = drawn.characters[0].isspace()
            overlay.stand(canvas, room, drawn, style.paper, is_lying_low or name in BESIDE_HIM)

    def kat(self, at: Point, breed: BreedFacts, mark: str, style: Style) -> None:
        if self.camera.scale > 1:
            self.large(at, breed.key, mark, style)
        else:
            self.camera.put_picture(self.canvas, at, [breed.glyph + mark], style)

    def hunter(self, at: Point, look: str = "") -> None:
        """The terminal's cursor rests on his first `@`."""
        look, scale = look or hunters_look(self.view), self.camera.scale
        style = DAZED_HUNTER if look in ("hunter dazed", "hunter in the bag") else HUNTER
        if scale > 1:
            self.large(at, look, " ", style)
        else:
            self.camera.put_picture(self.canvas, at, ["@" + BESIDE_HIM[look]], style)
        room = self.room_at(at)
        rows_below = 1 if self.has_sprites or scale == 3 else 0
        self.canvas.cursor = room and (room.x + scale - 1, room.bottom - 1 - rows_below)

    def badge(self, at: Point, mark: str, style: Style) -> None:
        """At the top right of whoever is there, or lower if that would hide the hunter's face."""
        if room := self.room_at(at):
            is_hatless = room.height == 2 and self.has_sprites and at == self.view.hunter
            self.canvas.put(room.right - 1, room.y + is_hatless, mark, style)

    def mark(self, at: Point, mark: str, style: Style) -> None:
        """A badge that stays. On a small square it is on the coat, so the figure stays whole."""
        if self.camera.scale == 1 and self.canvas.has_pixels and (cell := self.camera.cell(at)):
            style = self.canvas.styles[cell[1]][cell[0]]
        self.badge(at, mark, style)
