"""Big capitals and figures in pixels, drawn afresh at any height from 5 up.

Each line of `assets/art/lettering.txt` is a letter's strokes. A stroke is a row of points, and a
point is two digits: 0 to 4 across, and 0 to 8 down. The only small letters are those that the
elements' symbols need.
"""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise, product

from kats_and_dogs.core.text import width
from kats_and_dogs.term.canvas import Canvas, Rect
from kats_and_dogs.term.colour import BLUE, GOLD, NAVY, ORANGE, SKY, WINE, Colour, mix
from kats_and_dogs.term.layers import put_over
from kats_and_dogs.term.pixels import Pixels, draw_pixels
from kats_and_dogs.term.style import ACCENT, HINT
from kats_and_dogs.term.widgets import art

LEAST_HEIGHT = 5
WARM, COLD = (GOLD, ORANGE, WINE), (SKY, mix(SKY, BLUE, 0.6), NAVY)  # a sign's top, foot and shadow
# These are never narrower than four pixels, or their holes would close up and S would read as X.
WIDE_FIGURES = "023456789?S"
# The smallest letters are square, but for these, which would then read as 8, O, H, O, A, 5 and 2.
ALWAYS_ROUNDED = "BDKQRSZ"


def draw_sign(canvas: Canvas, rect: Rect, words: str, *shorter: str, is_cold: bool = False) -> Rect:
    """In letters as big as fit. If none do, it tries `shorter` words, and then plain text.

    Return the place that they take.
    """
    for text in map(str.upper, (words, *shorter) if canvas.has_pixels else ()):
        if height := tallest_lettering(text, rect.width, 2 * rect.height):
            pixels = lettering(text, height, *(COLD if is_cold else WARM))
            place = rect.centred(len(pixels[0]), (len(pixels) + 1) // 2)
            draw_pixels(canvas, place.x, place.y, pixels)
            return place
    place = rect.centred(width(words), 1)._replace(y=rect.y + rect.height // 2)
    put_over(canvas, rect, place.y, words.upper(), HINT if is_cold else ACCENT)
    return place


def tallest_lettering(text: str, across: int, down: int) -> int:
    """The greatest height at which it fits so many pixels, or 0 if it cannot be lettered."""
    if not _strokes().keys() >= set(text) - {" "}:
        return 0
    # A letter's waist is in the middle only if its height and its pen are both odd or both even.
    heights = (h for h in range(down - 1, LEAST_HEIGHT - 1, -1) if (h - _pen(h)) % 2 == 0)
    return next((height for height in heights if _starts(text, height)[-1] <= across), 0)


@lru_cache(maxsize=32)
def lettering(text: str, height: int, top: Colour, foot: Colour, shadow: Colour) -> Pixels:
    """The colour runs from `top` to `foot`, and the shadow adds a row below."""
    across, inked = inked_points(text, height)
    pixels: Pixels = [[None] * across for _ in range(height + 1)]
    for x, y in inked:
        pixels[y][x] = mix(top, foot, y / (height - 1))
        if (x, y + 1) not in inked and (_pen(height) > 1 or y == height - 1):
            pixels[y + 1][x] = shadow
    return pixels


def inked_points(text: str, height: int) -> tuple[int, set[tuple[int, int]]]:
    """How wide the text is, and the pixels that its strokes cover."""
    *starts, end = _starts(text, height)
    return end, {
        (start + x, y)
        for letter, start in zip(text, starts, strict=True)
        for x, y in _points(letter, height)
    }


@cache
def _strokes() -> dict[str, list[list[str]]]:
    return {
        line[0]: [stroke.split() for stroke in line[1:].split(",")] for line in art("lettering")
    }


def _pen(height: int) -> int:
    return max(1, (height + 2) // 5)


def _span(letter: str, height: int) -> int:
    """From a letter's first stroke to its last. It is even if the letter needs a middle."""
    if letter in " !":
        return 0
    span = round((height - _pen(height)) * 0.3) * 2
    if letter in "MNW":
        return span + 2 * _pen(height)
    return max(3, span) if letter in WIDE_FIGURES else span


def _starts(text: str, height: int) -> list[int]:
    """Where each letter starts, and then where the last one ends."""
    starts, gap = [0], max(1, height // 7)
    for letter in text:
        starts.append(starts[-1] + _span(letter, height) + _pen(height) + gap)
    return [*starts[:-1], starts[-1] - gap]


def _points(letter: str, height: int) -> Iterator[tuple[int, int]]:
    pen, across = _pen(height), _span(letter, height)
    is_rounded = height > 6 or letter in ALWAYS_ROUNDED
    down, corner = height - pen, (pen + 1) // 2 if is_rounded else 0
    waist = down // 2
    xs = 0, min(corner, across), across // 2, max(0, across - corner), across
    ys = 0, corner, waist // 2, waist - corner, waist, waist + corner, down * 3 // 4
    places = (*ys, down - corner, down)
    for stroke in _strokes().get(letter, ()):
        for (x0, y0), (x1, y1) in pairwise(
            (xs[int(x)], places[int(y)]) for x, y in map(tuple, stroke)
        ):
            steps = max(1, abs(x1 - x0), abs(y1 - y0))
            for step, dx, dy in product(range(steps + 1), range(pen), range(pen)):
                share = step / steps
                yield round(x0 + (x1 - x0) * share) + dx, round(y0 + (y1 - y0) * share) + dy
