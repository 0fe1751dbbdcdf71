"""A full screen of text that scrolls: help, past messages, lists."""

from collections.abc import Sequence

from kats_and_dogs.core.log import Message, folded
from kats_and_dogs.core.text import wrap
from kats_and_dogs.term.canvas import Canvas, Rect, Span
from kats_and_dogs.term.menu import CONFIRM, VERTICAL
from kats_and_dogs.term.screen import Next, Pop, Screen
from kats_and_dogs.term.style import ACCENT, HINT, QUIET, TEXT, TONES
from kats_and_dogs.term.widgets import draw_hints

COLUMNS = 76


def markup(text: str) -> list[Span]:
    """Lines that start with `# ` are headings, and those that start with a space are tables."""
    return [
        (line[2:], ACCENT) if line.startswith("# ") else (line, HINT if line[:1] == " " else TEXT)
        for line in text.strip("\n").split("\n")
    ]


class Pager(Screen):
    def __init__(self, title: str, paragraphs: Sequence[Span], *, from_end: bool = False) -> None:
        self._title = title
        self._lines = [(line, style) for text, style in paragraphs for line in wrap(text, COLUMNS)]
        self._top = len(self._lines) if from_end else 0
        self._rows = 1

    def draw(self, canvas: Canvas) -> None:
        box = Rect((canvas.width - COLUMNS - 4) // 2, 0, COLUMNS + 4, canvas.height - 1)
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
    lines = [(message.text, TONES[message.tone]) for message in folded(log)]
    return Pager("Past messages", lines, from_end=True)
