"""The settings screen, and the screens for rebinding keys."""

from functools import partial

from kats_and_dogs.core.folders import short_path
from kats_and_dogs.core.settings import CHOICES, settings_path
from kats_and_dogs.core.text import tail
from kats_and_dogs.shell.app import App
from kats_and_dogs.term.canvas import Canvas
from kats_and_dogs.term.menu import Item, MenuScreen, cycled
from kats_and_dogs.term.screen import Next, Pop, Push, Screen
from kats_and_dogs.term.style import ACCENT, STRONG
from kats_and_dogs.term.widgets import draw_hints

COLUMNS = 60
LABELS = {"sound": "Sound", "animation": "Animation", "theme": "Theme", "keyboard": "Keyboard"}


def setting_item(app: App, name: str) -> Item:
    value = getattr(app.settings, name)

    def adjust(by: int) -> None:
        app.change_setting(name, cycled(CHOICES[name], value, by))
        if name == "sound":
            app.speaker.play("can")

    shown = {True: "on", False: "off"}.get(value, value)
    return Item(LABELS[name], note=_unsaved_note(app), value=shown, adjust=adjust)


def _unsaved_note(app: App) -> str:
    return app.settings.unsaved and f"For this run only: {app.settings.unsaved}."[:150]


def settings_item(app: App) -> Item:
    def items() -> list[Item]:
        keys = Item("Keys", lambda: Push(_keys_menu(app)), note="Choose your own.")
        return [*(setting_item(app, name) for name in LABELS), keys]

    def show() -> Next:
        kept = f"Kept in {tail(short_path(settings_path()), 100)}"
        return Push(MenuScreen("Settings", items, kept, COLUMNS))

    return Item("Settings", show, "o", "Sound, animation, colours and keys.")


def _keys_menu(app: App) -> Screen:
    def reset() -> None:
        for command in list(app.own_keys):
            app.bind(command, [])

    def items() -> list[Item]:
        note = _unsaved_note(app) or "Enter, then the key you want for it."
        commands = [
            Item(name, partial(Push, KeyCatcher(app, name)), "", note, app.keymap.labels(name)[:30])
            for name in app.default_keys
        ]
        return [*commands, Item("Back to the default keys", reset)]

    return MenuScreen("Keys", items, columns=COLUMNS)


class KeyCatcher(Screen):
    is_overlay = True

    def __init__(self, app: App, command: str) -> None:
        self._app, self._command = app, command

    def draw(self, canvas: Canvas) -> None:
        box = canvas.area.centred(44, 5)
        canvas.box(box, title=("New key", ACCENT))
        canvas.put_centred(box.y + 2, f"Press the key for {self._command}.", STRONG)
        draw_hints(canvas, [("esc", "leave it as it is")])

    def on_key(self, key: str) -> Next:
        app = self._app
        if key != "esc":
            given_up, loser = app.keymap.key(self._command), app.keymap.command(key)
            if loser in app.own_keys:
                app.bind(loser, [other for other in app.own_keys[loser] if other != key])
            app.bind(self._command, [key])
            if loser and given_up and not app.keymap.key(loser):  # no command is left keyless
                app.bind(loser, [given_up])
        return Pop()
