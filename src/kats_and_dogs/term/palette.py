"""Step a style down to what the terminal can show."""

from math import dist
from typing import NamedTuple

from kats_and_dogs.term.colour import BLACK, Colour
from kats_and_dogs.term.style import Style

# ANSI's order: red is bit 0, green bit 1, blue bit 2. Curses may number them otherwise.
BASIC_NAMES = ("BLACK", "RED", "GREEN", "YELLOW", "BLUE", "MAGENTA", "CYAN", "WHITE")
_BLUE, _CYAN, _WHITE, _BRIGHT = 4, 6, 7, 8
FAINT_BELOW = 420  # of red, green and blue together
_CUBE_LEVELS = (0, 95, 135, 175, 215, 255)


class Ink(NamedTuple):
    """A style as a terminal can show it. Colours under 16 are in ANSI's order."""

    colours: tuple[int, int] | None
    bold: bool = False
    reverse: bool = False
    dim: bool = False


def rgb(colour: int) -> Colour:
    """The red, green and blue of one of xterm's colours 16 to 255."""
    if colour >= 232:
        grey = 8 + 10 * (colour - 232)
        return grey, grey, grey
    red, rest = divmod(colour - 16, 36)
    green, blue = divmod(rest, 6)
    return _CUBE_LEVELS[red], _CUBE_LEVELS[green], _CUBE_LEVELS[blue]


def nearest(colour: Colour) -> int:
    """The closest of xterm's colours."""
    if colour == BLACK:
        return 16
    r, g, b = (min(range(6), key=lambda step: abs(_CUBE_LEVELS[step] - level)) for level in colour)
    grey = 232 + min(23, max(0, (sum(colour) // 3 - 3) // 10))
    return min(16 + 36 * r + 6 * g + b, grey, key=lambda number: dist(rgb(number), colour))


def _hue(channels: Colour) -> int:
    """The nearest of the eight basic colours, however dark the original."""
    low, high = min(channels), max(channels)
    if high - low < 36:
        return _WHITE
    return sum(1 << bit for bit, level in enumerate(channels) if level > low + (high - low) * 0.45)


def resolve(style: Style, colours: int) -> Ink:
    """With any colour at all we paint our own black, so a light terminal reads as well."""
    if colours >= 256:
        is_scenery = style.paper != BLACK and not style.solid  # where bold would only cost bytes
        return Ink((nearest(style.ink), nearest(style.paper)), style.bold and not is_scenery)
    if colours < 8:
        is_faint = not (style.bold or style.solid) and sum(style.ink) < FAINT_BELOW
        return Ink(None, style.bold, style.solid, is_faint)
    if style.solid:
        paper = _hue(style.paper)
        light_ink = max(style.ink) > 160 and paper in (1, _BLUE, 5)
        return Ink((_WHITE if light_ink else 0, paper), bold=light_ink)
    if style.ink == BLACK:
        return Ink((_WHITE, 0))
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
