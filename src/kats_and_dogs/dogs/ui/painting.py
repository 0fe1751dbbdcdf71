"""A picture as large windows show it: enlarged, with its coat filled in, on a coloured ground."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import groupby
from zlib import crc32

from kats_and_dogs.core.text import shorten, width
from kats_and_dogs.dogs.ui.enlarge import LARGEST, enlarged
from kats_and_dogs.term.canvas import Canvas, Rect
from kats_and_dogs.term.colour import BLACK, Colour
from kats_and_dogs.term.glyphs import NARROW
from kats_and_dogs.term.style import Style
from kats_and_dogs.term.widgets import art

GROUNDS = (
    (0, 95, 135),
    (95, 0, 95),
    (135, 0, 0),
    (0, 95, 95),
    (0, 0, 135),
    (95, 0, 135),
    (0, 95, 175),
    (135, 0, 95),
)
SEAT_COATS = {
    "scruff": (255, 175, 95),
    "duchess": (255, 215, 255),
    "tracker": (175, 135, 95),
    "guest": (175, 215, 215),
    "person": (255, 215, 175),
}


def ground_for(name: str) -> Colour:
    return GROUNDS[crc32(name.encode()) // 100 % len(GROUNDS)]


def draw_painting(
    canvas: Canvas, rect: Rect, lines: Sequence[str], coat: Colour, ground: Colour
) -> None:
    """Draw a picture as large as fits, and fill the rest of `rect` with the ground colour."""
    painting = _painted(tuple(lines), rect.width, rect.height, coat, ground)
    for y, (cells, styles) in enumerate(zip(painting.cells, painting.styles, strict=True), rect.y):
        canvas.paste(rect.x, y, cells, styles)


def draw_player(canvas: Canvas, rect: Rect, key: str, ground: Colour) -> None:
    """The face of a character, or of a `person`."""
    draw_painting(canvas, rect, _player_faces()[key], SEAT_COATS[key], ground)


@cache
def _player_faces() -> dict[str, list[str]]:
    blocks = groupby(art("dog-seats"), key=str.isspace)
    faces = (lines for is_gap, lines in blocks if not is_gap)
    return {key.strip(): lines for key, *lines in faces}


@lru_cache(maxsize=256)
def _painted(
    lines: tuple[str, ...], across: int, down: int, coat: Colour, ground: Colour
) -> Canvas:
    canvas, outline, fur = Canvas(across, down), Style(coat, ground), Style(BLACK, coat)
    canvas.styles = [[outline] * across for _ in range(down)]
    if not lines:
        return canvas
    scale = max(1, min(LARGEST, across // max(1, width(lines[0])), down // len(lines)))
    is_drawing = NARROW.issuperset("".join(lines))  # other characters may be of any width
    if is_drawing:
        left = max(0, len(lines[0]) - across) // 2
        rows = enlarged([line[left : left + across] for line in lines[:down]], scale)
    else:
        rows = [shorten(line, across) for line in lines[:down]]
    place = canvas.area.centred(width(rows[0]), len(rows))
    for y, row in enumerate(rows, place.y):
        canvas.put(place.x, y, row, outline)
    if is_drawing:
        for x, y in _figure(rows, scale):
            canvas.styles[place.y + y][place.x + x] = fur
    return canvas


def _figure(rows: Sequence[str], reach: int) -> list[tuple[int, int]]:
    """The cells with some stroke at or beyond them in all four directions.

    An outline has gaps, so each row and column borrows the strokes of those within `reach`.
    """
    columns = [
        _inked("".join(row[max(0, x - reach) : x + reach + 1].strip()[:1] or " " for row in rows))
        for x in range(len(rows[0]))
    ]
    spans, cells = [set(_inked(row)) for row in rows], []
    for y, span in enumerate(spans):
        above, below = spans[max(0, y - reach + 1) : y], spans[y + 1 : y + reach]
        between = set[int]().union(*above) & set[int]().union(*below)
        cells += [(x, y) for x in span | between if y in columns[x]]
    return cells


def _inked(line: str) -> range:
    return range(len(line) - len(line.lstrip()), len(line.rstrip()))
