"""The screen manager: a stack of screens, and the loop that feeds the top one."""

from collections.abc import Sequence
from typing import Protocol

from kats_and_dogs.core.text import wrap
from kats_and_dogs.term.canvas import Canvas
from kats_and_dogs.term.input.layouts import Keyboard
from kats_and_dogs.term.keys import RESIZE, Click, Input, Paste, Wheel
from kats_and_dogs.term.screen import Home, Next, Pop, Push, Quit, Replace, Screen
from kats_and_dogs.term.style import ACCENT

MIN_WIDTH, MIN_HEIGHT = 60, 20
KEY_REPEAT_GAP = 0.12  # seconds; a held key repeats faster than this, and tapping is slower
LATE_WAKE = 0.1  # seconds; waking any later than this means a suspend, whose time is not counted
LONG_STALL = 1.0  # seconds, after which the user has lost the thread too


class Terminal(Protocol):
    def size(self) -> tuple[int, int]: ...

    def has_pixels(self) -> bool: ...

    def is_true_colour(self) -> bool: ...

    def show(self, canvas: Canvas) -> None: ...

    def read(self, timeout: float | None) -> Input | None:
        """The next input; None if the time ran out or the key has no name."""

    def drop_typed_keys(self) -> None: ...

    def now(self) -> float: ...


class Manager:
    def __init__(self, terminal: Terminal, screens: Sequence[Screen]) -> None:
        self.stack = list(screens)
        self.farewell = ""
        self._terminal = terminal
        self._canvas = Canvas(0, 0)
        self._clock = terminal.now()
        self._keyboard = Keyboard()
        self._last_key: str | None = None
        self._held_until = float("-inf")  # until then, `_last_key` is a held key and is dropped

    def run(self) -> str:
        """Play until the user quits, and return the farewell."""
        try:
            while self.stack:
                self.draw()
                self.wait()
        finally:
            self._close(len(self.stack))
        return self.farewell

    def draw(self) -> None:
        canvas = self._canvas = Canvas(*self._terminal.size())
        canvas.has_pixels = self._terminal.has_pixels()
        canvas.is_true_colour = self._terminal.is_true_colour()
        if self._fits():
            bottom = len(self.stack) - 1
            while bottom and self.stack[bottom].is_overlay:
                bottom -= 1
            canvas.has_dialog = bottom < len(self.stack) - 1
            self.stack[bottom].draw(canvas)
            if canvas.has_dialog:  # only the top one, since a pile of them is a muddle
                canvas.fade()
                self.stack[-1].draw(canvas)
        else:
            _draw_too_small(canvas)
        if self.stack[-1].drop_typed_keys:
            self.stack[-1].drop_typed_keys = False
            self._terminal.drop_typed_keys()
            self._held_until = self._terminal.now() + KEY_REPEAT_GAP
        self._terminal.show(canvas)

    def wait(self) -> None:
        """Wait for one input, resize or deadline, and pass it on."""
        screen = self.stack[-1]
        timeout = screen.wake_in() if self._fits() else None
        spent = self._terminal.now() - self._clock  # on the frame just drawn
        received = self._terminal.read(None if timeout is None else max(0, timeout - spent))
        before, self._clock = self._clock, self._terminal.now()
        if received == RESIZE or (
            timeout is not None and self._clock - before > timeout + LONG_STALL
        ):
            screen.on_interrupted()
        if timeout is not None:
            self._follow(screen.on_time(min(self._clock - before, timeout + LATE_WAKE)))
        if received is None or received == RESIZE or not self.stack or not self._fits():
            return
        screen = self.stack[-1]
        if screen.drop_typed_keys:
            return
        if isinstance(received, Click):
            key = self._canvas.button_at(*received)
            self._follow(screen.on_key(key) if key else screen.on_click(*received))
        elif isinstance(received, Wheel):
            if screen.scrolls:
                self._follow(screen.on_key(received.direction))
        elif isinstance(received, Paste):
            screen.on_paste(received.text)
        elif received == self._last_key and self._clock < self._held_until:
            self._held_until = self._clock + KEY_REPEAT_GAP
        else:
            self._last_key, self._held_until = received, float("-inf")
            self._follow(screen.on_key(self._keyboard.place(received)))

    def _fits(self) -> bool:
        return self._canvas.width >= MIN_WIDTH and self._canvas.height >= MIN_HEIGHT

    def _follow(self, step: Next) -> None:
        match step:
            case Push(screen):
                self.stack.append(screen)
            case Pop():
                self._close(1)
            case Replace(screen):
                self._close(1)
                self.stack.append(screen)
            case Home(screen):
                self._close(len(self.stack) - 1)
                self.stack += [screen] if screen else []
            case Quit(farewell):
                self.farewell = farewell
                self._close(len(self.stack))

    def _close(self, screens: int) -> None:
        for _ in range(screens):
            self.stack.pop().on_close()


def _draw_too_small(canvas: Canvas) -> None:
    """Say that the window is too small, in the longest message that fits."""
    need = f"{MIN_WIDTH}x{MIN_HEIGHT}"
    problem = f"Window too small: it is {canvas.width}x{canvas.height} and needs {need}."
    for text in (
        f"{problem} Enlarge it to play on, or press Ctrl-C to leave. "
        "With --plain, the game plays at any size.",
        f"{problem} Enlarge it, or use --plain.",
        f"Too small. Needs {need}, or --plain.",
        f"Too small. Needs {need}.",
        "Too small",
        need,
        "!",
    ):
        lines = wrap(text, max(1, canvas.width))
        if len(lines) <= canvas.height and " ".join(lines) == text:
            for row, line in enumerate(lines, (canvas.height - len(lines)) // 2):
                canvas.put_centred(row, line, ACCENT)
            return
