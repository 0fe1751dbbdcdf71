"""The animations that a cue can ask for."""

from collections.abc import Callable
from typing import NamedTuple

from kats_and_dogs.kats.engine.area import Area
from kats_and_dogs.kats.engine.grid import Square, distance, neighbours
from kats_and_dogs.kats.engine.percepts import Animation
from kats_and_dogs.kats.engine.view import View
from kats_and_dogs.kats.ui.map.tiles import HUNTER, KAT
from kats_and_dogs.term.style import ALARM, BLACK, Style

RIPPLE, SHIELD = Style(225, 91, bold=True), Style(BLACK, 123, bold=True, solid=True)
SACK, CAN = Style(BLACK, 180, bold=True, solid=True), Style(231, 203, bold=True, solid=True)
GLARE, SPARK = Style(BLACK, 118, bold=True, solid=True), Style(226, bold=True)


class Moment(NamedTuple):
    at: Square  # where it happened: the Kat's square, if that is in the light
    view: View
    progress: float  # from 0 up to 1

    @property
    def hunter(self) -> Square:
        return self.view.hunter

    def pick(self, *frames: str) -> str:
        return frames[int(self.progress * len(frames))]


Marks = list[tuple[Square, str, Style]]
Painter = Callable[[Moment], Marks]


def _ripple(now: Moment) -> Marks:
    radius = 1 + int(now.progress * now.view.rules.purr.reach)
    ring = [s for s in Area.around(now.at, radius) if distance(s, now.at) == radius]
    glyphs = {-radius: "((", radius: "))"}
    return [(s, glyphs.get(s[0] - now.at[0], "~~"), RIPPLE) for s in ring if s != now.hunter]


def _stare(now: Moment) -> Marks:
    return [(now.at, now.pick("oo", "OO", "@@", "OO"), GLARE)]


def _shield(now: Moment) -> Marks:
    return [(now.hunter, "@)", SHIELD)] if now.progress > 0.4 else []


def _theft(now: Moment) -> Marks:
    """The stare; then a can passes from him to the Kat, and away."""
    if now.progress < 0.4:
        return [*_stare(now), (now.hunter, "@!", ALARM)]
    stage = int((now.progress - 0.4) * 5)
    above = (now.at[0], now.at[1] - 1)
    return [[(now.hunter, "@♥", CAN)], [(now.at, "k♥", CAN)], [(above, "-♥", CAN)]][min(2, stage)]


def _sparks(now: Moment) -> Marks:
    around = neighbours(now.at)[int(now.progress * 8) % 2 :: 2]
    return [(square, "* ", SPARK) for square in around if square != now.hunter]


def _bag(now: Moment) -> Marks:
    return [
        (now.at, now.pick("(k", "k)", "()", "()"), SACK),
        *(_sparks(now) if now.progress > 0.5 else []),
    ]


def _half_bag(now: Moment) -> Marks:
    return [(now.at, now.pick("(k", "k)", "(k"), SACK)]


def _own_bag(now: Moment) -> Marks:
    return [(now.hunter, now.pick("(@", "@)", "(@", "()"), SACK)]


def _dodge(now: Moment) -> Marks:
    return [(now.at, now.pick(" k", "k ", " k"), KAT)]


def _can(now: Moment) -> Marks:
    x, y = now.hunter
    return [((x, y - 1), "+♥", CAN) if now.progress < 0.6 else (now.hunter, "@♥", HUNTER)]


def _stars(now: Moment) -> Marks:
    around = neighbours(now.hunter)
    first = int(now.progress * 12)
    return [(around[(first + n) % 8], glyph, SPARK) for n, glyph in ((0, "* "), (4, "z "))]


def _unmask(now: Moment) -> Marks:
    """Its eyes uncross, and narrow."""
    around = neighbours(now.at) if now.progress > 0.4 else []
    alarms = [(square, "! ", ALARM) for square in around[::2] if square != now.hunter]
    return [(now.at, now.pick("><", "oo", "OO", "--", "--"), ALARM), *alarms]


def _blush(now: Moment) -> Marks:
    return [(now.at, now.pick("oo", "OO", "..", "##"), CAN)]


def _wail(now: Moment) -> Marks:
    radius = 1 + int(now.progress * 3)
    ring = Area.around(now.at, radius) - Area.around(now.at, radius - 1)
    cries = [(square, "AA", RIPPLE) for square in ring if square != now.hunter]
    return [(now.at, now.pick(";;", "TT"), KAT), *cries]


PAINTERS: dict[Animation, Painter] = {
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
