"""xterm's 256 colours, and the one that best stands for any other.

They are a cube of 6x6x6 with no dark or muted shades, and 24 greys. The plain nearest turns brown
into pink or olive, so a colour here would sooner turn grey than change its hue.
"""

from functools import lru_cache
from itertools import product
from math import hypot

from kats_and_dogs.term.colour import Colour, brightness

_LEVELS = (0, 95, 135, 175, 215, 255)
_GREYS: list[Colour] = [(level, level, level) for level in range(8, 248, 10)]
_CUBE: list[Colour] = [(r, g, b) for r, g, b in product(_LEVELS, repeat=3)]
NUMBERS = {colour: number for number, colour in enumerate(_CUBE + _GREYS, 16)}

# How much each kind of error counts, beside an error in lightness.
_DULLER, _GAUDIER, _OTHER_HUE = 0.6, 0.6, 2.0


def rgb(number: int) -> Colour:
    """The colour with this number, from 16 to 255."""
    return _CUBE[number - 16] if number < 232 else _GREYS[number - 232]


def grey(colour: Colour) -> Colour:
    """The grey that is as bright. Only the greys have steps fine enough for smooth light."""
    return _GREYS[min(23, max(0, (brightness(colour) - 3) // 10))]


@lru_cache(maxsize=4096)
def nearest(colour: Colour) -> Colour:
    """The best of the grey and the corners of the cube around this colour."""
    if colour in NUMBERS:
        return colour
    light, warm, green = _as_seen(colour)
    strength = hypot(warm, green)

    def error(other: Colour) -> float:
        other_light, other_warm, other_green = _as_seen(other)
        gain = hypot(other_warm, other_green) - strength
        turn = (other_warm - warm) ** 2 + (other_green - green) ** 2 - gain**2
        weight = _GAUDIER if gain > 0 else _DULLER
        return (other_light - light) ** 2 + weight * gain**2 + _OTHER_HUE * turn

    reds, greens, blues = map(_levels_around, colour)
    return min(grey(colour), *product(reds, greens, blues), key=error)


def _levels_around(level: int) -> tuple[int, ...]:
    below = 0 if level < 95 else min(4, (level - 55) // 40)
    return _LEVELS[below : below + 2]


def _as_seen(colour: Colour) -> tuple[float, float, float]:
    """Its lightness, how far it is from blue to yellow, and how far from red to green."""
    red, green, blue = colour
    return brightness(colour), 0.5 * ((red + green) / 2 - blue), 0.6 * (green - red)
