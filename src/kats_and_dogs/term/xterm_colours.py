"""xterm's 256 colours, and the one that best stands for any other.

They are a cube of 6x6x6 with no dark or muted shades, and 24 greys. The plain nearest turns brown
into pink or olive, so a colour here would sooner turn grey than change its hue.
"""

from colorsys import rgb_to_hsv
from functools import lru_cache
from itertools import product

from kats_and_dogs.term.colour import Colour, brightness

_LEVELS = (0, 95, 135, 175, 215, 255)
_GREYS: list[Colour] = [(level, level, level) for level in range(8, 248, 10)]
_CUBE: list[Colour] = [(r, g, b) for r, g, b in product(_LEVELS, repeat=3)]
NUMBERS = {colour: number for number, colour in enumerate(_CUBE + _GREYS, 16)}

NEARLY_GREY = 20  # between its strongest and weakest channels
WIDEST_TURN = 23  # degrees of hue, beyond which a colour is taken for a different one
# What an error in strength or hue costs, beside one in brightness. Washed out is worse than gaudy.
_DULLER, _GAUDIER, _TURNED = 0.7, 0.25, 0.025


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
    light, strength, hue = _as_seen(colour)
    if strength < NEARLY_GREY:
        return grey(colour)

    def error(other: Colour) -> float:
        other_light, other_strength, other_hue = _as_seen(other)
        turn = abs((other_hue - hue + 180) % 360 - 180) if other_strength else 0
        if turn > WIDEST_TURN:
            return float("inf")
        gain = other_strength - strength
        weight = _GAUDIER if gain > 0 else _DULLER
        return (other_light - light) ** 2 + weight * gain**2 + (_TURNED * turn * strength) ** 2

    reds, greens, blues = map(_levels_around, colour)
    return min(grey(colour), *product(reds, greens, blues), key=error)


def _levels_around(level: int) -> tuple[int, ...]:
    below = 0 if level < 95 else min(4, (level - 55) // 40)
    return _LEVELS[below : below + 2]


@lru_cache(maxsize=512)
def _as_seen(colour: Colour) -> tuple[int, int, float]:
    """Its brightness, its strength, and its hue in degrees."""
    return brightness(colour), max(colour) - min(colour), 360 * rgb_to_hsv(*colour)[0]
