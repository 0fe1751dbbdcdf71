"""Pixel art: two square pixels to a cell, one above the other."""

from collections.abc import Sequence

from kats_and_dogs.term.canvas import Canvas
from kats_and_dogs.term.colour import Colour
from kats_and_dogs.term.style import LOWER_HALF, Style

Pixels = list[list[Colour | None]]  # in rows; None is clear
Cells = tuple[list[str], list[Style]]  # one row, ready for `Canvas.paste`


def cells_of(upper: Sequence[Colour], lower: Sequence[Colour]) -> Cells:
    """Two rows of pixels as one row of cells."""
    cells = [" " if top == bottom else LOWER_HALF for top, bottom in zip(upper, lower, strict=True)]
    return cells, list(map(Style, lower, upper))


def draw_pixels(canvas: Canvas, x: int, y: int, pixels: Sequence[Sequence[Colour | None]]) -> None:
    """Draw from the cell at `x`, `y`. Clear pixels show what is already there."""
    for row, upper in enumerate(pixels[::2]):
        lower = pixels[2 * row + 1] if 2 * row + 1 < len(pixels) else [None] * len(upper)
        _draw_row(canvas, x, y + row, upper, lower)


def _draw_row(
    canvas: Canvas,
    left: int,
    y: int,
    upper: Sequence[Colour | None],
    lower: Sequence[Colour | None],
) -> None:
    for x, (top, bottom) in enumerate(zip(upper, lower, strict=True), left):
        if not (top or bottom):
            continue
        if not canvas.area.holds(x, y):
            canvas.clipped = True
            continue
        under = canvas.styles[y][x]
        top = top or under.paper
        bottom = bottom or (under.ink if canvas.cells[y][x] == LOWER_HALF else under.paper)
        canvas.paste(x, y, " " if top == bottom else LOWER_HALF, (Style(bottom, top),))
