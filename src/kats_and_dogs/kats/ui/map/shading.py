"""The colour that a paint takes under each level of light."""

from functools import cache

from kats_and_dogs.kats.ui.map.light import BRIGHTEST, DAY, DAY_SHADE, LAMP_GLOW, MOON, MOON_SHADE
from kats_and_dogs.kats.ui.map.pictures import Paint
from kats_and_dogs.term.colour import WHITE, Colour, brightness, lit, mix
from kats_and_dogs.term.xterm_colours import grey, rgb

RIM, HEART = (112, 86, 72), (290, 230, 156)  # of the pool. Above 255, light brightens a paint.
SKY_LIGHTS = {
    MOON: (56, 68, 120),
    MOON_SHADE: (36, 44, 86),
    LAMP_GLOW: (104, 92, 100),
    DAY: (232, 230, 222),
    DAY_SHADE: (164, 168, 190),
}
FULL_MOON = (136, 152, 230)
UPRIGHT_CATCHES = 0.25  # of the light that the floor misses, so that obstacles stand out
MOON_BLEACHES = 0.45  # of a paint's colour
REMEMBERED_GLOW = (176, 160, 128)
NEAR_FROM = 7  # the level from which, among 256 colours, a paint takes its brighter stand-in


@cache
def shade(paint: Paint, level: int, is_true_colour: bool) -> Colour:
    """Among 256 colours the nearest to each level would give rings of pink and green, so there a
    paint is either grey or one of the stand-ins that were chosen for it."""
    colour = _in_true_colour(paint, level)
    if is_true_colour:
        return colour
    is_moonlit = level in (MOON, MOON_SHADE, LAMP_GLOW)
    which = 2 if is_moonlit else 0 if level < NEAR_FROM or level == DAY_SHADE else 1
    if which < len(paint.stand_ins):
        return rgb(paint.stand_ins[which])
    # With no warmth to tell torchlight from moonlight, it must be brighter.
    return grey(colour if level > BRIGHTEST else mix(colour, WHITE, 0.07))


def _in_true_colour(paint: Paint, level: int) -> Colour:
    colour = paint.colour
    if paint.glows and level not in (DAY, DAY_SHADE):
        return colour if level <= BRIGHTEST else lit(colour, REMEMBERED_GLOW)
    if level in (MOON, MOON_SHADE):
        pale = 40 + brightness(colour) * 7 // 8  # lifted, so that dark things keep their shapes
        colour = mix(colour, (pale, pale, pale), MOON_BLEACHES)
    light = SKY_LIGHTS.get(level) or mix(RIM, HEART, level / BRIGHTEST)
    if not paint.is_flat and level not in (DAY, DAY_SHADE):
        light = mix(light, HEART if level <= BRIGHTEST else FULL_MOON, UPRIGHT_CATCHES)
    red, green, blue = lit(colour, light)
    return min(255, red), green, blue
