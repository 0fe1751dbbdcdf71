"""The pictures on the screens around the game, from `assets/drawings`. They need pixels."""

from functools import lru_cache

from kats_and_dogs.core.text import shorten
from kats_and_dogs.term.canvas import Canvas, Rect
from kats_and_dogs.term.drawing.book import Book
from kats_and_dogs.term.drawing.easel import Easel
from kats_and_dogs.term.drawing.shapes import Stage
from kats_and_dogs.term.layers import draw_layer
from kats_and_dogs.term.pixels import Pixels, draw_pixels
from kats_and_dogs.term.style import ACCENT

BOOK = Book("props", "kats", "city")
WIDEST_VIEW = 300  # in a drawing's units, of which its height is 100
LEAST_ROWS, MOST_ROWS = 5, 18  # of a picture at the head of a dialog


def draw_view(canvas: Canvas, rect: Rect, name: str) -> None:
    """Fill `rect` with a drawing that has its own ground. A breed with none looks like a Moggy."""
    name = name.lower() if name.lower() in BOOK.drawings else "moggy"
    draw_layer(canvas, rect, _view(name, rect.width, rect.height, canvas.is_true_colour))


def draw_figure(canvas: Canvas, rect: Rect, name: str) -> None:
    """Stand a drawing that has no ground at the foot of `rect`, as large as fits."""
    rows = min(rect.height, rect.width // 2)
    pixels = _painted(name, 2 * rows, 2 * rows, canvas.is_true_colour)
    draw_pixels(canvas, rect.centred(2 * rows, 0).x, rect.bottom - rows, pixels)


def dialog_width(canvas: Canvas, least: int) -> int:
    """A dialog grows with the window, so that its picture can."""
    return min(canvas.width, max(least, min(90, canvas.width * 3 // 5)))


def draw_dialog(canvas: Canvas, columns: int, rows: int, picture: str, title: str) -> Rect:
    """A box with so many rows for words, under a picture if there is room. Return those rows."""
    spare = min(MOST_ROWS, canvas.height - 3 - rows, columns // 5)
    head = spare if canvas.has_pixels and spare >= LEAST_ROWS else 0
    box = canvas.area._replace(height=canvas.height - 1).centred(columns, head + rows + 2)
    canvas.box(box, ACCENT, (shorten(title, columns - 6), ACCENT))
    if head:
        draw_view(canvas, box.inset(1, 1)._replace(height=head), picture)
    return Rect(box.x + 3, box.y + 1 + head, columns - 6, rows)


@lru_cache(maxsize=64)
def _view(name: str, columns: int, rows: int, is_true_colour: bool) -> Canvas:
    view = Canvas(columns, rows)
    draw_pixels(view, 0, 0, _painted(name, columns, 2 * rows, is_true_colour))
    return view


@lru_cache(maxsize=8)
def _painted(name: str, across: int, down: int, is_true_colour: bool) -> Pixels:
    """A very wide picture loses some of its top and a little of its foot."""
    scale = max(down / 100, across / WIDEST_VIEW)
    stage = Stage(across / 2, (down - 100 * scale) * 0.6, scale)
    return BOOK.paint(name, {}, stage, Easel(across, down, is_true_colour))
