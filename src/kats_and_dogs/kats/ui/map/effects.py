"""How each thing that happens is shown and sounded: one line of `EFFECTS` apiece."""

from collections.abc import Callable
from typing import NamedTuple

from kats_and_dogs.kats.engine.area import Area
from kats_and_dogs.kats.engine.grid import Square, distance, neighbours
from kats_and_dogs.kats.engine.rules import RULES
from kats_and_dogs.kats.ui.map.tiles import HUNTER, KAT
from kats_and_dogs.term.style import ALARM, BLACK, Style

RIPPLE, SHIELD = Style(225, 91, bold=True), Style(BLACK, 123, bold=True, solid=True)
SACK, CAN = Style(BLACK, 180, bold=True, solid=True), Style(231, 203, bold=True, solid=True)
GLARE, SPARK = Style(BLACK, 118, bold=True, solid=True), Style(226, bold=True)


class Moment(NamedTuple):
    at: Square  # where it happened: the Kat's square, if that is in the light
    hunter: Square
    progress: float  # from 0 up to 1

    def pick(self, *frames: str) -> str:
        return frames[int(self.progress * len(frames))]


Marks = list[tuple[Square, str, Style]]
Painter = Callable[[Moment], Marks]


def _ripple(now: Moment) -> Marks:
    radius = 1 + int(now.progress * RULES.purr.reach)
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


class Effect(NamedTuple):
    seconds: float
    sound: str = ""
    painters: tuple[Painter, ...] = ()


EFFECTS = {
    "moved": Effect(0.04),
    "kat moved": Effect(0.07),
    "kat appeared": Effect(0.07),
    "stare hit": Effect(0.6, "theft", (_theft,)),
    "stare missed": Effect(0.25, "stare", (_stare,)),
    "stare blocked": Effect(0.35, "stare", (_stare, _shield)),
    "stare far": Effect(0.15, "", (_stare,)),
    "purr hit": Effect(0.45, "purr", (_ripple,)),
    "purr missed": Effect(0.3, "purr", (_ripple,)),
    "purr blocked": Effect(0.35, "purr", (_ripple, _shield)),
    "purr wasted": Effect(0.15, "", (_ripple,)),
    "purr far": Effect(0.15, "", (_ripple,)),
    "turn lost": Effect(0.7, "stun", (_stars,)),
    "bagged smart": Effect(0.4, "bag", (_bag,)),
    "bagged stupid": Effect(0.4, "bag", (_bag,)),
    "bagged self": Effect(0.6, "bag", (_own_bag,)),
    "missed": Effect(0.2, "miss", (_dodge,)),
    "can found": Effect(0.4, "can", (_can,)),
    "giggle": Effect(0.04, "giggle"),
    "breed met": Effect(0.3, "", (_sparks,)),
    "kat leapt": Effect(0.2, "miss", (_sparks,)),
    "half bagged": Effect(0.3, "bag", (_half_bag,)),
    "humming": Effect(0.35, "hum"),
    "yowled": Effect(0.4, "yowl", (_sparks,)),
    "used": Effect(0.2, "gadget", (_sparks,)),
    "crunched": Effect(0.04, "crunch"),
    "bell": Effect(0.5, "bell"),
    "bell again": Effect(0.3, "bell"),
    "cans gained": Effect(0.4, "can", (_can,)),
    "rewarded": Effect(0.7, "win", (_can,)),
    "night cleared": Effect(0.7, "win", (_sparks,)),
    "won": Effect(0.7, "win", (_sparks,)),
    "lost": Effect(0.9, "loss", (_stars,)),
}
