"""The colour that a paint takes under each level of light."""

from functools import cache

from kats_and_dogs.kats.ui.map.light import BRIGHTEST, DAY, DAY_SHADE, LAMP_GLOW, MOON, MOON_SHADE
from kats_and_dogs.kats.ui.map.pictures import Paint
from kats_and_dogs.term.colour import TORCH, WHITE, Colour, brightness, lit, mix
from kats_and_dogs.term.xterm_colours import grey, rgb

RIM, HEART = (112, 90, 80), (272, 226, 168)  # of the pool. Above 255, light brightens a paint.
SKY_LIGHTS = {
    MOON: (62, 72, 118),
    MOON_SHADE: (44, 51, 88),
    LAMP_GLOW: (104, 92, 100),
    DAY: (232, 230, 222),
    DAY_SHADE: (164, 168, 190),
}
FULL_MOON = (136, 148, 210)
UPRIGHT_CATCHES = 0.28  # of the light that the floor misses, so that obstacles stand out
MOON_BLEACHES = 0.3  # of a paint's colour
REMEMBERED_GLOW = (176, 160, 128)
FLAME_TINTS = 0.25  # the floor at his feet, so that the pool is warm even on grass or slate


@cache
def shade(paint: Paint, level: int, is_true_colour: bool) -> Colour:
    """Among 256 colours the nearest to each level would give rings of pink and green, so there a
    paint is either grey or one of the stand-ins that were chosen for it."""
    colour = _in_true_colour(paint, level)
    if is_true_colour:
        return colour
    if level in (MOON, MOON_SHADE, LAMP_GLOW):
        return rgb(paint.moonlit) if paint.moonlit else grey(colour)
    if paint.stand_ins:
        strength = {DAY: BRIGHTEST * 2 // 3, DAY_SHADE: BRIGHTEST // 3}.get(level, level)
        return rgb(paint.stand_ins[strength * len(paint.stand_ins) // (BRIGHTEST + 1)])
    # With no warmth to tell torchlight from moonlight, it must be brighter.
    return grey(colour if level > BRIGHTEST else mix(colour, WHITE, 0.04))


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
    colour = min(255, red), green, blue
    if paint.is_flat and level <= BRIGHTEST:
        return mix(colour, TORCH, FLAME_TINTS * (level / BRIGHTEST) ** 3)
    return colour
