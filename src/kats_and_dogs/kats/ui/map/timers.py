"""The two things that move by themselves: the torch's flame, and the real-time clock."""

import math

from kats_and_dogs.kats.content.view import View
from kats_and_dogs.term.canvas import Canvas, Rect
from kats_and_dogs.term.style import ACCENT, BAD
from kats_and_dogs.term.widgets import draw_bar

FLICKER_SECONDS = 0.3
IDLE_SECONDS = 60  # after which the flame holds still, and the program sleeps
TICK_SECONDS = 0.25


class Flame:
    def __init__(self) -> None:
        self._idle = 0.0

    @property
    def phase(self) -> int:
        """0 just after a key, so that a move sends no more to the terminal than it must."""
        return int(self._idle / FLICKER_SECONDS + 1e-3)

    def wake_in(self) -> float | None:
        return (
            (self.phase + 1) * FLICKER_SECONDS - self._idle if self._idle < IDLE_SECONDS else None
        )

    def advance(self, seconds: float) -> None:
        self._idle = min(IDLE_SECONDS, self._idle + seconds)

    def restart(self) -> None:
        self._idle = 0.0


class TurnClock:
    def __init__(self) -> None:
        self._turn, self._whole, self.left = 0, 1, 0.0

    def start(self, view: View) -> None:
        """Wind up again if this is a new turn."""
        if view.turn != self._turn:
            self._turn, self._whole = view.turn, view.rules.turn_seconds
            self.left = view.seconds_left

    def wake_in(self) -> float:
        return max(0.0, min(TICK_SECONDS, self.left))

    def has_run_out(self, seconds_passed: float) -> bool:
        self.left -= seconds_passed
        return self.left < 1e-6

    def draw(self, canvas: Canvas, frame: Rect) -> None:
        label, bar = f" Clock {math.ceil(self.left)}s ", 20
        x, y = frame.x + (frame.width - len(label) - bar) // 2, frame.bottom - 1
        style = BAD if self.left <= 2 else ACCENT
        x = canvas.put(x, y, label + " " * (bar + 1), style) - bar - 1
        draw_bar(canvas, x, y, bar, self.left / self._whole, style)
