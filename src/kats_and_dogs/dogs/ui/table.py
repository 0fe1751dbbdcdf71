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
            **{name: partial(self._reply, name) for name in ("yes", "no")},
            "ready": self._uncover,
            "finish": self._finish,
            "up": partial(self._point, -1),
            "down": partial(self._point, 1),
            "go": self._go,
            "help": lambda: Push(app.help_screen(session)),
            "esc": lambda: Push(pause_menu(app, session)),
        }

    def draw(self, canvas: Canvas) -> None:
        scene = self.scene
        if not (scene.awaits_pick or scene.decision or scene.awaits_handover):
            canvas.button(canvas.area, "click go")
        elif scene.awaits_pick:
            layout = scene.layout(canvas, scene.view)
            for number in range(len(scene.view.categories)):
                canvas.button(layout.row(scene.view.seat, number), f"click {PICKS[number]}")
        scene.draw(canvas)
        draw_hints(canvas, self._hints())

    def _hints(self) -> list[Hint]:
        key, settings = self._app.keymap.key, self._app.settings
        return [
            *self._choosing_hints(),
            (key("coach"), f"coach: {'on' if settings.coach else 'off'}"),
            (key("auto"), f"auto: {'on' if settings.auto_advance else 'off'}"),
            ("esc", "pause"),
            (key("help"), "help"),
        ]

    def _choosing_hints(self) -> list[Hint]:
        scene, keymap = self.scene, self._app.keymap
        arrows = f"↑↓/{label(keymap.key('up'))}{label(keymap.key('down'))}".upper()
        if decision := scene.decision:
            keys = [label(keymap.key(reply.command)) for reply in decision.replies]
        elif scene.awaits_pick:
            keys = pick_keys(keymap, len(scene.view.categories))
        elif scene.awaits_handover:
            return [(keymap.key("ready"), "ready: show my card")]
        else:
            can_skip = scene.game.only_computers_are_left
            skip = [(keymap.key("finish"), "skip to the end")] if can_skip else []
            return [(keymap.key("go"), "go on"), *skip]
        return [(" ".join(keys), "pick"), (arrows, "point")]

    def on_key(self, key: str) -> Next:
        scene = self.scene
        # A key that cuts a dare short must not answer it unseen.
        is_unseen = bool(scene.beats) and scene.view.is_mid_round
        scene.beats.finish()
        if key == "esc":
            return self.commands[key]()
        if key.startswith("click "):
            command: str | None = key.removeprefix("click ")
        else:
            is_picking = scene.awaits_pick and not scene.decision
            categories = scene.view.categories if is_picking else ()
            command = command_for(key, self._app.keymap, categories)
        if not command or (is_unseen and command in ("go", *PICKS)):
            return None
        return self.commands[command]()

    def _pick(self, number: int) -> None:
        scene = self.scene
        if not scene.awaits_pick:
            self._reply(PICKS[number])
        elif number < len(scene.view.categories) and scene.view.can_dare:
            scene.picked, scene.reply_pointer = number, 0
        elif number < len(scene.view.categories):
            self._play(Pick(number))

    def _reply(self, command: str) -> None:
        if (decision := self.scene.decision) and (action := decision.action_for(command)):
            self._play(action)

    def _switch(self, setting: str) -> None:
        self._app.change_setting(setting, not getattr(self._app.settings, setting))

    def _point(self, by: int) -> None:
        scene = self.scene
        if decision := scene.decision:
            scene.reply_pointer = (scene.reply_pointer + by) % len(decision.replies)
        elif scene.awaits_pick:
            scene.pointer = (scene.pointer + by) % len(scene.view.categories)

    def _go(self) -> Next:
        scene = self.scene
        if decision := scene.decision:
            self._play(decision.replies[scene.reply_pointer].action)
        elif scene.awaits_pick:
            self._pick(scene.pointer)
        elif not scene.awaits_handover:
            return self._go_on()
        return None

    def _uncover(self) -> None:
        """No other key does this, so that nothing pressed once too often can show a card."""
        if self.scene.awaits_handover:
            self.scene.uncover()

    def _go_on(self) -> Next:
        if self.scene.view.winner is not None:
            return Replace(DogsEnding(self._app, self.scene))
        if computers_turn := self._session.game.forced_action():
            self._play(computers_turn)
        else:
            self.scene.gather_cards()
            self._guard_handover()
        return None

    def _finish(self) -> None:
        if self.scene.game.only_computers_are_left:
            while forced := self._session.game.forced_action():
                self._session.play(forced)
            self.scene.settle()
            self.scene.warn(self._session)

    def _play(self, action: Action) -> None:
        scene, actor = self.scene, self.scene.view.seat
        was_private = bool(scene.decision or scene.awaits_pick)
        scene.remark, self._rested = None, 0.0
        scene.cover()  # everybody watches what comes of it
        self._session.play(action, scene.witness)
        scene.settle()
        if was_private and scene.awaits_handover and scene.game.view().seat == actor:
            scene.uncover()  # the same person has more to choose
        self._guard_handover()
        scene.warn(self._session)

    def _guard_handover(self) -> None:
        """A key that was typed ahead, or is held down, must not turn up the next person's cards."""
        self.drop_typed_keys = self.scene.awaits_handover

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
