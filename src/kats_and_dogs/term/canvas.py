"""The grid of characters that screens draw on."""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from functools import lru_cache
from typing import NamedTuple

from kats_and_dogs.core.text import char_width, printable, width
from kats_and_dogs.term.colour import BLACK, mix
from kats_and_dogs.term.glyphs import NARROW
from kats_and_dogs.term.style import FAINT, FRAME, TEXT, Style
from kats_and_dogs.term.xterm_colours import grey

Span = tuple[str, Style]
FADE = 0.62  # of the way to black, for what is behind a dialog


class Rect(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def right(self) -> int:
        return self.x + self.width

    @property
    def bottom(self) -> int:
        return self.y + self.height

    def holds(self, x: int, y: int) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def inset(self, across: int, down: int) -> "Rect":
        return Rect(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def centred(self, width: int, height: int) -> "Rect":
        x, y = self.x + (self.width - width) // 2, self.y + (self.height - height) // 2
        return Rect(x, y, width, height)

    def fitted(self, width: int, height: int) -> "Rect":
        """Centred, and no bigger than this."""
        return self.centred(min(width, self.width), min(height, self.height))


def _cells(text: str) -> list[str]:
    """One string for each column. An empty one follows a wide character; accents share one."""
    if NARROW.issuperset(text):
        return list(text)
    cells: list[str] = []
    last = -1
    for char in printable(text):
        if columns := char_width(char):
            last = len(cells)
            cells += [char, ""][:columns]
        elif cells:
            cells[last] += char
    return cells


@lru_cache(maxsize=1024)
def laid_out(spans: tuple[Span, ...]) -> tuple[list[str], list[Style]]:
    """The cells and styles of some text. It is cached, since most text is the same each frame."""
    cells: list[str] = []
    styles: list[Style] = []
    for text, style in spans:
        cells += _cells(text)
        styles += [style] * (len(cells) - len(styles))
    return cells, styles


@lru_cache(maxsize=4096)
def faded(style: Style, share: float, is_true_colour: bool) -> Style:
    """So far on the way to black. Of the 256 colours only the greys are dark enough."""
    ink, paper = mix(style.ink, BLACK, share), mix(style.paper, BLACK, share)
    return Style(ink, paper) if is_true_colour else Style(grey(ink), grey(paper))


def _is_writing(cell: str) -> bool:
    return not cell or cell[0].isalnum() or cell in ".,:;!?'\"()%-/×♥●○←↑→↓↖↗↘↙"


class Canvas:
    """One frame. All text passes through `put_spans`, so no control code can reach the terminal."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self.area = Rect(0, 0, width, height)
        self.cells = [[" "] * width for _ in range(height)]
        self.styles = [[TEXT] * width for _ in range(height)]
        self.cursor: tuple[int, int] | None = None
        self.has_pixels = True  # if not, screens draw with characters
        self.is_true_colour = True  # if not, colours are stepped down to 256 or fewer
        self.has_dialog = False  # one is on top, so the screen below it is only a backdrop
        self.buttons: list[tuple[Rect, str]] = []
        self.clipped = False  # something fell off an edge; the tests treat that as a fault

    def put(self, x: int, y: int, text: str, style: Style = TEXT) -> int:
        """Write text and return the column after it."""
        return self.put_spans(x, y, ((text, style),))

    def paste(self, x: int, y: int, cells: Sequence[str], styles: Sequence[Style]) -> None:
        """Copy ready-made cells into a row."""
        end = x + len(cells)
        if x < 0 or end > self.width or not 0 <= y < self.height:
            self.clipped = True
            if not 0 <= y < self.height or x >= self.width or end <= 0:
                return
            keep = slice(max(0, -x), self.width - x)
            cells, styles = cells[keep], styles[keep]
            x, end = max(0, x), min(end, self.width)
        row = self.cells[y]
        if x < end and not row[x]:  # never leave half of a wide character
            row[x - 1] = " "
        if x < end < self.width and not row[end]:
            row[end] = " "
        row[x:end] = cells
        self.styles[y][x:end] = styles

    def put_spans(self, x: int, y: int, spans: Iterable[Span]) -> int:
        cells, styles = laid_out(tuple(spans))
        self.paste(x, y, cells, styles)
        return x + len(cells)

    def put_centred(
        self, y: int, text: str, style: Style = TEXT, within: Rect | None = None
    ) -> None:
        within = within or self.area
        self.put(within.x + (within.width - width(text)) // 2, y, text, style)

    def put_right(self, right: int, y: int, text: str, style: Style = TEXT) -> None:
        self.put(right - width(text), y, text, style)

    def frame(self, rect: Rect, style: Style = FRAME) -> None:
        line, left, right = "─" * (rect.width - 2), rect.x, rect.right - 1
        self.put(left, rect.y, f"╭{line}╮", style)
        self.put(left, rect.bottom - 1, f"╰{line}╯", style)
        for y in range(rect.y + 1, rect.bottom - 1):
            cells, styles = self.cells[y], self.styles[y]
            cells[left] = cells[right] = "│"
            styles[left] = styles[right] = style

    def box(self, rect: Rect, style: Style = FRAME, title: Span | None = None) -> None:
        """A frame with a blank inside."""
        for y in range(rect.y, rect.bottom):
            if self.has_dialog and 0 <= y < self.height:
                self._clear_phrase(y, rect.x, -1)
                self._clear_phrase(y, rect.right - 1, 1)
            self.put(rect.x, y, " " * rect.width)
        self.frame(rect, style)
        if title:
            self.put(rect.x + 2, rect.y, f" {title[0]} ", title[1])

    def _clear_phrase(self, y: int, edge: int, step: int) -> None:
        """Rub out what sticks out of words that a dialog's edge is about to cut through."""
        row, x = self.cells[y], edge + step
        while 0 <= x < self.width and any(map(_is_writing, row[max(0, x - 1) : x + 2])):
            if not (_is_writing(row[x]) or row[x] == " "):
                return
            row[x] = " "
            if self.styles[y][x].solid:
                self.styles[y][x] = TEXT
            x += step

    def fade(self) -> None:
        """Dim all that has been drawn, and remove its buttons, to go behind a dialog."""
        if self.has_pixels:
            self.styles = [
                [faded(s, FADE, self.is_true_colour) for s in row] for row in self.styles
            ]
        else:
            self.styles = [[FAINT] * self.width for _ in range(self.height)]
        self.buttons.clear()
        self.cursor = None

    def resting_place(self) -> tuple[int, int]:
        """Where the terminal's cursor is left."""
        if self.cursor and self.area.holds(*self.cursor):
            return self.cursor
        return self.width - 1, self.height - 1

    def respelt(self, stand_in: Callable[[str], str]) -> "Canvas":
        """A copy for a terminal that lacks some characters."""
        other = copy(self)
        other.cells = [list(map(stand_in, row)) for row in self.cells]
        return other

    def button(self, rect: Rect, key: str) -> None:
        """Make a click inside `rect` arrive as a press of `key`."""
        self.buttons.append((rect, key))

    def button_at(self, x: int, y: int) -> str | None:
        return next((key for rect, key in reversed(self.buttons) if rect.holds(x, y)), None)

    def text(self) -> str:
        return "\n".join("".join(row).rstrip() for row in self.cells)
