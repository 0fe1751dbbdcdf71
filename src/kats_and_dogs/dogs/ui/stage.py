"""The theatre in which the title and the ending are set: curtains, spotlights and boards."""

from functools import lru_cache
from math import cos, pi, sin

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.term.canvas import Canvas, Rect
from kats_and_dogs.term.colour import (
    BLACK,
    BROWN,
    GOLD,
    MINT,
    MOON,
    NAVY,
    PINK,
    RED,
    SKY,
    WINE,
    Colour,
    mix,
)
from kats_and_dogs.term.layers import draw_layer, layer_of
from kats_and_dogs.term.pixels import draw_pixels

SHADES = 16
MENU_WIDTH = 28  # of an ending's menu, which stands in the middle of the boards
CONFETTI = (GOLD, PINK, SKY, MINT)


def draw_stage(canvas: Canvas, floor: int, curtain: int) -> None:
    """The boards begin at the row `floor`, and each curtain is `curtain` columns wide."""
    if canvas.has_pixels:
        stage = _stage(canvas.width, canvas.height - 1, floor, curtain, canvas.is_true_colour)
        draw_layer(canvas, stage.area, stage)


def draw_confetti(canvas: Canvas, sign: Rect) -> None:
    """It falls around the sign, since among the letters it would make them hard to read."""
    dice = Dice(0)
    for _ in range(canvas.width * sign.bottom // 20 if canvas.has_pixels else 0):
        x, y = dice.below(canvas.width), dice.below(sign.bottom)
        if not sign.inset(-1, 0).holds(x, y):
            draw_pixels(canvas, x, y, [[None], [dice.pick(CONFETTI)]])


@lru_cache(maxsize=2)
def _stage(across: int, rows: int, floor: int, curtain: int, is_true_colour: bool) -> Canvas:
    """Only the left half is worked out, and the right is its mirror image."""
    if is_true_colour:
        wall = _shades(mix(NAVY, BLACK, 0.55), mix(NAVY, MOON, 0.3))
        cloth = _shades(mix(WINE, BLACK, 0.45), RED)
        boards = _shades(mix(BROWN, BLACK, 0.8), mix(BROWN, BLACK, 0.15))
    else:  # smooth shades of a colour would come in rings, but there are greys enough
        wall = _shades((14, 14, 14), (62, 62, 62))
        cloth = [(95, 0, 0)] * 7 + [(135, 0, 0)] * 6 + [(175, 0, 0)] * 3
        boards = _shades((8, 8, 8), (48, 48, 48))
    down, ground, pixels = 2 * rows, 2 * floor, []
    tie = ground * 2 // 3  # where a cord holds the curtain back
    for y in range(down):
        drawn_back = sin(min(1, y / tie) * pi / 2) ** 3 - max(0, y - tie) / down
        edge = curtain * (1 - 0.55 * drawn_back) if y <= ground else 0
        beam, spread = across * (0.14 + 0.3 * y / ground), across * (0.02 + 0.2 * y / ground)
        row = []
        for x in range((across + 1) // 2):
            if x < edge:
                folds = max(2, curtain // 4)
                fold = (1 - cos(x / edge * (folds + 0.25) * 2 * pi)) / 2
                row.append(
                    GOLD if y == tie else cloth[int(fold * (SHADES - 1) * (1 - y / down / 3))]
                )
            elif y < ground:
                light = sum(max(0, min(1, (spread - abs(at - beam)) / 2)) for at in (x, across - x))
                row.append(wall[int((light * 0.3 + 0.35 * y / ground) * (SHADES - 1))])
            else:
                glow = 2 * x / across * (1 - (y - ground) / (down - ground))
                row.append(boards[-1 if y == ground else int(glow * (SHADES - 1))])
        pixels.append(row + row[::-1][across % 2 :])
    return layer_of(pixels)


def _shades(dark: Colour, light: Colour) -> list[Colour]:
    return [mix(dark, light, step / (SHADES - 1)) for step in range(SHADES)]
