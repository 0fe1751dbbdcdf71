"""The screen on which Celeb Dogs is played."""

from collections.abc import Callable
from functools import partial

from kats_and_dogs.dogs.engine.actions import Action, Pick
from kats_and_dogs.dogs.ui.command_table import PICKS, SWITCHES
from kats_and_dogs.dogs.ui.ending import DogsEnding
from kats_and_dogs.dogs.ui.keys import command_for, pick_keys
from kats_and_dogs.dogs.ui.scene import DogsScene, DogsSession
from kats_and_dogs.shell.app import App
from kats_and_dogs.shell.pause import pause_menu
from kats_and_dogs.term.canvas import Canvas
from kats_and_dogs.term.keymap import label
from kats_and_dogs.term.screen import Next, Push, Replace, Screen
from kats_and_dogs.term.widgets import Hint, draw_hints

READING_SECONDS = 1.6  # for which auto-advance leaves a result on the table


class Table(Screen):
    def __init__(self, app: App, session: DogsSession) -> None:
        self._app, self._session = app, session
        self.scene = DogsScene(app, session)
        self.scene.warn(session)
        self._rested = 0.0
        self.commands: dict[str, Callable[[], Next]] = {
            **{name: partial(self._pick, number) for number, name in enumerate(PICKS)},
            **{name: partial(self._switch, setting) for name, setting in SWITCHES.items()},
            "up": partial(self._point, -1),
            "down": partial(self._point, 1),
            "go": self._go,
            "help": lambda: Push(app.help_screen()),
            "esc": lambda: Push(pause_menu(app, session)),
        }

    def draw(self, canvas: Canvas) -> None:
        scene = self.scene
        scene.draw(canvas)
        if not scene.awaits_pick:
            canvas.button(canvas.area, self._app.keymap.key("go"))
        else:
            layout = scene.layout(canvas, scene.view)
            for number in range(len(scene.view.categories)):
                canvas.button(layout.row(scene.view.seat, number), PICKS[number])
        draw_hints(canvas, self._hints())

    def _hints(self) -> list[Hint]:
        key, settings = self._app.keymap.key, self._app.settings
        arrows = f"↑↓/{label(key('up'))}{label(key('down'))}".upper()
        picking = [
            (" ".join(pick_keys(self._app.keymap, len(self.scene.view.categories))), "pick"),
            (arrows, "point"),
        ]
        return [
            *(picking if self.scene.awaits_pick else [(key("go"), "go on")]),
            (key("coach"), f"coach: {'on' if settings.coach else 'off'}"),
            (key("auto"), f"auto: {'on' if settings.auto_advance else 'off'}"),
            ("esc", "pause"),
            (key("help"), "help"),
        ]

    def on_key(self, key: str) -> Next:
        self.scene.beats.finish()
        if key == "esc" or key in PICKS:  # a click on a category arrives as its command
            return self.commands[key]()
        command = command_for(key, self._app.keymap, self.scene.view.categories)
        return self.commands[command]() if command else None

    def _pick(self, category: int) -> None:
        if self.scene.awaits_pick and category < len(self.scene.view.categories):
            self._play(Pick(category))

    def _switch(self, setting: str) -> None:
        self._app.change_setting(setting, not getattr(self._app.settings, setting))

    def _point(self, by: int) -> None:
        if self.scene.awaits_pick:
            self.scene.pointer = (self.scene.pointer + by) % len(self.scene.view.categories)

    def _go(self) -> Next:
        if not self.scene.awaits_pick:
            return self._go_on()
        self._pick(self.scene.pointer)
        return None

    def _go_on(self) -> Next:
        if self.scene.view.winner is not None:
            return Replace(DogsEnding(self._app, self.scene))
        if computers_turn := self._session.game.forced_action():
            self._play(computers_turn)
        else:
            self.scene.gather_cards()
        return None

    def _play(self, action: Action) -> None:
        self.scene.remark, self._rested = None, 0.0
        self._session.play(action, self.scene.witness)
        self.scene.settle()
        self.scene.warn(self._session)

    def wake_in(self) -> float | None:
        if self.scene.beats:
            return self.scene.beats.wake_in()
        is_due = self._app.settings.auto_advance and self._session.game.forced_action()
        return max(0.0, READING_SECONDS - self._rested) if is_due else None

    def on_time(self, seconds: float) -> Next:
        if self.scene.beats:
            self.scene.beats.advance(seconds)
            return None
        self._rested += seconds
        return self._go_on() if self._rested >= READING_SECONDS - 1e-6 else None

    def on_close(self) -> None:
        self._app.saves.put_away(self._session)
