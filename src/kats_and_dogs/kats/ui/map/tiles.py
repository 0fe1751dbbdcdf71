"""One square of ground as cells: which picture it gets, and how that looks in a patch of light."""

from functools import cache, lru_cache
from typing import NamedTuple

from kats_and_dogs.kats.content.legend import Legend
from kats_and_dogs.kats.content.terrain import Gap, Pier, Slates
from kats_and_dogs.kats.engine.terrain import GRASS, ROOF, STREET, UNSEEN
from kats_and_dogs.kats.ui.map import light
from kats_and_dogs.kats.ui.map.light import Patch
from kats_and_dogs.kats.ui.map.pictures import CLEAR, ground_rows, paints, sprites
from kats_and_dogs.kats.ui.map.shading import shade
from kats_and_dogs.term.colour import BLACK, SLATE, Colour, mix
from kats_and_dogs.term.pixels import Cells, cells_of
from kats_and_dogs.term.style import Style

FLOORS = (GRASS, Slates.key, Pier.key, STREET)  # that a thing may stand on, the likeliest first
SMALL_PAPER_DIMS = 0.2  # so that a letter stands out on the ground, with no box round it
REMEMBERED_INK_LIFTS = 0.35
FLOOR_INK_FADES = 0.6  # into the paper, so that open ground is not taken for marks


class Look(NamedTuple):
    """All that decides how the ground is drawn, besides what is on it and the light."""

    legend: Legend
    district: str
    scale: int
    has_pixels: bool
    is_true_colour: bool

    @property
    def has_sprites(self) -> bool:
        return self.has_pixels and self.scale > 1


@lru_cache(maxsize=8192)
def picture_of(look: Look, letter: str, around: str, variety: int) -> str:
    """A sprite or, where there are none, the terrain's letter and its floor's.

    `around` is the squares above, to the left, to the right and below.
    """
    floor = next((kind for kind in FLOORS if kind in around), "")
    if not look.has_sprites:
        return letter + (floor or STREET)
    if not floor or (letter == ROOF and around[0] == UNSEEN):
        floor = "mist"
    sprite = _sprite(look, letter, _setting(letter, around), variety)
    pairs = zip(sprite, _sprite(look, floor, "", variety), strict=True)
    return "".join(under if pixel == CLEAR else pixel for pixel, under in pairs)


def _setting(letter: str, around: str) -> str:
    """The ending of the name of the picture that suits these neighbours."""
    above, left, right, below = tuple(around)
    if letter == ROOF and above != ROOF:
        is_left_end, is_right_end = (side not in (ROOF, UNSEEN) for side in (left, right))
        return "top left" if is_left_end else "top right" if is_right_end else "top"
    if letter not in (Gap.key, Pier.key):
        return "top" if above not in (letter, UNSEEN) else ""
    if Slates.key in (above, below):
        return "under a roof"
    return "beside a roof" if Slates.key in (left, right) else ""


def _sprite(look: Look, letter: str, setting: str, variety: int) -> str:
    names = (f"{letter} in {look.district}", f"{letter} {setting}", letter, "?")
    found = next(filter(None, (sprites(name, look.scale) for name in names)))
    return found[variety % len(found)]


class _Shades(dict[tuple[str, int], Colour]):
    """By a paint's letter and a level of light. It is asked for every pixel, so it is a dict."""

    def __init__(self, district: str, is_true_colour: bool) -> None:
        self._paints, self._is_true_colour = paints(district), is_true_colour

    def __missing__(self, key: tuple[str, int]) -> Colour:
        colour = self[key] = shade(self._paints[key[0]], key[1], self._is_true_colour)
        return colour


_shades = cache(_Shades)


@lru_cache(maxsize=4096)
def tile(look: Look, picture: str, patch: Patch) -> list[Cells]:
    side = 2 * look.scale
    if not look.has_sprites:
        return _in_characters(look, picture, patch)
    return [
        _pixel_row(
            look.district, look.is_true_colour, picture[n : n + 2 * side], patch[n : n + 2 * side]
        )
        for n in range(0, side * side, 2 * side)
    ]


@lru_cache(maxsize=8192)
def _pixel_row(district: str, is_true_colour: bool, letters: str, levels: Patch) -> Cells:
    shades = _shades(district, is_true_colour)
    pixels = [shades[pixel] for pixel in zip(letters, levels, strict=True)]
    return cells_of(pixels[: len(pixels) // 2], pixels[len(pixels) // 2 :])


def _in_characters(look: Look, picture: str, patch: Patch) -> list[Cells]:
    letter, floor = picture[0], picture[1]
    terrain, side = look.legend.terrain[letter], 2 * look.scale
    rows, ink, paper = ground_rows(letter, look.scale)
    paper = ground_rows(floor, look.scale)[2] if paper == CLEAR else paper
    styles = [
        _style(look, ink, paper, terrain.walkable, letter in FLOORS, level) for level in patch
    ]
    return [
        (list(row), styles[2 * side * y :][:side])
        for y, row in enumerate(rows if look.scale > 1 else [terrain.glyph])
    ]


@lru_cache(maxsize=2048)
def _style(look: Look, ink: str, paper: str, is_floor: bool, is_plain: bool, level: int) -> Style:
    """Torchlight is bold, which is all that tells it from memory on a terminal with no colours."""
    pen, ground = paints(look.district)[ink], paints(look.district)[paper]
    is_lit, is_remembered = level <= light.BRIGHTEST, light.MOON <= level < light.DAY
    if is_floor:
        ground = ground._replace(colour=mix(ground.colour, BLACK, SMALL_PAPER_DIMS))
    back = shade(ground, level, look.is_true_colour)
    if not look.has_pixels:  # perhaps with no papers at all, so the ink must do alone
        pale = max(pen.colour, ground.colour, key=max)
        return Style(
            SLATE if is_remembered else pale, back if pale == pen.colour else BLACK, is_lit
        )
    front = shade(pen, level, look.is_true_colour)
    if is_remembered and not is_plain and not pen.glows and sum(front) > sum(back):
        front = mix(front, SLATE, REMEMBERED_INK_LIFTS)
    if is_plain and look.is_true_colour:
        front = mix(front, back, FLOOR_INK_FADES)
    return Style(front, back, is_lit and not is_floor)
