"""Which part of the town is in the window, and how large its squares are."""

from collections.abc import Sequence
from typing import NamedTuple

from kats_and_dogs.kats.engine.grid import Square
from kats_and_dogs.term.canvas import Canvas, Rect
from kats_and_dogs.term.style import Style

SCROLL_MARGIN = 5  # squares kept in sight beyond the one being followed


class Camera(NamedTuple):
    """A square is `scale` rows high and twice as many columns wide, so that it looks square."""

    rect: Rect = Rect(0, 0, 0, 0)
    left: int = 0
    top: int = 0
    scale: int = 1

    @property
    def columns(self) -> int:
        return self.rect.width // (2 * self.scale)

    @property
    def rows(self) -> int:
        return self.rect.height // self.scale

    def following(self, focus: Square, room: Rect, town: tuple[int, int], scale: int) -> "Camera":
        """The window jumps when the focus nears its edge: scrolling each step is hard to read."""
        columns, rows = min(town[0], room.width // (2 * scale)), min(town[1], room.height // scale)
        left = _scrolled(self.left, focus[0], columns, town[0])
        top = _scrolled(self.top, focus[1], rows, town[1])
        return Camera(room.centred(columns * 2 * scale, rows * scale), left, top, scale)

    def cell(self, square: Square) -> tuple[int, int] | None:
        """The top left of a square."""
        x = self.rect.x + (square[0] - self.left) * 2 * self.scale
        y = self.rect.y + (square[1] - self.top) * self.scale
        return (x, y) if self.rect.holds(x, y) else None

    def middle(self, square: Square) -> tuple[int, int] | None:
        """Where its glyph goes, and where the hunter's eyes are."""
        cell = self.cell(square)
        return cell and (cell[0] + self.scale - 1, cell[1] + self.scale // 2)

    def overlaps(self, square: Square, box: Rect) -> bool:
        if not (cell := self.cell(square)):
            return False
        x, y = cell
        return box.x - 2 * self.scale < x < box.right and box.y - self.scale < y < box.bottom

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

    def put_picture(
        self, canvas: Canvas, square: Square, rows: Sequence[str], style: Style
    ) -> None:
        if cell := self.cell(square):
            for y, row in enumerate(rows, cell[1]):
                canvas.paste(cell[0], y, row, [style] * len(row))


def _scrolled(start: int, focus: int, shown: int, whole: int) -> int:
    margin = min(SCROLL_MARGIN, shown // 3)
    if not start + margin <= focus < start + shown - margin:
        start = focus - shown // 2
    return max(0, min(start, whole - shown))
