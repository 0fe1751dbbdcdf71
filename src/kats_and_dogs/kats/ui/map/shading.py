"""The colour that a paint takes under each level of light."""

from colorsys import rgb_to_hsv
from functools import cache

from kats_and_dogs.kats.ui.map.light import BRIGHTEST, DAY, DAY_SHADE, MOON, MOON_SHADE, WINDOW_GLOW
from kats_and_dogs.kats.ui.map.pictures import Paint
from kats_and_dogs.term.colour import Colour, brightness, lit, mix
from kats_and_dogs.term.palette import rgb

RIM, HEART = (128, 98, 80), (300, 236, 158)  # of the pool. Above 255, light brightens a paint.
SKY_LIGHTS = {
    MOON: (54, 66, 118),
    MOON_SHADE: (36, 44, 86),
    WINDOW_GLOW: (92, 86, 104),
    DAY: (232, 230, 222),
    DAY_SHADE: (164, 168, 190),
}
MOON_BLEACHES = 0.35  # of a paint's colour
REMEMBERED_GLOW = (176, 160, 128)

# Among xterm's 256, the nearest colour to each level would give rings of pink and green. So a paint
# keeps to the one ramp that suits its hue, and the light only moves it up or down that ramp.
GREYS = tuple(range(232, 256))
STONE = (*GREYS[:11], 137, 180, 223, 230)
RAMPS = {  # by the hue, in degrees, up to which each is used
    18: (233, 52, 88, 124, 160, 167, 203, 210),
    38: (233, 235, 94, 130, 137, 173, 179, 222),
    62: (233, 235, 94, 136, 178, 220, 221, 229),
    165: (233, 22, 28, 64, 70, 107, 149),
    195: (233, 23, 30, 37, 80, 123),
    250: (233, 17, 18, 24, 25, 32, 68, 111, 153),
    300: (233, 53, 54, 97, 140, 183),
    345: (233, 53, 89, 132, 168, 211),
    360: (233, 52, 88, 124, 160, 167, 203, 210),
}
MOONLIT_BLUES = (233, 17, 18, 60)


@cache
def shade(paint: Paint, level: int, is_true_colour: bool) -> Colour:
    colour = _in_true_colour(paint, level)
    if is_true_colour:
        return colour
    wanted = brightness(colour)
    return min(map(rgb, _ramp(paint, level)), key=lambda step: abs(brightness(step) - wanted))


def _in_true_colour(paint: Paint, level: int) -> Colour:
    colour = paint.colour
    if paint.glows and level not in (DAY, DAY_SHADE):
        return colour if level <= BRIGHTEST else lit(colour, REMEMBERED_GLOW)
    if level in (MOON, MOON_SHADE):
        grey = brightness(colour)
        colour = mix(colour, (grey, grey, grey), MOON_BLEACHES)
    red, green, blue = lit(colour, SKY_LIGHTS.get(level) or mix(RIM, HEART, level / BRIGHTEST))
    return min(255, red), green, blue


def _ramp(paint: Paint, level: int) -> tuple[int, ...]:
    hue, saturation, _ = rgb_to_hsv(*paint.colour)
    if level in (MOON, MOON_SHADE, WINDOW_GLOW) and not paint.glows:
        return MOONLIT_BLUES if saturation > 0.7 and 195 < hue * 360 <= 250 else GREYS
    if saturation < 0.4 and not paint.glows:
        return STONE if level <= BRIGHTEST else GREYS
    return next(ramp for last, ramp in RAMPS.items() if hue * 360 <= last)
