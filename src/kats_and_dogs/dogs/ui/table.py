"""The screen on which Celeb Dogs is played."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from kats_and_dogs.core.errors import Refused
from kats_and_dogs.dogs.engine.rule_set import PICKS
from kats_and_dogs.dogs.ui.bluffs import Bluffs, folds_in
from kats_and_dogs.dogs.ui.command_table import SWITCHES, command_for
from kats_and_dogs.dogs.ui.ending import DogsEnding
from kats_and_dogs.dogs.ui.scene import DogsScene
from kats_and_dogs.saves.session import AnySession
from kats_and_dogs.shell.app import App
from kats_and_dogs.shell.pause import pause_menu
from kats_and_dogs.term.canvas import Canvas
from kats_and_dogs.term.keymap import label
from kats_and_dogs.term.screen import Next, Push, Replace, Screen
from kats_and_dogs.term.widgets import Hint, draw_hints

READING_SECONDS = 1.6  # how long auto-advance leaves a result on the table


class Table(Screen):
    def __init__(self, app: App, session: AnySession) -> None:
        self._app, self._session = app, session
        self.scene = DogsScene(app, session, after_action=self._after_action)
        self.scene.warn(session)
        self.scene.deal()
        self._flow = self.scene.flow
        self._idle_seconds = 0.0
        self.commands: dict[str, Callable[[], Next]] = {
            **self._flow.commands,
            **{name: partial(self._switch, setting) for name, setting in SWITCHES.items()},
            "finish": self._finish,
            "up": partial(self._flow.point, -1),
            "down": partial(self._flow.point, 1),
            "go": self._go,
            "help": lambda: Push(app.help_screen(session)),
            "esc": lambda: Push(pause_menu(app, session)),
        }

    def draw(self, canvas: Canvas) -> None:
        view = self._flow.view
        if self._flow.stage in ("result", "computer"):
            canvas.button(canvas.area, "click go")
        elif self._flow.awaits_category:
            layout = self.scene.layout(canvas, view)
            for number in range(len(view.categories)):
                canvas.button(layout.row(number), f"click {PICKS[number]}")
        self.scene.draw(canvas)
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
        flow, keymap = self._flow, self._app.keymap
        if flow.stage == "handover":
            return [(keymap.key("ready"), "ready: show my card")]
        if flow.stage != "choice":
            can_skip = flow.game.only_computers_are_left
            skip = [(keymap.key("finish"), "skip to the end")] if can_skip else []
            return [(keymap.key("go"), "go on"), *skip]
        keys = " ".join(label(keymap.key(command)) for command in flow.choices)
        arrows = f"↑↓/{label(keymap.key('up'))}{label(keymap.key('down'))}".upper()
        return [(keys, "pick"), (arrows, "point")]

    def on_key(self, key: str) -> Next:
        scene, flow = self.scene, self._flow
        # The Enter that hurries an animation along must stop at what it leads to: the cards
        # turned up, or a choice. Nor may a digit answer a question that has not been seen.
        unseen = ("go", *PICKS) if flow.view.is_mid_round else ("go",)
        ignored = unseen if scene.beats else ()
        scene.beats.finish()
        if key == "esc" or key.startswith("click "):
            command: str | None = key.removeprefix("click ")
        else:
            categories = flow.view.categories if flow.awaits_category and not flow.decision else ()
            command = command_for(key, self._app.keymap, categories)
        if command and command not in ignored:
            with suppress(Refused):
                return self.commands[command]()
        return None

    def _switch(self, setting: str) -> None:
        self._app.change_setting(setting, not getattr(self._app.settings, setting))

    def _go(self) -> Next:
        flow = self._flow
        if flow.game.is_over:
            ending = DogsEnding(self._app, self.scene)
            folds = folds_in(flow.game)
            return Replace(Bluffs(folds, ending) if folds else ending)
        if flow.stage == "choice":
            flow.answer(flow.choices[flow.pointer])
        elif flow.stage == "result" and not flow.game.forced_action():
            self.scene.gather_cards()
            self._guard_handover()
        else:
            flow.go_on()
        return None

    def _finish(self) -> None:
        self._flow.skip_to_end()
        self.scene.warn(self._session)

    def _after_action(self) -> None:
        self.scene.remark, self._idle_seconds = None, 0.0
        self.scene.warn(self._session)
        self._guard_handover()

    def _guard_handover(self) -> None:
        """A key that was typed ahead, or is held down, must not turn up the next person's cards."""
        self.drop_typed_keys = self._flow.stage == "handover"

    def wake_in(self) -> float | None:
        if self.scene.beats:
            return self.scene.beats.wake_in()
        is_due = self._app.settings.auto_advance and self._session.game.forced_action()
        return max(0.0, READING_SECONDS - self._idle_seconds) if is_due else None

    def on_time(self, seconds: float) -> Next:
        if self.scene.beats:
            self.scene.beats.advance(seconds)
            return None
        self._idle_seconds += seconds
        return self._go() if self._idle_seconds >= READING_SECONDS - 1e-6 else None

    def on_close(self) -> None:
        self._app.saves.put_away(self._session)
