"""How each kind of ground looks: in torchlight, in memory and by day."""

from functools import cache
from typing import NamedTuple

from kats_and_dogs.kats.content.breeds import BREEDS
from kats_and_dogs.kats.engine import terrain
from kats_and_dogs.kats.engine.state import HELPLESS
from kats_and_dogs.kats.engine.view import SeenKat
from kats_and_dogs.term.style import BLACK, TEXT, Style

NEAR, MIDDLE, FAR, MEMORY, DAY = range(5)
Colours = tuple[int, int]  # ink and paper


class Appearance(NamedTuple):
    glyphs: tuple[str, ...]  # two columns each; a second, for odd rows, gives some texture
    lit: Colours | None  # None for low things, which take the torch's own colours
    memory: Colours
    day: Colours


# Few different colours keep the pool of light round, and the bytes sent for a step few.
TORCHLIGHT = {NEAR: (229, 136), MIDDLE: (222, 94), FAR: (144, 236)}
_COLD, _COLD_AND_TALL = (60, BLACK), (60, 234)
LOOKS = {
    terrain.UNSEEN: Appearance(("  ",), None, _COLD, _COLD),
    terrain.STREET: Appearance(("· ",), None, _COLD, (244, 238)),
    terrain.GRASS: Appearance((", ", ' "'), None, _COLD, (71, 22)),
    terrain.ROOF: Appearance(("/\\",), (173, 88), _COLD_AND_TALL, (209, 124)),
    terrain.WALL: Appearance(("[]",), (222, 95), _COLD_AND_TALL, (24, 180)),
    terrain.DOOR: Appearance(("▐▌",), (222, 95), _COLD_AND_TALL, (52, 180)),
    terrain.TREE: Appearance(("♣♣",), (112, 22), (30, BLACK), (118, 28)),
    terrain.BIN: Appearance(("()",), (255, 241), _COLD, (255, 242)),
    terrain.FENCE: Appearance(("╪╪",), None, _COLD, (230, 22)),
    terrain.POND: Appearance(("≈≈",), (117, 24), (25, BLACK), (159, 31)),
    terrain.GRAVEL: Appearance(("::",), (230, 101), _COLD, (230, 144)),
    terrain.PIER: Appearance(("══",), None, _COLD, (94, 136)),
    terrain.LOW_FENCE: Appearance(("┬┬",), None, _COLD, (223, 22)),
    terrain.BOX: Appearance(("\\/",), (52, 179), (137, BLACK), (52, 179)),
    terrain.LAMP: Appearance(("☼ ",), (231, 178), (143, BLACK), (231, 238)),
    terrain.STALL: Appearance(("><",), (195, 30), (30, 234), (231, 30)),
    terrain.CRATE: Appearance(("##",), (180, 95), _COLD_AND_TALL, (180, 95)),
}


@cache
def styles(light: int) -> dict[str, Style]:
    """For each letter of the ground."""
    found = {}
    for letter, look in LOOKS.items():
        lit = look.lit or TORCHLIGHT.get(light)
        colours = lit if lit and light in TORCHLIGHT else look.day if light == DAY else look.memory
        # Bold is all that tells light from memory on a terminal with no colours.
        found[letter] = Style(*colours, bold=light in TORCHLIGHT)
    return found | {terrain.UNSEEN: TEXT}


# For `str.translate`: each letter's glyph on even and on odd rows, and each letter twice.
GLYPHS = [{ord(letter): look.glyphs[-odd] for letter, look in LOOKS.items()} for odd in (0, 1)]
DOUBLED = {ord(letter): letter * 2 for letter in LOOKS}

HUNTER = Style(BLACK, 229, bold=True, solid=True)
DAZED_HUNTER = Style(231, 93, bold=True, solid=True)
KAT = Style(231, 162, bold=True, solid=True)
HELPLESS_KAT = Style(BLACK, 218, solid=True)
_UNMASKED = {
    "Smart": ("!", Style(231, 27, bold=True, solid=True)),
    "Smart, feinting": ("~", Style(231, 93, bold=True, solid=True)),
}
MOOD_MARKS = {"asleep": "z", "boxed": "]", "blissful": "*", "dazzled": "*", "humming": "♪"}
MOOD_MARKS |= {"startled": "'", "chasing": "'"}


def kat_tile(kat: SeenKat) -> tuple[str, Style]:
    """Its breed's letter, and then a mark for the thing that matters most about it."""
    mark = MOOD_MARKS.get(kat.mood) or ("♥" if kat.loot else "?" if kat.suspect else " ")
    plain = (mark, HELPLESS_KAT if kat.mood in HELPLESS else KAT)
    mark, style = _UNMASKED.get(kat.secret or "", plain)
    return BREEDS[kat.breed].glyph + mark, style


CLUE = Style(219, 54, bold=True, solid=True)
STARE_ZONE, PURR_ZONE = Style(210, 52, bold=True), Style(183, 54)
