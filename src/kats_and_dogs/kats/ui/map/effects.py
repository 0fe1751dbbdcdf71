"""The animations that a cue can ask for. The Kat and the hunter keep their own looks in them."""

from collections.abc import Callable
from functools import lru_cache
from math import atan2, ceil, cos, hypot, pi, sin
from typing import NamedTuple

from kats_and_dogs.kats.content.legend import BreedFacts, Plan
from kats_and_dogs.kats.content.view import View
from kats_and_dogs.kats.engine.area import Area
from kats_and_dogs.kats.engine.cues import Animation, Percept
from kats_and_dogs.kats.engine.grid import Square, distance, neighbours
from kats_and_dogs.kats.ui.map import actors, overlay
from kats_and_dogs.kats.ui.map.camera import Camera, Point
from kats_and_dogs.term.canvas import Canvas
from kats_and_dogs.term.colour import BLACK, CORAL, CREAM, GOLD, LILAC, RED, SKY, TAN, WHITE, Colour
from kats_and_dogs.term.style import ALARM, Style

RIPPLE = Style((255, 215, 255), (135, 0, 175), bold=True)
SHIELD = Style(BLACK, SKY, bold=True, solid=True)
SACK = Style(BLACK, TAN, bold=True, solid=True)
CAN = Style(WHITE, RED, bold=True, solid=True)
GLARE = Style(BLACK, (175, 255, 95), bold=True, solid=True)
BLUSH = Style(BLACK, CORAL, bold=True, solid=True)
THUMP = Style(BLACK, CREAM, bold=True, solid=True)
BEAM_EDGE = 0.75  # the cosine of half its angle
BAG_LANDS = 0.35  # of the way through its animation


class Moment(NamedTuple):
    canvas: Canvas
    camera: Camera
    view: View
    at: Square  # where it happened: the Kat's square, if that is in the light
    breed: BreedFacts | None  # of that Kat
    name: str  # likewise
    progress: float  # from 0 up to 1
    before: View | None = None  # which still has a Kat that has just been bagged

    @property
    def stage(self) -> actors.Stage:
        return actors.Stage(self.canvas, self.camera, self.view)

    def pick(self, frames: str) -> str:
        return frames[int(self.progress * len(frames))]

    def kat(self, mark: str, style: Style | None = None) -> None:
        if self.breed:
            kats = (*self.view.kats, *(self.before or self.view).kats)
            kat_id = next((kat.id for kat in kats if kat.name == self.name), 0)
            style = style or actors.style_of(self.breed, kat_id)
            self.stage.kat(self.at, self.breed, mark, style)

    def badge(self, mark: str, style: Style) -> None:
        self.stage.badge(self.view.hunter, mark, style)

    def say(self, at: Point, text: str, style: Style) -> None:
        """Words centred on a point, if they fit in the window and leave the hunter's `@` alone."""
        if middle := self.camera.middle(at):
            x, y = middle[0] + 1 - len(text) // 2, middle[1]
            fits = self.camera.rect.holds(x, y) and x + len(text) <= self.camera.rect.right
            if fits and "@" not in self.canvas.cells[y][x : x + len(text)]:
                self.canvas.put(x, y, text, style)

    def is_free(self, square: Square) -> bool:
        return square not in (self.view.hunter, self.at) and not self.view.kat_at(square)

    def put(self, square: Square, glyph: str, style: Style) -> None:
        """Fill any square but an actor's."""
        if self.is_free(square):
            self.camera.put(self.canvas, square, glyph, style)

    def sprinkle(self, square: Square, glyph: str, ink: Colour) -> None:
        """On the ground of any square but an actor's."""
        if self.is_free(square) and (middle := self.camera.middle(square)):
            overlay.write(self.canvas, *middle, glyph, ink)

    def tint(self, at: Point, offsets: list[Square], colour: Colour, share: float) -> None:
        overlay.tint_around(self.canvas, self.camera, at, offsets, colour, share)

    def circle(self, at: Point, radius: float, colour: Colour, share: float) -> None:
        """Its radius is in squares."""
        if radius > 0:
            self.tint(at, _circle(round(radius * 2 * self.camera.scale)), colour, share)


@lru_cache(maxsize=64)
def _circle(radius: int) -> list[Square]:
    span = range(-radius - 1, radius + 1)
    return [(x, y) for y in span for x in span if abs(hypot(x + 0.5, y + 0.5) - radius) < 0.5]


def _waves(now: Moment, reach: int, glyph: str, colour: Colour) -> None:
    if now.stage.has_sprites:
        for behind, share in ((0, 0.85), (0.6, 0.55), (1.2, 0.3)):
            if now.canvas.is_true_colour or not behind:  # among 256 colours none can be faint
                now.circle(now.at, 0.7 + now.progress * reach - behind, colour, share)
        return
    radius = 1 + int(now.progress * reach)
    for square in Area.around(now.at, radius):
        if distance(square, now.at) == radius:
            now.put(square, {-radius: "((", radius: "))"}.get(square[0] - now.at[0], glyph), RIPPLE)


def _ripple(now: Moment) -> None:
    _waves(now, now.view.rules.purr.reach, "~~", LILAC)


def _glare(now: Moment) -> None:
    now.kat(now.pick("oO0O"), None if now.stage.has_sprites else GLARE)


def _towards_him(now: Moment, share: float) -> Point:
    (x, y), (his_x, his_y) = now.at, now.view.hunter
    return x + (his_x - x) * share, y + (his_y - y) * share


@lru_cache(maxsize=64)
def _beam(across: int, down: int, length: float, side: int, stripe: int) -> list[Square]:
    """Every other band of a cone that points so far across and down. `length` is in squares."""
    aim, span, pixels = atan2(down, across), range(-ceil(length * side), ceil(length * side)), []
    for y in span:
        for x in span:
            far, turn = hypot(x + 0.5, y + 0.5), atan2(y + 0.5, x + 0.5) - aim
            if far < length * side and cos(turn) > BEAM_EDGE and (far // 2 + stripe) % 2:
                pixels.append((x, y))
    return pixels


def _stare(now: Moment) -> None:
    """A beam widens from the Kat's eyes until it has passed him, with bands running down it."""
    gap, grown = distance(now.at, now.view.hunter), min(1, 0.6 + now.progress)
    if now.stage.has_sprites and gap:
        across, down = now.view.hunter[0] - now.at[0], now.view.hunter[1] - now.at[1]
        length = round((hypot(across, down) + 1.3) * grown, 1)
        for stripe, share in enumerate((0.85, 0.4), int(now.progress * 6)):
            pixels = _beam(across, down, length, 2 * now.camera.scale, stripe % 2)
            if now.canvas.is_true_colour or share > 0.5:
                now.tint(now.at, pixels, GLARE.paper, share)
        now.stage.hunter(now.view.hunter)
    elif gap:
        for step in range(1, round(gap * grown)):
            x, y = _towards_him(now, step / gap)
            now.put((round(x), round(y)), "==", GLARE)
        now.badge("!", GLARE)
    _glare(now)


def _shield(now: Moment) -> None:
    if now.progress > 0.4:
        if now.stage.has_sprites:
            now.circle(now.view.hunter, 0.7, SKY, 0.9)
            now.circle(now.view.hunter, 0.85, WHITE, 0.6)
        else:
            now.badge(")", SHIELD)


def _theft(now: Moment) -> None:
    """The stare; then a can passes from him to the Kat, and away."""
    if now.progress < 0.4:
        _stare(now._replace(progress=now.progress / 0.4))
    elif now.progress < 0.6:
        now.badge("♥", CAN)
    else:
        now.kat("♥")
        if now.progress > 0.8:
            now.say((now.at[0], now.at[1] - 1), "-♥", CAN)


def _sparks(now: Moment) -> None:
    if now.stage.has_sprites:
        radius = (0.6 + now.progress) * 2 * now.camera.scale
        rays = [(n * pi / 6, radius - tail - n % 2 * 2) for n in range(12) for tail in (0, 1)]
        now.tint(now.at, [(round(r * cos(a)), round(r * sin(a))) for a, r in rays], GOLD, 1)
        return
    for square in neighbours(now.at)[int(now.progress * 8) % 2 :: 2]:
        now.sprinkle(square, "*", GOLD)


def _sack(now: Moment, at: Point, name: str = "sack", eyes: str = " ") -> None:
    if now.camera.scale > 1:
        now.stage.large(at, name, eyes, SACK)
    else:
        now.camera.put_picture(now.canvas, at, ["()"], SACK)


def _bag(now: Moment) -> None:
    """The sack falls on the Kat, flattens as it lands, and raises a ring of dust."""
    x, y = now.at
    if now.progress < BAG_LANDS:
        now.kat("O")
        if now.is_free((x, y - 1)):
            _sack(now, (x, y - 1 + (now.progress / BAG_LANDS) ** 2), eyes="|")
        return
    since = (now.progress - BAG_LANDS) / (1 - BAG_LANDS)
    if now.stage.has_sprites:
        now.circle(now.at, 0.7 + since, CREAM, round(0.8 - 0.6 * since, 1))
    else:
        _sparks(now)
    _sack(now, now.at, "flattened sack" if since < 0.3 else "sack")
    now.say((x, y - 1), "THUMP!", THUMP)


def _half_bag(now: Moment) -> None:
    if now.pick("sks") == "s":
        _sack(now, now.at)


def _own_bag(now: Moment) -> None:
    now.stage.hunter(now.view.hunter, "hunter in the bag")
    now.say((now.view.hunter[0], now.view.hunter[1] - 1), "THUMP!", THUMP)


def _dodge(now: Moment) -> None:
    now.kat(now.pick("<><"))


def _can(now: Moment) -> None:
    x, y = now.view.hunter
    if now.progress < 0.6:
        now.say((x, y - 1), "+♥", CAN)
    else:
        now.badge("♥", CAN)


def _stars(now: Moment) -> None:
    around, first = neighbours(now.view.hunter), int(now.progress * 12)
    for ahead, glyph in ((0, "*"), (4, "z")):
        now.sprinkle(around[(first + ahead) % 8], glyph, GOLD)


def _unmask(now: Moment) -> None:
    """Its eyes uncross, and narrow."""
    now.kat(now.pick(".oO!!"), BLUSH)
    for square in neighbours(now.at)[::2] if now.progress > 0.4 else ():
        if now.is_free(square):
            now.say(square, "!", ALARM)


def _blush(now: Moment) -> None:
    now.kat(now.pick("oO.#"), BLUSH)


def _wail(now: Moment) -> None:
    now.kat(now.pick(";T"))
    _waves(now, 3, "AA", CORAL)


PAINTERS: dict[Animation, Callable[[Moment], None]] = {
    "ripple": _ripple,
    "stare": _stare,
    "glare": _glare,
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


def draw_effects(
    canvas: Canvas,
    camera: Camera,
    view: View,
    percept: Percept,
    progress: float,
    before: View | None = None,
) -> None:
    breed = view.legend.breeds[percept.breed] if percept.breed else None
    at = percept.at or view.hunter
    now = Moment(canvas, camera, view, at, breed, percept.who, progress, before)
    for animation in percept.cue.animations:
        PAINTERS[animation](now)


def draw_wind_up(now: Moment, plan: Plan) -> None:
    """In a live night a ring closes on a Kat that is about to attack, and its eyes widen."""
    is_purr = "purr" in plan.deeds
    style = BLUSH if plan.trick else RIPPLE._replace(solid=True) if is_purr else GLARE
    if now.stage.has_sprites:
        now.circle(now.at, 1.4 - 0.8 * now.progress, LILAC if is_purr else style.paper, 0.9)
    else:
        now.kat(now.pick(".-~" if is_purr else ".oO"), style)


def draw_stars(now: Moment, ticks_left: int) -> None:
    """In a live night they go round a dazed hunter, and go out one by one."""
    around, first = neighbours(now.view.hunter), int(now.progress * 8)
    for ahead in range(0, min(8, ticks_left // 3 + 1), 2):
        now.sprinkle(around[(first + ahead) % 8], "*", GOLD)
