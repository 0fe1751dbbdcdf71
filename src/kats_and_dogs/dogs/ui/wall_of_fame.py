"""The celebrities' portraits, hung around the title in a large window."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import cycle, pairwise

from kats_and_dogs.core.text import shorten
from kats_and_dogs.dogs.deck.gallery import celebrity_names
from kats_and_dogs.dogs.ui.painting import GROUNDS, draw_painting
from kats_and_dogs.dogs.ui.portraits import portrait
from kats_and_dogs.term.canvas import Canvas, Rect
from kats_and_dogs.term.style import Style

SMALL, LARGE = (20, 9), (40, 17)  # the least for a portrait with its name and a gap


def draw_wall_of_fame(canvas: Canvas, page: Rect, absent: tuple[str, ...]) -> None:
    """Draw it first, for it blanks `page`. `absent` are the dogs that the page shows itself."""
    if page.x >= SMALL[0]:
        wall = _wall(canvas.width, canvas.height - 1, page, absent)
        for y, (cells, styles) in enumerate(zip(wall.cells, wall.styles, strict=True)):
            canvas.paste(0, y, cells, styles)


@lru_cache(maxsize=1)
def _wall(across: int, down: int, page: Rect, absent: Sequence[str]) -> Canvas:
    wall = Canvas(across, down)
    sides = [Rect(0, 0, page.x, down), Rect(page.right, 0, across - page.right, down)]
    above = Rect(page.x, 0, page.width, page.y)
    below = Rect(page.x, page.bottom + 1, page.width, down - page.bottom - 1)
    places = [place for part in (*sides, above, below) for place in _places(part)]
    names = cycle(name for name in celebrity_names() if name not in absent)
    for place, name, ground in zip(places, names, cycle(GROUNDS)):
        lines, coat = portrait(name)
        draw_painting(wall, place._replace(height=place.height - 1), lines, coat.ink, ground)
        label = shorten(name, place.width).center(place.width)
        wall.put(place.x, place.bottom - 1, label, Style((255, 215, 95), (38, 38, 38)))
    return wall


def _places(part: Rect) -> list[Rect]:
    size = LARGE if part.width >= LARGE[0] and part.height >= LARGE[1] else SMALL
    columns, rows = part.width // size[0], part.height // size[1]
    xs = [part.x + part.width * n // max(1, columns) for n in range(columns + 1)]
    ys = [part.y + part.height * n // max(1, rows) for n in range(rows + 1)]
    return [
        Rect(left, top, right - left - 1, bottom - top - 1)
        for top, bottom in pairwise(ys)
        for left, right in pairwise(xs)
    ]
