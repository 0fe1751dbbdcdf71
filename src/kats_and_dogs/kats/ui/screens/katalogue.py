"""The Kat-alogue as an album: a picture of each breed and district that has been met."""

from functools import lru_cache

from kats_and_dogs.core.text import shorten
from kats_and_dogs.kats.ui.screens.illustrations import draw_view
from kats_and_dogs.kats.ui.text.katalogue import Entry, Section
from kats_and_dogs.term.canvas import Canvas, Rect
from kats_and_dogs.term.menu import CONFIRM, VERTICAL
from kats_and_dogs.term.pager import markup, wrapped
from kats_and_dogs.term.screen import Next, Pop, Screen
from kats_and_dogs.term.style import ACCENT, QUIET, STRONG
from kats_and_dogs.term.widgets import draw_hints

WIDEST = 156


class Katalogue(Screen):
    scrolls = True

    def __init__(self, sections: tuple[Section, ...]) -> None:
        self._sections = sections
        self._top, self._rows, self._length = 0, 1, 1

    def draw(self, canvas: Canvas) -> None:
        box = canvas.area._replace(height=canvas.height - 1).fitted(WIDEST, canvas.height)
        lines = _album(self._sections, box.width - 4, canvas.has_pixels, canvas.is_true_colour)
        self._rows, self._length = box.height - 2, len(lines)
        self._top = max(0, min(self._top, len(lines) - self._rows))
        canvas.box(box, title=("The Kat-alogue", ACCENT))
        for y, (part, row) in enumerate(lines[self._top : self._top + self._rows], 1):
            canvas.paste(box.x + 2, y, part.cells[row], part.styles[row])
        if self._top + self._rows < len(lines):
            canvas.put(box.right - 11, box.bottom - 1, " ▼ more ", QUIET)
            canvas.button(Rect(box.right - 11, box.bottom - 1, 8, 1), "pgdn")
        draw_hints(canvas, [("↑↓/WS", "scroll"), ("pgdn", "next page"), ("esc", "back")])

    def on_key(self, key: str) -> Next:
        jumps = {
            "pgup": -self._rows,
            "pgdn": self._rows,
            "home": -self._length,
            "end": self._length,
        }
        self._top += (VERTICAL | jumps).get(key, 0)
        return Pop() if key in ("esc", "?", "q", *CONFIRM) else None


@lru_cache(maxsize=1)
def _album(
    sections: tuple[Section, ...], columns: int, has_pixels: bool, is_true_colour: bool
) -> list[tuple[Canvas, int]]:
    """Each of its lines, as a row of some canvas."""
    parts = []
    for section in sections:
        parts.append(_words(section.heading, columns))
        if has_pixels and section.pictures:
            parts.append(_gallery(section.pictures, columns, is_true_colour))
        parts += [_words(section.text, columns)] if section.text else []
        parts.append(Canvas(columns, 1))
    return [(part, row) for part in parts for row in range(part.height)]


def _words(text: str, columns: int) -> Canvas:
    lines = [(line, style) for whole, style in markup(text) for line in wrapped(whole, columns)]
    part = Canvas(columns, len(lines))
    for y, (line, style) in enumerate(lines):
        part.put(0, y, line, style)
    return part


def _gallery(entries: tuple[Entry, ...], columns: int, is_true_colour: bool) -> Canvas:
    in_a_row = columns // 18
    across = (columns + 1) // in_a_row
    down = min(10, across // 2) + 2
    part = Canvas(columns, -(-len(entries) // in_a_row) * down)
    part.is_true_colour = is_true_colour
    for number, entry in enumerate(entries):
        row, column = divmod(number, in_a_row)
        place = Rect(column * across, row * down, across - 1, down - 2)
        draw_view(part, place, entry.picture)
        label = shorten(entry.label, place.width)
        part.put_centred(place.bottom, label, STRONG if entry.text else QUIET, place)
    return part
