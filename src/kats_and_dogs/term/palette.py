"""Step a style down to what the terminal can show."""

from typing import NamedTuple

from kats_and_dogs.term.colour import BLACK, SILVER, WHITE, Colour, brightness, mix
from kats_and_dogs.term.style import Style
from kats_and_dogs.term.xterm_colours import grey, nearest

# ANSI's order: red is bit 0, green bit 1, blue bit 2. Curses may number them otherwise.
BASIC_NAMES = ("BLACK", "RED", "GREEN", "YELLOW", "BLUE", "MAGENTA", "CYAN", "WHITE")
_BLUE, _CYAN, _WHITE, _BRIGHT = 4, 6, 7, 8
FAINT_BELOW = 420  # of red, green and blue together
DARK_PRINT = 70  # the brightness below which an ink needs its pale paper


class Ink(NamedTuple):
    """A style in 16 colours or fewer, which are in ANSI's order."""

    colours: tuple[int, int] | None
    bold: bool = False
    reverse: bool = False
    dim: bool = False


def in_256_colours(style: Style, is_pixels: bool) -> Style:
    """A faint character is kept from vanishing into its paper."""
    ink, paper = nearest(style.ink), nearest(style.paper)
    if ink == paper and style.ink != style.paper and not is_pixels:
        ink = grey(mix(paper, BLACK if brightness(paper) > 128 else WHITE, 0.2))
    return Style(ink, paper, style.bold)


def _hue(channels: Colour) -> int:
    """The nearest of the eight basic colours, however dark the original."""
    low, high = min(channels), max(channels)
    if high - low < 36:
        return _WHITE
    return sum(1 << bit for bit, level in enumerate(channels) if level > low + (high - low) * 0.4)


def resolve(style: Style, colours: int) -> Ink:
    """With any colour at all we paint our own black, so a light terminal reads as well."""
    if not style.solid and brightness(style.ink) < min(DARK_PRINT, brightness(style.paper)):
        style = style._replace(ink=SILVER)
    if colours < 8:
        is_faint = not (style.bold or style.solid) and sum(style.ink) < FAINT_BELOW
        return Ink(None, style.bold, style.solid, is_faint)
    if style.solid:
        paper = _hue(style.paper)
        light_ink = max(style.ink) > 160 and paper in (1, _BLUE, 5)
        return Ink((_WHITE if light_ink else 0, paper), bold=light_ink)
    ink, level = _hue(style.ink), max(style.ink)
    if ink == _BLUE:  # plain blue on black is too dark to read
        return (
            Ink((_BLUE + _BRIGHT, 0), style.bold) if colours >= 16 else Ink((_CYAN, 0), style.bold)
        )
    if colours >= 16 and ink == _WHITE and level < 120:
        return Ink((_BRIGHT, 0))
    if colours >= 16 and level > 230:
        ink += _BRIGHT
    return Ink((ink, 0), style.bold)
