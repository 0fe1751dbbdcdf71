"""How the ground and the actors look: in torchlight, in memory and by day."""

from functools import cache

from kats_and_dogs.kats.engine.terrain import Terrain
from kats_and_dogs.kats.engine.view import SeenKat
from kats_and_dogs.term.style import BLACK, Style

NEAR, MIDDLE, FAR, MEMORY, DAY = range(5)
# Few different colours keep the pool of light round, and the bytes sent for a step few.
TORCHLIGHT = {NEAR: (229, 136), MIDDLE: (222, 94), FAR: (144, 236)}

HUNTER = Style(BLACK, 229, bold=True, solid=True)
DAZED_HUNTER = Style(231, 93, bold=True, solid=True)
KAT = Style(231, 162, bold=True, solid=True)
HELPLESS_KAT = Style(BLACK, 218, solid=True)
_UNMASKED = {
    "Smart": ("!", Style(231, 27, bold=True, solid=True)),
    "Smart, feinting": ("~", Style(231, 93, bold=True, solid=True)),
}
SITE = Style(BLACK, 87, bold=True, solid=True)
CLUE = Style(219, 54, bold=True, solid=True)
STARE_ZONE, PURR_ZONE = Style(210, 52, bold=True), Style(183, 54)


@cache
def ground_style(terrain: Terrain, light: int) -> Style:
    if light in TORCHLIGHT:
        # Bold is all that tells light from memory on a terminal with no colours.
        return Style(*(terrain.lit or TORCHLIGHT[light]), bold=True)
    return Style(*(terrain.by_day if light == DAY else terrain.remembered))


def kat_tile(kat: SeenKat) -> tuple[str, Style]:
    """Its breed's letter, and then a mark for the thing that matters most about it."""
    known = "!" if kat.is_hostile else "." if kat.known else ""
    mark = kat.manner.mark or known or ("?" if kat.suspect else " ")
    plain = (mark, HELPLESS_KAT if kat.manner.is_helpless else KAT)
    mark, style = _UNMASKED.get(kat.secret or "", plain)
    return kat.kind.glyph + mark, style
