"""How much light falls on each pixel of a square: from the torch, the lamps and the moon.

The view decides which squares are lit. This only shades them, so the pool keeps its crisp edge.
A square's light is a `Patch`, and everything here is cached, since the same few patches recur.
"""

from functools import cache, lru_cache
from math import hypot

Patch = bytes  # a level for each pixel, in reading order
Offset = tuple[int, int]

BRIGHTEST = 12  # levels from 0 up to this are torchlight. More would cost more bytes a step.
MOON, MOON_SHADE, LAMP_GLOW, DAY, DAY_SHADE = range(BRIGHTEST + 1, BRIGHTEST + 6)
FLICKERS = (1.0, 1.07, 0.98, 1.04, 0.93, 1.02)  # the pool's size, as the flame goes round
LAMP_REACH = 2.4  # squares
SHADOW_SHARE = 0.55  # of the level, that is left in a shadow


@cache
def _pixels(scale: int) -> list[tuple[float, float]]:
    """The middle of each, in squares from the middle of the square. A small square has two."""
    if scale == 1:
        return [(-0.25, 0), (0.25, 0)]
    steps = [(n + 0.5) / (2 * scale) - 0.5 for n in range(2 * scale)]
    return [(x, y) for y in steps for x in steps]


@lru_cache(maxsize=8192)
def glow(across: float, down: float, reach: float, scale: int) -> Patch:
    """The light on a square that is so far from a flame."""
    distances = (hypot(across + x, down + y) / reach for x, y in _pixels(scale))
    return bytes(round(BRIGHTEST * 0.12 ** (far * far)) for far in distances)


@lru_cache(maxsize=2048)
def together(one: Patch, other: Patch) -> Patch:
    return bytes(min(BRIGHTEST, round(hypot(a, b))) for a, b in zip(one, other, strict=True))


@lru_cache(maxsize=4096)
def in_shadow(patch: Patch, shadow: int) -> Patch:
    """`shadow` has a bit for each pixel."""
    return bytes(
        int(level * SHADOW_SHARE) if shadow >> n & 1 else level for n, level in enumerate(patch)
    )


@cache
def shadows_of(across: int, down: int, girth: float, torch: int, scale: int) -> dict[Offset, int]:
    """The pixels that a thing hides from the torch, on each square. Places are from the hunter."""
    far, found = hypot(across, down), {}
    spread = girth / far

    def is_hidden(x: float, y: float, margin: float = 0) -> bool:
        along, aside = (x * across + y * down) / far, (x * down - y * across) / far
        return along + margin > far and abs(aside) - margin < along * spread

    for x in range(-torch, torch + 1):
        for y in range(-torch, torch + 1):
            if (x, y) != (across, down) and is_hidden(x, y, margin=0.8):
                pixels = enumerate(_pixels(scale))
                found[x, y] = sum(1 << n for n, (dx, dy) in pixels if is_hidden(x + dx, y + dy))
    return found


@cache
def sky(level: int, is_shaded: bool, has_lamp: bool, scale: int) -> Patch:
    """Moonlight or daylight, which come from the west: `is_shaded` by something tall there."""
    shade = DAY_SHADE if level == DAY else MOON_SHADE

    def level_at(x: float, y: float) -> int:
        if has_lamp and level == MOON and hypot(x, y + 0.15) < 0.55:
            return LAMP_GLOW
        return shade if is_shaded and scale > 1 and x < -0.2 else level

    return bytes(level_at(x, y) for x, y in _pixels(scale))
