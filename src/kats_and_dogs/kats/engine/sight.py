"""Lines of sight, and what the Torch of Discovery lights."""

from functools import cache, lru_cache

from kats_and_dogs.kats.engine.area import Area
from kats_and_dogs.kats.engine.grid import Square
from kats_and_dogs.kats.engine.town import Town


@cache
def _lines(dx: int, dy: int) -> tuple[list[Square], list[Square]]:
    """The squares between here and there. A line that runs exactly between two squares may take
    either, so there are two lines; seen from the far end they are the same two."""
    length = max(abs(dx), abs(dy))
    low, high = (
        [
            ((2 * dx * n + bias) // (2 * length), (2 * dy * n + bias) // (2 * length))
            for n in range(1, length)
        ]
        for bias in (length - 1, length)
    )
    return low, high


def in_sight(a: Square, b: Square, opaque: Area) -> bool:
    """Whether a straight line joins two squares. It is the same either way round."""
    x, y = a
    return any(
        all((x + dx, y + dy) not in opaque for dx, dy in line)
        for line in _lines(b[0] - x, b[1] - y)
    )


@cache
def _shadows(radius: int) -> dict[Square, tuple[Area, Area]]:
    """For each square round (radius, radius), those it hides along each of the two lines."""
    hidden: dict[Square, tuple[list[Square], list[Square]]] = {}
    for x, y in Area.around((radius, radius), radius):
        for side, line in enumerate(_lines(x - radius, y - radius)):
            for dx, dy in line:
                hidden.setdefault((radius + dx, radius + dy), ([], []))[side].append((x, y))
    return {square: (Area.of(low), Area.of(high)) for square, (low, high) in hidden.items()}


@lru_cache(maxsize=4096)
def _in_sight_of_centre(opaque: Area, radius: int) -> Area:
    """Towns repeat the same few corners, so this is worked out once for each."""
    shadows, low, high = _shadows(radius), Area(), Area()
    for square in opaque:
        if square in shadows:
            low, high = low | shadows[square][0], high | shadows[square][1]
    return Area.around((radius, radius), radius) - (low & high)


def torchlight(town: Town, at: Square, radius: int) -> Area:
    """The open squares in sight, and the houses and trees that their light falls on."""
    dx, dy = at[0] - radius, at[1] - radius
    in_reach = town.whole & Area.around(at, radius)
    in_the_way = (town.opaque & Area.around(at, radius - 1)).shifted(-dx, -dy)
    seen = _in_sight_of_centre(in_the_way, radius).shifted(dx, dy) & in_reach
    # Without the light that spills along walls and up roofs, houses would look full of holes.
    tall = town.opaque & in_reach
    return seen | ((seen.grown() & tall).grown() & tall)
