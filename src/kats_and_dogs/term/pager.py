"""A full screen of text that scrolls: help, past messages, lists."""

import re
import sys
from collections.abc import Sequence

from kats_and_dogs.core.log import Message, fold_repeats
from kats_and_dogs.core.text import width, wrap
from kats_and_dogs.term.canvas import Canvas, Rect, Span
from kats_and_dogs.term.menu import CONFIRM, VERTICAL
from kats_and_dogs.term.screen import Next, Pop, Screen
from kats_and_dogs.term.style import ACCENT, HINT, QUIET, TEXT, TONES
from kats_and_dogs.term.widgets import draw_hints

COLUMNS = 76
_TABLE_ROW = re.compile(r"( {1,4}\S.{0,16}? {2,16})(\S.*)")


def markup(text: str) -> list[Span]:
    """Lines that start with `# ` are headings, and those that start with a space are tables."""
    return [
        (line[2:], ACCENT) if line.startswith("# ") else (line, HINT if line[:1] == " " else TEXT)
        for line in text.strip("\n").split("\n")
    ]


def wrapped(text: str, columns: int) -> list[str]:
    """Wrap a paragraph. A table's row is wrapped within its last column."""
    if width(text) > columns and (row := _TABLE_ROW.fullmatch(text)):
        first, *others = wrap(row[2], columns - width(row[1]))
        return [row[1] + first, *(" " * width(row[1]) + line for line in others)]
    return wrap(text, columns)


class Pager(Screen):
    scrolls = True

    def __init__(self, title: str, paragraphs: Sequence[Span], *, from_end: bool = False) -> None:
        self._title, self._paragraphs = title, paragraphs
        self._lines: list[Span] = []
        self._columns = 0  # the width that `_lines` was wrapped to
        self._top = sys.maxsize if from_end else 0
        self._rows = 1

    def draw(self, canvas: Canvas) -> None:
        box = canvas.area._replace(height=canvas.height - 1).fitted(COLUMNS + 4, canvas.height)
        if self._columns != (columns := box.width - 4):
            self._columns = columns
            self._lines = [
                (line, style) for text, style in self._paragraphs for line in wrapped(text, columns)
            ]
        canvas.box(box, title=(self._title, ACCENT))
        self._rows = box.height - 2
        last_top = max(0, len(self._lines) - self._rows)
        self._top = max(0, min(self._top, last_top))
        for y, (line, style) in enumerate(self._lines[self._top : self._top + self._rows], 1):
            canvas.put(box.x + 2, y, line, style)
        for more, y, words, key in (
            (self._top > 0, box.y, " ▲ more ", "pgup"),
            (self._top < last_top, box.bottom - 1, " ▼ more ", "pgdn"),
        ):
            if more:
                canvas.put(box.right - 11, y, words, QUIET)
                canvas.button(Rect(box.right - 11, y, len(words), 1), key)
        scrolling = [("↑↓/WS", "scroll"), ("pgdn", "next page")] if last_top else []
        draw_hints(canvas, [*scrolling, ("esc", "back")])

    def on_key(self, key: str) -> Next:
        everything = len(self._lines)
        jumps = {"pgup": -self._rows, "pgdn": self._rows, "home": -everything, "end": everything}
        self._top += (VERTICAL | jumps).get(key, 0)
        return Pop() if key in ("esc", "?", "q", "p", *CONFIRM) else None


def log_pager(log: list[Message]) -> Pager:
    lines = [(message.text, TONES[message.tone]) for message in fold_repeats(log)]
    return Pager("Past messages", lines, from_end=True)
