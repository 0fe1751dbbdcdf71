"""The screen on which Celeb Dogs is played."""

from kats_and_dogs.dogs.engine.actions import Action, GoOn, Pick
from kats_and_dogs.dogs.ui.ending import DogsEnding
from kats_and_dogs.dogs.ui.scene import DogsScene, DogsSession
from kats_and_dogs.term.app import App
from kats_and_dogs.term.canvas import Canvas
from kats_and_dogs.term.menu import CONFIRM, VERTICAL
from kats_and_dogs.term.pause import pause_menu
from kats_and_dogs.term.screen import Next, Push, Replace, Screen
from kats_and_dogs.term.widgets import draw_hints


class Table(Screen):
    def __init__(self, app: App, session: DogsSession) -> None:
        self._app, self._session = app, session
        self.scene = DogsScene(app, session)
        self.scene.warn(session)

    def draw(self, canvas: Canvas) -> None:
        self.scene.draw(canvas)
        if self.scene.showing_result:
            hints = [("enter", "go on")]
        else:
            count = len(self.scene.view.categories)
            hints = [(f"1-{count}", "pick"), ("↑↓/WS", "move"), ("enter", "pick")]
        draw_hints(canvas, [*hints, ("esc", "pause"), ("?", "help")])

    def on_key(self, key: str) -> Next:
        scene = self.scene
        if key == "esc":
            return Push(pause_menu(self._app, self._session))
        if key == "?":
            return Push(self._app.help_screen())
        if scene.showing_result:
            return self._go_on() if key in CONFIRM else None
        categories = scene.view.categories
        initials = [category.name[0].lower() for category in categories]
        if key in VERTICAL:
            scene.pointer = (scene.pointer + VERTICAL[key]) % len(categories)
        elif key in CONFIRM:
            self._play(Pick(scene.pointer))
        elif key in [str(number + 1) for number in range(len(categories))]:
            self._play(Pick(int(key) - 1))
        elif initials.count(key) == 1:
            self._play(Pick(initials.index(key)))
        return None

    def _go_on(self) -> Next:
        view = self.scene.view
        if view.winner is not None:
            return Replace(DogsEnding(self._app, self.scene))
        self.scene.showing_result = False
        if view.chooser != view.seat:
            self._play(GoOn())
        return None

    def _play(self, action: Action) -> None:
        self.scene.remark = None
        self._session.play(action, self.scene.witness)
        self.scene.settle()
        self.scene.warn(self._session)

    def on_close(self) -> None:
        self._app.keeper.put_away(self._session)
