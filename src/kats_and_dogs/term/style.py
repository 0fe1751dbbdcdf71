"""How text looks. Colours are xterm's 256; `palette` steps them down for lesser terminals."""

from typing import NamedTuple

from kats_and_dogs.core.log import Tone

BLACK = 16


class Style(NamedTuple):
    ink: int = 252
    paper: int = BLACK
    bold: bool = False
    # A background that carries meaning. With few colours it is kept, as reverse video if need
    # be, while other backgrounds are decoration and are dropped.
    solid: bool = False


TEXT = Style()
STRONG = Style(231, bold=True)
QUIET = Style(246)
FAINT = Style(240)
FRAME = Style(60)
ACCENT = Style(221, bold=True)
GOOD = Style(120, bold=True)
BAD = Style(203, bold=True)
HINT = Style(117)
SELECTED = Style(BLACK, 221, solid=True)
ALARM = Style(231, 160, bold=True, solid=True)

TONES: dict[Tone, Style] = {"plain": TEXT, "good": GOOD, "bad": BAD, "hint": HINT}
