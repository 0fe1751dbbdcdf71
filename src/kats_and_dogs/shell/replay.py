"""Watch a recording on its game's own screen."""

from bisect import bisect_left
from collections.abc import Callable

from kats_and_dogs.core.saves.recording import Recording
from kats_and_dogs.core.session import AnySession
from kats_and_dogs.core.text import whole_number
from kats_and_dogs.shell.app import App
from kats_and_dogs.shell.scene import AnyScene
from kats_and_dogs.term.canvas import Canvas
from kats_and_dogs.term.menu import CONFIRM, HORIZONTAL, VERTICAL, notice
from kats_and_dogs.term.pager import Pager, markup
from kats_and_dogs.term.prompt import Prompt
from kats_and_dogs.term.screen import Next, Pop, Push, Replace, Screen
from kats_and_dogs.term.style import SELECTED
from kats_and_dogs.term.widgets import draw_hints

SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)
FASTER = {"+": 1, "=": 1, "-": -1} | {key: -step for key, step in VERTICAL.items()}
HELP = """
  Space            pause, or play
  Left Right, A D  step back or forward
  Up Down, + -     faster or slower
  Home End         the start or the end
  g                go to a turn
  r                reveal everything (finished games only)
  Esc              leave
"""


class Replay(Screen):
    def __init__(
        self, app: App, recording: Recording, scene_for: Callable[[AnySession], AnyScene]
    ) -> None:
        self._app, self._recording, self._scene_for = app, recording, scene_for
        self._turns, self._is_finished = app.saves.survey(recording)
        self._speed, self._playing, self._revealed = SPEEDS.index(1), True, False
        self._rewind(1)

    def draw(self, canvas: Canvas) -> None:
        self._scene.revealed = self._revealed
        self._scene.draw(canvas)
        state = f"►{SPEEDS[self._speed]}x" if self._playing else "END" if self._at_end else "PAUSED"
        reveal = [("r", "hide" if self._revealed else "reveal")] if self._is_finished else []
        hints = [("space", "pause" if self._playing else "play"), ("←→", "step"), ("↑↓", "speed")]
        hints += [("g", "go to"), *reveal, ("esc", "back")]
        draw_hints(canvas, hints, (f" REPLAY {state} ", SELECTED))

    def on_key(self, key: str) -> Next:
        ends = {"home": 1, "end": len(self._turns)}
        if key in ("esc", "q"):
            return Pop()
        if key == "?":
            return Push(Pager("Watching a replay", markup(HELP)))
        if key == "g":
            return Push(Prompt("Go to", f"Which turn? The last is {self._turns[-1]}.", self._go_to))
        if key in CONFIRM:
            if self._at_end:
                self._rewind(1)
            self._playing = not self._playing
        elif key in HORIZONTAL or key in ends:
            self._seek(ends.get(key) or self._shown + HORIZONTAL[key])
        elif key in FASTER:
            self._speed = max(0, min(len(SPEEDS) - 1, self._speed + FASTER[key]))
        elif key == "r":
            self._revealed = self._is_finished and not self._revealed
        return None

    def wake_in(self) -> float | None:
        wait = self._scene.beats.wake_in()
        if wait is None and self._playing:
            wait = max(0.0, self._app.replay_pause - self._rested)
        return None if wait is None else wait / SPEEDS[self._speed]

    def on_time(self, seconds: float) -> Next:
        seconds *= SPEEDS[self._speed]
        if self._scene.beats:
            self._scene.beats.advance(seconds)
            return None
        self._rested += seconds
        if self._playing and self._rested >= self._app.replay_pause - 1e-6:
            if not self._at_end:
                self._step_forward(animated=True)
            self._playing = not self._at_end
        return None

    @property
    def _at_end(self) -> bool:
        return self._shown == len(self._turns)

    def _go_to(self, typed: str) -> Next:
        turn = whole_number(typed)
        if turn is None:
            return Replace(notice("Go to", f"{typed!r} is not the number of a turn."))
        self._seek(bisect_left(self._turns, turn) + 1)
        return Pop()

    def _seek(self, steps: int) -> None:
        """Events cannot be undone, so going back means starting again."""
        steps, self._playing = max(1, min(steps, len(self._turns))), False
        self._scene.beats.finish()
        if steps == self._shown + 1:
            self._step_forward(animated=False)
        else:
            self._rewind(steps)

    def _rewind(self, steps: int) -> None:
        self._session = self._app.saves.rewound(self._recording, steps)
        self._scene = self._scene_for(self._session)
        self._shown, self._rested = steps, 0.0

    def _step_forward(self, animated: bool) -> None:
        step = self._recording.steps[self._shown]
        self._session.retrace(step, self._recording.path, self._scene.witness if animated else None)
        self._scene.settle()
        self._shown, self._rested = self._shown + 1, 0.0
