"""Which part of the town is in the window, and how large its squares are."""

from collections.abc import Sequence
from typing import NamedTuple

from kats_and_dogs.kats.engine.grid import Square
from kats_and_dogs.term.canvas import Canvas, Rect
from kats_and_dogs.term.style import Style

Point = tuple[float, float]  # a square, or a place between squares
SCROLL_MARGIN = 5  # squares kept in sight beyond the one being followed


class Camera(NamedTuple):
    """A square is `scale` rows high and twice as many columns wide, so that it looks square."""

    rect: Rect = Rect(0, 0, 0, 0)
    left: int = 0
    top: int = 0
    scale: int = 1
    corner: Square | None = None  # of the window, which may reach past the edge of the town

    @property
    def columns(self) -> int:
        return self.rect.width // (2 * self.scale)

    @property
    def rows(self) -> int:
        return self.rect.height // self.scale

    @property
    def top_of_window(self) -> int:
        """Its row on the screen, which is above the town's if the window reaches past that."""
        return self.rect.y - (self.top - self.corner[1]) * self.scale if self.corner else 0

    def following(
        self, focus: Square, torch: int, room: Rect, town: tuple[int, int], scale: int
    ) -> "Camera":
        """The window jumps when the focus nears its edge: scrolling each step is hard to read."""
        columns, rows = min(town[0], room.width // (2 * scale)), min(town[1], room.height // scale)
        x, y = self.corner or (None, None)
        x = _scrolled(x, focus[0], torch, columns, town[0])
        y = _scrolled(y, focus[1], torch, rows, town[1])
        window = room.centred(columns * 2 * scale, rows * scale)
        left, right = max(0, x), min(town[0], x + columns)
        top, bottom = max(0, y), min(town[1], y + rows)
        rect = Rect(
            window.x + (left - x) * 2 * scale,
            window.y + (top - y) * scale,
            (right - left) * 2 * scale,
            (bottom - top) * scale,
        )
        return Camera(rect, left, top, scale, (x, y))

    def cell(self, at: Point) -> tuple[int, int] | None:
        """The top left of a square, if all of it is in the window."""
        (column, row, width, height), left, top, scale, _ = self
        x, y = round((at[0] - left) * 2 * scale), round((at[1] - top) * scale)
        is_inside = 0 <= x <= width - 2 * scale and 0 <= y <= height - scale
        return (column + x, row + y) if is_inside else None

    def box(self, at: Point) -> Rect | None:
        cell = self.cell(at)
        return cell and Rect(*cell, 2 * self.scale, self.scale)

    def middle(self, at: Point) -> tuple[int, int] | None:
        """Where its glyph goes."""
        cell = self.cell(at)
        return cell and (cell[0] + self.scale - 1, cell[1] + self.scale // 2)

    def square(self, x: int, y: int) -> Square | None:
        if not self.rect.holds(x, y):
            return None
        across, down = (x - self.rect.x) // (2 * self.scale), (y - self.rect.y) // self.scale
        return self.left + across, self.top + down

    def put(self, canvas: Canvas, square: Square, glyph: str, style: Style) -> None:
        """Fill a square, with two characters in the middle of it."""
        rows = [" " * 2 * self.scale] * self.scale
        rows[self.scale // 2] = glyph.center(2 * self.scale)
        self.put_picture(canvas, square, rows, style)

    def put_over(self, canvas: Canvas, square: Square, glyph: str, style: Style) -> None:
        """Leave the rest of the square showing."""
        if middle := self.middle(square):
            canvas.paste(*middle, glyph, [style] * len(glyph))

    def put_picture(self, canvas: Canvas, at: Point, rows: Sequence[str], style: Style) -> None:
        if cell := self.cell(at):
            for y, row in enumerate(rows, cell[1]):
                canvas.paste(cell[0], y, row, [style] * len(row))


def _scrolled(start: int | None, focus: int, torch: int, shown: int, whole: int) -> int:
    """At the edge of the town it goes one square further, so he never stands against the frame."""
    if shown == whole:
        return 0
    margin = min(SCROLL_MARGIN, shown // 3)
    margin = max(margin, min(torch, (shown - 1) // 2))  # all the torchlight, if it will fit
    if start is None or not start + margin <= focus < start + shown - margin:
        start = focus - shown // 2
    return max(-1, min(start, whole - shown + 1))
