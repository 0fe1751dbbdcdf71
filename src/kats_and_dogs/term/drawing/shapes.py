"""Which pixels a shape covers. Small shapes are snapped to whole pixels, so that none is lost."""

from collections.abc import Sequence
from itertools import pairwise
from math import ceil, floor, sqrt
from typing import NamedTuple

from kats_and_dogs.term.lettering import inked_points

Spots = set[tuple[int, int]]
LETTER_HEIGHT = 7


class Stage(NamedTuple):
    """Where a drawing's square of 100 by 100 lies among the pixels."""

    axis: float  # of x = 50: the middle or the edge of a pixel, so that both sides come out alike
    top: float
    scale: float  # pixels to a unit

    def at(self, x: float, y: float) -> tuple[float, float]:
        return self.axis + (x - 50) * self.scale, self.top + y * self.scale

    def within(self, x: float, y: float, size: float) -> "Stage":
        """The stage of a drawing that is `size` units across, with its middle at `x`, `y`."""
        axis, middle = self.at(x, y)
        return Stage(round(2 * axis) / 2, middle - size * self.scale / 2, self.scale * size / 100)

    def mirrored(self, spots: Spots) -> Spots:
        return {(round(2 * self.axis) - 1 - x, y) for x, y in spots}

    def snapped(self, x: float, y: float, rx: float, ry: float) -> tuple[range, range]:
        """The columns and rows of a box, which has the same size wherever it is put."""
        across, down = (max(1, round(2 * radius * self.scale)) for radius in (rx, ry))
        if x == 50 and (across + round(2 * self.axis)) % 2:
            across += 1 if across == 1 or across < 2 * rx * self.scale else -1
        middle_x, middle_y = self.at(x, y)
        left, top = floor(middle_x - across / 2 + 0.5), floor(middle_y - down / 2 + 0.5)
        if x > 50:  # a tie goes the other way on this side, to match the left
            left = ceil(middle_x - across / 2 - 0.5)
        return range(left, left + across), range(top, top + down)


def oval(stage: Stage, numbers: Sequence[float]) -> Spots:
    """x, y of its middle, and its two radii."""
    return _oval_in(*stage.snapped(*numbers))


def glint(stage: Stage, numbers: Sequence[float]) -> Spots:
    """The gleam in an oval, and in its mirror image. An oval one pixel wide has no room for one."""
    x, y, rx, ry = numbers
    spots = Spots()
    for columns, rows in (stage.snapped(side, y, rx, ry) for side in (x, 100 - x)):
        if min(len(columns), len(rows)) < 2:
            continue
        size = max(1, len(columns) // 3)
        left, top = columns[(len(columns) + 1) // 4], rows[len(rows) // 4]
        spots |= {(left + dx, top + dy) for dx in range(size) for dy in range(size)}
    return spots


def dots(stage: Stage, numbers: Sequence[float]) -> Spots:
    """A radius, and x, y of each round dot."""
    radius, *places = numbers
    return Spots().union(*(oval(stage, (x, y, radius, radius)) for x, y in _pairs(places)))


def ring(stage: Stage, numbers: Sequence[float]) -> Spots:
    """As an oval, and then its thickness."""
    columns, rows = stage.snapped(*numbers[:4])
    rim = max(1, round(numbers[4] * stage.scale))
    return _oval_in(columns, rows) - _oval_in(columns[rim:-rim], rows[rim:-rim])


def box(stage: Stage, numbers: Sequence[float]) -> Spots:
    """Its left, top, right and bottom."""
    left, top, right, bottom = numbers
    middle = (left + right) / 2, (top + bottom) / 2
    columns, rows = stage.snapped(*middle, (right - left) / 2, (bottom - top) / 2)
    return {(x, y) for y in rows for x in columns}


def poly(stage: Stage, numbers: Sequence[float]) -> Spots:
    """x, y of each corner."""
    corners = [stage.at(x, y) for x, y in _pairs(numbers)]
    heights, spots = [y for _, y in corners], Spots()
    for row in range(floor(min(heights)), ceil(max(heights))):
        edges = sorted(
            x1 + (x2 - x1) * (row + 0.5 - y1) / (y2 - y1)
            for (x1, y1), (x2, y2) in pairwise([*corners, corners[0]])
            if (y1 <= row + 0.5) != (y2 <= row + 0.5)
        )
        for left, right in _pairs(edges):
            spots.update((x, row) for x in range(floor(left + 0.499), ceil(right - 0.499)))
    return spots


def line(stage: Stage, numbers: Sequence[float]) -> Spots:
    """Its thickness, and x, y of each point that it passes through."""
    thickness = max(1, round(numbers[0] * stage.scale))
    nib, spots = _oval_in(range(thickness), range(thickness)), Spots()
    for start, end in pairwise(stage.at(x, y) for x, y in _pairs(numbers[1:])):
        x1, y1, x2, y2 = (floor(n - thickness / 2 + 0.5) for n in (*start, *end))
        steps = max(1, abs(x2 - x1), abs(y2 - y1))
        for step in range(steps + 1):
            x, y = x1 + round((x2 - x1) * step / steps), y1 + round((y2 - y1) * step / steps)
            spots.update((x + dx, y + dy) for dx, dy in nib)
    return spots


def lettering(stage: Stage, numbers: Sequence[float], text: str) -> Spots:
    """x, y of its middle, and its greatest height. Its strokes are whole pixels wide."""
    (x, y), size = stage.at(*numbers[:2]), max(1, int(numbers[2] * stage.scale / LETTER_HEIGHT))
    across, inked = inked_points(text, LETTER_HEIGHT)
    left, top = round(x - size * across / 2), round(y - size * LETTER_HEIGHT / 2)
    left = max(0, left)  # letters have a least size, so in a narrow picture they are moved in
    return {
        (left + column * size + dx, top + row * size + dy)
        for column, row in inked
        for dx in range(size)
        for dy in range(size)
    }


def _oval_in(columns: range, rows: range) -> Spots:
    spots, rx, ry = Spots(), len(columns) / 2, len(rows) / 2
    for down, y in enumerate(rows):
        reach = rx * sqrt(1 - ((down + 0.5 - ry) / ry) ** 2)
        margin = min(floor(rx - reach + 0.35), (len(columns) - 1) // 2)
        spots.update((x, y) for x in columns[margin : len(columns) - margin])
    return spots


def _pairs(numbers: Sequence[float]) -> list[tuple[float, float]]:
    return list(zip(numbers[::2], numbers[1::2], strict=True))


SHAPES = {shape.__name__: shape for shape in (oval, glint, dots, ring, box, poly, line)}
