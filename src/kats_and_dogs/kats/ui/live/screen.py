"""The screen on which a live night is played. Keys act at once, and only the clock moves time."""

from kats_and_dogs.kats.content.live import Tick
from kats_and_dogs.kats.engine.actions import Action, Move
from kats_and_dogs.kats.engine.grid import STEPS
from kats_and_dogs.kats.ui.live.clock import Clock
from kats_and_dogs.kats.ui.live.scene import LiveScene
from kats_and_dogs.kats.ui.live.steering import Steering
from kats_and_dogs.kats.ui.screens.play import PlayScreen
from kats_and_dogs.kats.ui.travel import KatsSession
from kats_and_dogs.shell.app import App
from kats_and_dogs.term.canvas import Canvas
from kats_and_dogs.term.screen import Next, Push
from kats_and_dogs.term.style import SELECTED

WHILE_STOPPED = ("esc", "help", "log", "look", "notebook", "katalogue", "zoom", "threats")


class LiveScreen(PlayScreen):
    scene_type = LiveScene

    def __init__(self, app: App, session: KatsSession) -> None:
        super().__init__(app, session)
        self._clock, self._steering = Clock(app.settings.pace), Steering()
        self.commands["wait"] = self._pause

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self.view.phase == "hunting" and not self._clock.is_running:
            self.scene.board.draw_banner(canvas, self._why_stopped(), SELECTED)

    def _why_stopped(self) -> str:
        if not self._clock.is_waiting:
            return f"Ready...  {self._clock.count}"
        return (
            "Paused. A key counts you back in."
            if self._has_begun
            else "The night starts when you move."
        )

    @property
    def _has_begun(self) -> bool:
        return bool(self.view.live and self.view.live.ticks)

    def on_key(self, key: str) -> Next:
        command = key if key == "esc" else self.app.keymap.command(key)
        if self._is_interrupted:
            return super().on_key(key)
        if self._clock.is_waiting and command not in WHILE_STOPPED:
            self._clock.start(with_count=self._has_begun)
            if command == "wait":
                return None
        if not command or not (self._clock.is_running or command in WHILE_STOPPED):
            return None
        self._last_key = "" if key == "esc" else key
        if command in STEPS:
            self._steering.press(command, self._clock.turn_seconds / self.view.rules.actions)
            self._steer()
        elif isinstance(step := self.commands[command](), Push):
            self.on_interrupted()
            return step
        return self.next_screen()

    def on_click(self, x: int, y: int) -> Next:
        if self._clock.is_waiting and not self._is_interrupted:
            self._clock.start(with_count=self._has_begun)
        return super().on_click(x, y) if self._clock.is_running else None

    def on_interrupted(self) -> None:
        self._steering = Steering()
        self._clock.interrupt()

    def _pause(self) -> None:
        self._clock.is_waiting, self._steering = True, Steering()

    def _kapture(self) -> None:
        """There is no time to ask which, so it is the Kat that is surest to be caught."""
        if adjacent := [kat for kat in self.view.kats if kat.distance == 1]:
            kat = max(adjacent, key=lambda kat: kat.kapture_percent)
            self._step(Move(self.view.direction_to(kat.at)))
        else:
            self._say("No Kat is next to you.")

    def _steer(self) -> None:
        if way := self._steering.take():
            self._step(Move(way))

    def _step(self, action: Action) -> None:
        """With no action in hand the key is let go in silence, since that happens all the time."""
        if self.view.actions_left:
            self.scene.remark = None
            self._steering.note_step()
            self.act(action)

    def after_action(self) -> None:
        """No key is ever dropped here: he may be running for his life."""
        self.drop_typed_keys = self._is_interrupted
        if self.view.phase != "hunting":
            self._pause()

    def wake_in(self) -> float | None:
        if self._is_interrupted:
            return super().wake_in()
        waits = self._clock.wake_in(), self._steering.wake_in(), self.scene.wake_in()
        return min((wait for wait in waits if wait is not None), default=None)

    def on_time(self, seconds: float) -> Next:
        self._clock.pace = self.app.settings.pace
        self.scene.advance(seconds)
        self._steering.advance(seconds)
        for _ in range(self._clock.advance(seconds)):
            if not self._is_interrupted:
                self.act(Tick(round(1000 * self._clock.tick_seconds)))
        if not self._is_interrupted:
            self._steer()
        return self.next_screen()

    def next_screen(self) -> Next:
        if isinstance(step := super().next_screen(), Push):
            self.on_interrupted()
        return step
