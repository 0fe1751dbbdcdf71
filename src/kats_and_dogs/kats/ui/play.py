"""The screen on which Krazy Kats is played."""

from kats_and_dogs.core.errors import Refused
from kats_and_dogs.core.log import Message
from kats_and_dogs.kats.engine.actions import Action, Kapture, Move, Wait, Wear
from kats_and_dogs.kats.engine.grid import STEPS
from kats_and_dogs.kats.engine.view import View
from kats_and_dogs.kats.ui.ending import KatsEnding
from kats_and_dogs.kats.ui.keys import movement_hints
from kats_and_dogs.kats.ui.scene import KatsScene, KatsSession
from kats_and_dogs.term.app import App
from kats_and_dogs.term.canvas import Canvas
from kats_and_dogs.term.pause import pause_menu
from kats_and_dogs.term.screen import Next, Push, Replace, Screen
from kats_and_dogs.term.widgets import draw_hints

ACTIONS: dict[str, Action] = {
    **{direction: Move(direction) for direction in STEPS},
    "glasses": Wear("glasses"),
    "earmuffs": Wear("earmuffs"),
    "wait": Wait(),
}


class PlayScreen(Screen):
    def __init__(self, app: App, session: KatsSession) -> None:
        self.app, self.session = app, session
        self.scene = KatsScene(session, app.settings.pace)
        self.scene.warn(session)
        self._asking_direction = False

    @property
    def view(self) -> View:
        return self.scene.view

    def draw(self, canvas: Canvas) -> None:
        self.scene.draw(canvas)
        key = self.app.keymap.key
        commands = [(key(name), name) for name in ("glasses", "earmuffs", "help")]
        draw_hints(
            canvas, [*movement_hints(self.app.keymap), (key("kapture"), "Kapture"), *commands]
        )

    def on_key(self, key: str) -> Next:
        self.scene.beats.finish()
        if self.view.won is not None:
            return self.on_time(0)
        command, was_asking = self.app.keymap.command(key), self._asking_direction
        if command is None and key != "esc":
            return None
        self.scene.remark, self._asking_direction = None, False
        if was_asking:
            action = ACTIONS.get(command or "")
            return self.act(Kapture(action.direction)) if isinstance(action, Move) else None
        if command in ACTIONS:
            return self.act(ACTIONS[command])
        if command == "kapture":
            return self._kapture()
        if command == "help":
            return Push(self.app.help_screen())
        return Push(pause_menu(self.app, self.session))

    def _kapture(self) -> Next:
        adjacent = [kat for kat in self.view.kats if kat.distance == 1]
        if len(adjacent) == 1:
            return self.act(Kapture(self.view.direction_to(adjacent[0].at)))
        self._asking_direction = bool(adjacent)
        self.say("Kapture in which direction?" if adjacent else "No Kat is next to you.")
        return None

    def say(self, text: str) -> None:
        self.scene.remark = Message(text, "hint")

    def act(self, action: Action) -> Next:
        try:
            self.session.play(action, self.scene.witness)
        except Refused as refusal:
            self.say(str(refusal))
            return None
        self.scene.settle()
        self.scene.warn(self.session)
        self.drop_typed_keys = self.scene.lost_turn
        return self.on_time(0)

    def wake_in(self) -> float | None:
        is_over = self.view.won is not None
        return 0 if is_over and not self.scene.beats else self.scene.beats.wake_in()

    def on_time(self, seconds: float) -> Next:
        self.scene.beats.advance(seconds)
        if self.view.won is not None and not self.scene.beats:
            return Replace(KatsEnding(self.app, self.session))
        return None

    def on_close(self) -> None:
        self.app.keeper.put_away(self.session)
