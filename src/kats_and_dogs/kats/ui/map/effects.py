"""The animations that a cue can ask for. The Kat and the hunter keep their own looks in them."""

from collections.abc import Callable
from typing import NamedTuple

from kats_and_dogs.kats.content.legend import BreedFacts
from kats_and_dogs.kats.content.view import View
from kats_and_dogs.kats.engine.area import Area
from kats_and_dogs.kats.engine.cues import Animation
from kats_and_dogs.kats.engine.grid import Square, distance, neighbours
from kats_and_dogs.kats.ui.map import actors
from kats_and_dogs.kats.ui.map.camera import Camera
from kats_and_dogs.term.canvas import Canvas
from kats_and_dogs.term.colour import BLACK
from kats_and_dogs.term.style import ALARM, Style

RIPPLE, SHIELD = (
    Style((255, 215, 255), (135, 0, 175), bold=True),
    Style(BLACK, (135, 255, 255), bold=True, solid=True),
)
SACK, CAN = (
    Style(BLACK, (215, 175, 135), bold=True, solid=True),
    Style((255, 255, 255), (255, 95, 95), bold=True, solid=True),
)
GLARE, SPARK = Style(BLACK, (135, 255, 0), bold=True, solid=True), Style((255, 255, 0), bold=True)


class Moment(NamedTuple):
    canvas: Canvas
    camera: Camera
    view: View
    at: Square  # where it happened: the Kat's square, if that is in the light
    breed: BreedFacts | None  # of that Kat
    progress: float  # from 0 up to 1

    def pick(self, frames: str) -> str:
        return frames[int(self.progress * len(frames))]

    def kat(self, mark: str, style: Style | None = None) -> None:
        if self.breed:
            actors.draw_kat(self.canvas, self.camera, self.at, self.breed, mark, style)

    def hunter(self, mark: str, style: Style) -> None:
        actors.draw_hunter(self.canvas, self.camera, self.view, mark, style)

    def put(self, square: Square, glyph: str, style: Style) -> None:
        """On any square but an actor's."""
        if square not in (self.view.hunter, self.at) and not self.view.kat_at(square):
            put = self.camera.put_over if style.paper == BLACK else self.camera.put
            put(self.canvas, square, glyph, style)

    def ring(self, radius: int) -> list[Square]:
        return [at for at in Area.around(self.at, radius) if distance(at, self.at) == radius]


def _ripple(now: Moment) -> None:
    radius = 1 + int(now.progress * now.view.rules.purr.reach)
    for square in now.ring(radius):
        now.put(square, {-radius: "((", radius: "))"}.get(square[0] - now.at[0], "~~"), RIPPLE)


def _stare(now: Moment) -> None:
    now.kat(now.pick("oO0O"), GLARE)


def _shield(now: Moment) -> None:
    if now.progress > 0.4:
        now.hunter(")", SHIELD)


def _theft(now: Moment) -> None:
    """The stare; then a can passes from him to the Kat, and away."""
    if now.progress < 0.4:
        _stare(now)
        now.hunter("!", ALARM)
    elif now.progress < 0.6:
        now.hunter("♥", CAN)
    elif now.progress < 0.8:
        now.kat("♥", CAN)
    else:
        now.put((now.at[0], now.at[1] - 1), "-♥", CAN)


def _sparks(now: Moment) -> None:
    for square in neighbours(now.at)[int(now.progress * 8) % 2 :: 2]:
        now.put(square, "*", SPARK)


def _bag(now: Moment) -> None:
    if now.progress < 0.5:
        now.kat(now.pick("O)O)"), SACK)
        return
    sack = {1: ["()"], 2: [" >< ", "(oo)"], 3: ["  ><  ", " /oo\\ ", "(____)"]}
    now.camera.put_picture(now.canvas, now.at, sack[now.camera.scale], SACK)
    _sparks(now)


def _half_bag(now: Moment) -> None:
    now.kat(now.pick(")O)"), SACK)


def _own_bag(now: Moment) -> None:
    now.hunter(now.pick(")()("), SACK)


def _dodge(now: Moment) -> None:
    now.kat(now.pick("<><"))


def _can(now: Moment) -> None:
    x, y = now.view.hunter
    if now.progress < 0.6:
        now.put((x, y - 1), "+♥", CAN)
    else:
        now.hunter("♥", actors.HUNTER)


def _stars(now: Moment) -> None:
    around, first = neighbours(now.view.hunter), int(now.progress * 12)
    for ahead, glyph in ((0, "*"), (4, "z")):
        now.put(around[(first + ahead) % 8], glyph, SPARK)


def _unmask(now: Moment) -> None:
    """Its eyes uncross, and narrow."""
    now.kat(now.pick("xoO!!"), ALARM)
    for square in neighbours(now.at)[::2] if now.progress > 0.4 else ():
        now.put(square, "! ", ALARM)


def _blush(now: Moment) -> None:
    now.kat(now.pick("oO.#"), CAN)


def _wail(now: Moment) -> None:
    now.kat(now.pick(";T"))
    for square in now.ring(1 + int(now.progress * 3)):
        now.put(square, "AA", RIPPLE)


PAINTERS: dict[Animation, Callable[[Moment], None]] = {
    "ripple": _ripple,
    "stare": _stare,
    "shield": _shield,
    "theft": _theft,
    "sparks": _sparks,
    "bag": _bag,
    "half bag": _half_bag,
    "own bag": _own_bag,
    "dodge": _dodge,
    "can": _can,
    "stars": _stars,
    "unmask": _unmask,
    "blush": _blush,
    "wail": _wail,
}
