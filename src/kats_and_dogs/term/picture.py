"""A picture made of shapes, which is drawn afresh at any size and so is always sharp."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from math import floor, hypot, sqrt

from kats_and_dogs.term.colour import Colour
from kats_and_dogs.term.pixels import Pixels

Point = tuple[float, float]  # from (0, 0) at the top left to (1, 1) at the bottom right
# Given how far down a row is, the places where a shape's outline crosses it, from the left.
Crossings = Callable[[float], Sequence[float]]


class Picture:
    """Later shapes cover earlier ones, and a shape whose colour is None rubs them out.

    With `mirrored` a shape gets a twin on the other side, as eyes and ears need.
    """

    def __init__(self, ground: Colour | None = None) -> None:
        self._ground = ground
        self._shapes: list[tuple[Colour | None, Crossings, Point, bool]] = []

    def ellipse(
        self,
        colour: Colour | None,
        x: float,
        y: float,
        rx: float,
        ry: float,
        mirrored: bool = False,
    ) -> None:
        self._shapes.append((colour, partial(_ellipse_crossings, x, y, rx, ry), (x, y), mirrored))

    def polygon(self, colour: Colour | None, *corners: Point, mirrored: bool = False) -> None:
        x, y = (sum(values) / len(corners) for values in zip(*corners, strict=True))
        self._shapes.append((colour, partial(_polygon_crossings, corners), (x, y), mirrored))

    def bar(
        self,
        colour: Colour | None,
        left: float,
        top: float,
        right: float,
        bottom: float,
        mirrored: bool = False,
    ) -> None:
        corners = (left, top), (right, top), (right, bottom), (left, bottom)
        self.polygon(colour, *corners, mirrored=mirrored)

    def line(
        self, colour: Colour | None, start: Point, end: Point, width: float, mirrored: bool = False
    ) -> None:
        (x1, y1), (x2, y2) = start, end
        scale = width / 2 / (hypot(x2 - x1, y2 - y1) or 1)
        dx, dy = (y1 - y2) * scale, (x2 - x1) * scale
        corners = (x1 + dx, y1 + dy), (x2 + dx, y2 + dy), (x2 - dx, y2 - dy), (x1 - dx, y1 - dy)
        self.polygon(colour, *corners, mirrored=mirrored)

    def render(self, width: int, height: int) -> Pixels:
        """A pixel takes the colour at its centre. A shape too small for that still gets one."""
        pixels: Pixels = [[self._ground] * width for _ in range(height)]
        for colour, crossings, (x, y), mirrored in self._shapes:
            runs = list(_runs(crossings, width, height))
            if not runs and 0 <= x < 1 and 0 <= y < 1 and width and height:
                runs = [(int(y * height), int(x * width), int(x * width) + 1)]
            for row, start, end in runs:
                pixels[row][start:end] = [colour] * (end - start)
                if mirrored:
                    pixels[row][width - end : width - start] = [colour] * (end - start)
        return pixels


def _runs(crossings: Crossings, width: int, height: int) -> Iterator[tuple[int, int, int]]:
    """The row, first column and end column of each stretch of pixels inside a shape."""
    for row in range(height):
        edges = crossings((row + 0.5) / height)
        for left, right in zip(edges[::2], edges[1::2], strict=True):
            # Both ends are rounded from their own side, so that a centred shape is symmetrical.
            start = max(0, floor(left * width + 0.499))
            end = width - max(0, floor((1 - right) * width + 0.499))
            if start < end:
                yield row, start, end


def _ellipse_crossings(x: float, y: float, rx: float, ry: float, down: float) -> list[float]:
    if abs(down - y) >= ry:
        return []
    reach = rx * sqrt(1 - ((down - y) / ry) ** 2)
    return [x - reach, x + reach]


def _polygon_crossings(corners: Sequence[Point], down: float) -> list[float]:
    sides = zip(corners, (*corners[1:], corners[0]), strict=True)
    return sorted(
        x1 + (x2 - x1) * (down - y1) / (y2 - y1)
        for (x1, y1), (x2, y2) in sides
        if (y1 <= down) != (y2 <= down)
    )
