"""Watch a recording on its game's own screen."""

from collections.abc import Callable

from kats_and_dogs.core.text import whole_number
from kats_and_dogs.saves.recording import Recording
from kats_and_dogs.saves.session import AnySession
from kats_and_dogs.shell.app import App
from kats_and_dogs.shell.playhead import Playhead
from kats_and_dogs.shell.scene import AnyScene
from kats_and_dogs.term.canvas import Canvas
from kats_and_dogs.term.menu import CONFIRM, HORIZONTAL, VERTICAL, notice
from kats_and_dogs.term.pager import Pager, markup
from kats_and_dogs.term.prompt import Prompt
from kats_and_dogs.term.screen import Next, Pop, Push, Replace, Screen
from kats_and_dogs.term.style import SELECTED
from kats_and_dogs.term.widgets import Hint, draw_hints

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
        self,
        app: App,
        recording: Recording,
        scene_for: Callable[[AnySession], AnyScene],
        from_turn: int = 0,
    ) -> None:
        self._app, self._scene_for = app, scene_for
        self._head = Playhead(app.saves, recording)
        self._speed, self._playing, self._revealed = SPEEDS.index(1), True, False
        self._waited = 0.0  # since the latest step
        self._jump(self._head.start_of(from_turn))

    @property
    def steps_shown(self) -> int:
        return self._head.shown

    def draw(self, canvas: Canvas) -> None:
        self.draw_scene(canvas)
        self.draw_hints(canvas, "REPLAY", [])

    def draw_scene(self, canvas: Canvas) -> None:
        self._scene.revealed = self._revealed
        self._scene.draw(canvas)

    def draw_hints(self, canvas: Canvas, name: str, more: list[Hint]) -> None:
        stopped = "END" if self._head.at_end else "PAUSED"
        state = f"►{SPEEDS[self._speed]}x" if self._playing else stopped
        reveal = [("r", "hide" if self._revealed else "reveal")] if self._head.is_finished else []
        hints = [("space", "pause" if self._playing else "play"), ("←→", "step"), ("↑↓", "speed")]
        hints += [*more, ("g", "go to"), *reveal, ("esc", "back")]
        draw_hints(canvas, hints, (f" {name} {state} ", SELECTED))

    def on_key(self, key: str) -> Next:
        ends = {"home": 1, "end": self._head.length}
        if key in ("esc", "q"):
            return Pop()
        if key == "?":
            return Push(Pager("Watching a replay", markup(HELP)))
        if key == "g":
            question = f"Which turn? The last is {self._head.last_turn}."
            return Push(Prompt("Go to", question, self._go_to))
        if key in CONFIRM:
            if self._head.at_end:
                self._jump(1)
            self._playing = not self._playing
        elif key in HORIZONTAL or key in ends:
            self._seek(ends.get(key) or self._head.shown + HORIZONTAL[key])
        elif key in FASTER:
            self._speed = max(0, min(len(SPEEDS) - 1, self._speed + FASTER[key]))
        elif key == "r":
            self._revealed = self._head.is_finished and not self._revealed
        return None

    def wake_in(self) -> float | None:
        waits = [self._scene.wake_in()]
        if self._playing and not self._scene.beats:
            waits.append(max(0.0, self._pause() - self._waited))
        wait = min((wait for wait in waits if wait is not None), default=None)
        return None if wait is None else wait / SPEEDS[self._speed]

    def on_time(self, seconds: float) -> Next:
        seconds *= SPEEDS[self._speed]
        self._waited += 0 if self._scene.beats or not self._playing else seconds
        self._scene.advance(seconds)
        while self._playing and not self._scene.beats:
            if (spare := self._waited - self._pause()) < -1e-6:
                break
            if not self._head.at_end:
                self._step_forward(animated=True)
            self._playing, self._waited = not self._head.at_end, 0 if self._scene.beats else spare
        return None

    def _pause(self) -> float:
        return self._scene.seconds_before(self._head.next_action)

    def _go_to(self, typed: str) -> Next:
        turn = whole_number(typed)
        if turn is None:
            return Replace(notice("Go to", f"{typed!r} is not the number of a turn."))
        self._seek(self._head.start_of(turn))
        return Pop()

    def _seek(self, steps: int) -> None:
        self._playing = False
        self._scene.beats.finish()
        if steps == self._head.shown + 1 and not self._head.at_end:
            self._step_forward(animated=False)
        else:
            self._jump(steps)

    def _jump(self, steps: int) -> None:
        self._head.seek(steps)
        self._scene, self._waited = self._scene_for(self._head.session), 0.0

    def _step_forward(self, animated: bool) -> None:
        self._head.step(self._scene.witness if animated else None)
        self._scene.settle()
        self._waited = 0.0
