"""How each kind of ground looks: in torchlight, in memory and by day."""

from functools import cache
from typing import NamedTuple

from kats_and_dogs.kats.engine import terrain
from kats_and_dogs.kats.engine.campaign.breeds import BREEDS
from kats_and_dogs.kats.engine.state import HELPLESS
from kats_and_dogs.kats.engine.view import SeenKat
from kats_and_dogs.term.style import BLACK, Style

NEAR, MIDDLE, FAR, MEMORY, DAY = range(5)
Colours = tuple[int, int]  # ink and paper


class Look(NamedTuple):
    glyphs: tuple[str, ...]  # two columns each; several give the ground some texture
    near: Colours
    middle: Colours
    far: Colours
    memory: Colours
    day: Colours


_WALL = (228, 137), (228, 137), (221, 95), (61, 235), (24, 180)
_ROOF = (209, 124), (209, 124), (166, 88), (60, 234), (209, 124)
LOOKS = {
    terrain.UNSEEN: Look(("  ",), *[(BLACK, BLACK)] * 5),
    terrain.STREET: Look(("· ",), (222, 136), (179, 94), (137, 236), (60, BLACK), (244, 238)),
    terrain.GRASS: Look(
        (", ", "' ", '" '), (191, 100), (149, 58), (101, 236), (23, BLACK), (71, 22)
    ),
    terrain.ROOF: Look(("/\\",), *_ROOF),
    terrain.WALL: Look(("[]",), *_WALL),
    terrain.DOOR: Look(("▐▌",), (52, 137), (52, 137), (52, 95), (60, 235), (52, 180)),
    terrain.TREE: Look(("♣♣",), (118, 28), (118, 28), (70, 22), (30, BLACK), (118, 28)),
    terrain.BIN: Look(("()",), (255, 242), (255, 242), (250, 239), (67, BLACK), (255, 242)),
    terrain.FENCE: Look(("╪╪",), (230, 100), (230, 58), (187, 236), (60, BLACK), (230, 22)),
    terrain.POND: Look(("≈≈",), (159, 31), (159, 31), (74, 24), (25, BLACK), (159, 31)),
    terrain.GRAVEL: Look(("::",), (230, 144), (187, 101), (144, 238), (67, BLACK), (230, 144)),
    terrain.PIER: Look(("══",), (94, 136), (58, 94), (95, 236), (60, BLACK), (94, 136)),
    terrain.LOW_FENCE: Look(("┬┬",), (223, 100), (223, 58), (180, 236), (66, BLACK), (223, 22)),
    terrain.BOX: Look(("\\/",), (52, 179), (52, 179), (52, 137), (137, BLACK), (52, 179)),
    terrain.LAMP: Look(("☼ ",), (231, 178), (231, 178), (231, 178), (143, BLACK), (231, 238)),
    terrain.STALL: Look(("><",), (231, 30), (231, 30), (152, 23), (30, 234), (231, 30)),
    terrain.CRATE: Look(("##",), (180, 95), (180, 95), (137, 95), (60, 235), (180, 95)),
}


@cache
def _tiles(letter: str, light: int) -> list[tuple[str, Style]]:
    glyphs, *colours = LOOKS[letter]
    # Bold is all that tells light from memory on a terminal with no colours.
    return [(glyph, Style(*colours[light], bold=light < MEMORY)) for glyph in glyphs]


def tile(letter: str, light: int, x: int, y: int) -> tuple[str, Style]:
    options = _tiles(letter, light)
    return options[(x * x + y * 5 + x * y) % 7 % len(options)]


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
