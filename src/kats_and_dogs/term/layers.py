"""Drawing one thing over another: a kept picture over the frame, and words over a picture."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from kats_and_dogs.core.text import width
from kats_and_dogs.term.canvas import Canvas, Rect
from kats_and_dogs.term.colour import BLACK, Colour
from kats_and_dogs.term.pixels import cells_of
from kats_and_dogs.term.style import LOWER_HALF, Style


def layer_of(pixels: Sequence[Sequence[Colour]]) -> Canvas:
    """An even number of rows of pixels, as a canvas to keep."""
    layer = Canvas(len(pixels[0]), len(pixels) // 2)
    for y in range(layer.height):
        layer.paste(0, y, *cells_of(pixels[2 * y], pixels[2 * y + 1]))
    return layer


def draw_layer(canvas: Canvas, rect: Rect, layer: Canvas) -> None:
    """Fill `rect` with it. Squeezed to another size, it keeps its colours and loses its words."""
    is_whole = (rect.width, rect.height) == (layer.width, layer.height)
    columns = [(2 * x + 1) * layer.width // (2 * rect.width) for x in range(rect.width)]
    for y in range(rect.height):
        row = (2 * y + 1) * layer.height // (2 * rect.height)
        cells, styles = layer.cells[row], layer.styles[row]
        if not is_whole:
            cells = [LOWER_HALF if cells[x] == LOWER_HALF else " " for x in columns]
            styles = [styles[x] for x in columns]
        canvas.paste(rect.x, rect.y + y, cells, styles)


def put_over(canvas: Canvas, within: Rect, y: int, text: str, style: Style) -> None:
    """Centre some words on whatever is there, which stays as their background."""
    x = within.x + (within.width - width(text)) // 2
    behind = canvas.styles[y][:]
    for column in range(x, min(canvas.width, canvas.put(x, y, text, style))):
        canvas.styles[y][column] = Style(style.ink, behind[column].paper, style.bold)


@contextmanager
def over_picture(canvas: Canvas) -> Iterator[None]:
    """Words written in this block keep the picture behind them, unless their style is solid."""
    behind = [row[:] for row in canvas.styles]
    yield
    for old, new in zip(behind, canvas.styles, strict=True):
        for x, (ink, paper, bold, solid) in enumerate(new if new != old else ()):
            if paper == BLACK and not solid:
                new[x] = Style(ink, old[x].paper, bold)
