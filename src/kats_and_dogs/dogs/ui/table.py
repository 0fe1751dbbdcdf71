"""The screen on which Celeb Dogs is played."""

from kats_and_dogs.dogs.engine.actions import Action, Pick
from kats_and_dogs.dogs.ui.ending import DogsEnding
from kats_and_dogs.dogs.ui.keys import category_for, pick_keys
from kats_and_dogs.dogs.ui.scene import DogsScene, DogsSession
from kats_and_dogs.dogs.ui.table_layout import TableLayout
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

    def draw(self, canvas: Canvas) -> None:
        scene = self.scene
        scene.draw(canvas)
        if scene.showing_result:
            canvas.button(canvas.area, self._app.keymap.key("go"))
        else:
            layout = TableLayout(canvas, scene.view, scene.narrator.names)
            for number in range(len(scene.view.categories)):
                canvas.button(layout.row(scene.view.seat, number), f"pick {number}")
        draw_hints(canvas, self._hints())

    def _hints(self) -> list[Hint]:
        key, settings = self._app.keymap.key, self._app.settings
        arrows = f"↑↓/{label(key('up'))}{label(key('down'))}".upper()
        picking = [
            (" ".join(pick_keys(self._app.keymap, len(self.scene.view.categories))), "pick"),
            (arrows, "point"),
        ]
        return [
            *([(key("go"), "go on")] if self.scene.showing_result else picking),
            (key("coach"), f"coach: {'on' if settings.coach else 'off'}"),
            (key("auto"), f"auto: {'on' if settings.auto_advance else 'off'}"),
            ("esc", "pause"),
            (key("help"), "help"),
        ]

    def on_key(self, key: str) -> Next:
        scene, settings = self.scene, self._app.settings
        scene.beats.finish()
        command, categories = self._app.keymap.command(key), scene.view.categories
        if key == "esc":
            return Push(pause_menu(self._app, self._session))
        if command == "help":
            return Push(self._app.help_screen())
        if command == "coach":
            self._app.change_setting("coach", not settings.coach)
        elif command == "auto":
            self._app.change_setting("auto_advance", not settings.auto_advance)
        elif scene.showing_result:
            return self._go_on() if command == "go" else None
        elif command in ("up", "down"):
            scene.pointer = (scene.pointer + (1 if command == "down" else -1)) % len(categories)
        elif command == "go":
            self._play(Pick(scene.pointer))
        elif key.startswith("pick "):
            self._play(Pick(int(key.split()[1])))
        elif (category := category_for(key, self._app.keymap, categories)) is not None:
            self._play(Pick(category))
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
