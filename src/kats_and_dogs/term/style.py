"""How a cell looks. `palette` steps its colours down for lesser terminals."""

from typing import NamedTuple

from kats_and_dogs.core.log import Tone
from kats_and_dogs.term.colour import (
    ASH,
    BLACK,
    CORAL,
    GOLD,
    GREY,
    MINT,
    RED,
    SILVER,
    SKY,
    SLATE,
    WHITE,
    Colour,
)

LOWER_HALF = "▄"  # two pixels: paper above and ink below. The upper half leaves a seam in xterm.


class Style(NamedTuple):
    ink: Colour = SILVER
    paper: Colour = BLACK
    bold: bool = False
    # A background that carries meaning. With few colours it is kept, as reverse video if need
    # be, while other backgrounds are decoration and are dropped.
    solid: bool = False


TEXT = Style()
STRONG = Style(WHITE, bold=True)
QUIET = Style(GREY)
FAINT = Style(ASH)
FRAME = Style(SLATE)
ACCENT = Style(GOLD, bold=True)
GOOD = Style(MINT, bold=True)
BAD = Style(CORAL, bold=True)
HINT = Style(SKY)
SELECTED = Style(BLACK, GOLD, solid=True)
ALARM = Style(WHITE, RED, bold=True, solid=True)

TONES: dict[Tone, Style] = {"plain": TEXT, "good": GOOD, "bad": BAD, "hint": HINT}
