"""The table itself, in a large window: green felt in a wooden rim."""

from kats_and_dogs.term.canvas import Canvas, Rect
from kats_and_dogs.term.style import Style

FELT, WOOD = (0, 95, 0), (135, 95, 0)
RIM = Style((215, 175, 95), WOOD)


def on_felt(style: Style) -> Style:
    return style._replace(paper=FELT)


def draw_felt(canvas: Canvas, rect: Rect) -> None:
    inside = rect.width - 4
    canvas.put(rect.x, rect.y, f" ╔{'═' * inside}╗ ", RIM)
    row = [(" ║", RIM), (" " * inside, Style(paper=FELT)), ("║ ", RIM)]
    for y in range(rect.y + 1, rect.bottom - 1):
        canvas.put_spans(rect.x, y, row)
    canvas.put(rect.x, rect.bottom - 1, f" ╚{'═' * inside}╝ ", RIM)
