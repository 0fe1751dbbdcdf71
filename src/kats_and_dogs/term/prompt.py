"""Boxes that ask for one line of typing, or for one key."""

from collections.abc import Callable

from kats_and_dogs.core.text import wrap
from kats_and_dogs.term.canvas import Canvas
from kats_and_dogs.term.input.layouts import as_typed
from kats_and_dogs.term.screen import Next, Pop, Screen
from kats_and_dogs.term.style import ACCENT, STRONG, TEXT
from kats_and_dogs.term.widgets import draw_hints, draw_paragraph

COLUMNS = 54
LONGEST_ANSWER = 20


class Prompt(Screen):
    is_overlay = True

    def __init__(self, title: str, question: str, on_answer: Callable[[str], Next]) -> None:
        self._title, self._question, self._on_answer = title, question, on_answer
        self._typed = ""

    def draw(self, canvas: Canvas) -> None:
        box = canvas.area.centred(COLUMNS, len(wrap(self._question, COLUMNS - 6)) + 6)
        canvas.box(box, title=(self._title, ACCENT))
        inner = box.inset(3, 2)
        y = draw_paragraph(canvas, inner, self._question, TEXT) + 1
        canvas.cursor = (canvas.put_spans(inner.x, y, [("► ", ACCENT), (self._typed, STRONG)]), y)
        draw_hints(canvas, [("enter", "done"), ("esc", "back")])

    def on_key(self, key: str) -> Next:
        if key == "esc":
            return Pop()
        if key == "enter":
            return self._on_answer(self._typed.strip())
        if key == "backspace":
            self._typed = self._typed[:-1]
        elif key == "space":
            self._type(" ")
        elif len(key) == 1:
            self._type(as_typed(key))
        return None

    def on_paste(self, text: str) -> None:
        """Type the first line of a paste. The user must still press Enter."""
        first_line = next(iter(text.strip().splitlines()), "")
        self._type("".join(filter(str.isprintable, first_line.expandtabs(1))))

    def _type(self, text: str) -> None:
        self._typed = (self._typed + text)[:LONGEST_ANSWER]


class KeyCatcher(Screen):
    is_overlay = True

    def __init__(self, purpose: str, accept: Callable[[str], None]) -> None:
        self._purpose, self._accept = purpose, accept

    def draw(self, canvas: Canvas) -> None:
        box = canvas.area.centred(44, 5)
        canvas.box(box, title=("New key", ACCENT))
        canvas.put_centred(box.y + 2, f"Press a key for: {self._purpose}", STRONG)
        draw_hints(canvas, [("esc", "leave it as it is")])

    def on_key(self, key: str) -> Next:
        if key != "esc":
            self._accept(as_typed(key))
        return Pop()
