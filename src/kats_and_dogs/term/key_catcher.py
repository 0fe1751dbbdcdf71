"""A box that asks for one key."""

from collections.abc import Callable

from kats_and_dogs.term.canvas import Canvas
from kats_and_dogs.term.input.layouts import as_typed
from kats_and_dogs.term.screen import Next, Pop, Screen
from kats_and_dogs.term.style import ACCENT, STRONG
from kats_and_dogs.term.widgets import draw_hints


class KeyCatcher(Screen):
    is_overlay = True

    def __init__(self, purpose: str, accept: Callable[[str], None]) -> None:
        self._purpose, self._accept = purpose, accept

    def draw(self, canvas: Canvas) -> None:
        box = canvas.area.centred(44, 5)
        canvas.box(box, title=("New key", ACCENT))
        canvas.put_centred(box.y + 2, f"Press the key for {self._purpose}.", STRONG)
        draw_hints(canvas, [("esc", "leave it as it is")])

    def on_key(self, key: str) -> Next:
        if key != "esc":
            self._accept(as_typed(key))
        return Pop()
