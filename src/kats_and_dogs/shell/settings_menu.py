"""The menus of settings and of keys."""

from functools import partial

from kats_and_dogs.core.files.folders import short_path
from kats_and_dogs.core.settings import CHOICES, settings_path
from kats_and_dogs.shell.app import App
from kats_and_dogs.shell.pages import Choice, KeyQuestion, Menu, Option, Page

COLUMNS = 60
LABELS = {
    "sound": "Sound",
    "animation": "Animation",
    "pace": "Live pace",
    "theme": "Theme",
    "colour": "Colour",
    "keyboard": "Keyboard",
    "report": "Plain mode says",
}
NOTES = {
    "pace": "How fast the turns go by in a live night of Krazy Kats.",
    "colour": "Auto asks the terminal. If true colour looks wrong, choose 256.",
}


def setting_option(app: App, name: str) -> Option:
    values = {_shown(value): value for value in CHOICES[name]}

    def take(shown: str) -> None:
        app.change_setting(name, values[shown])
        if name == "sound":
            app.speaker.play("can")

    return Option(
        LABELS[name],
        note=_unsaved_note(app) or NOTES.get(name, ""),
        value=_shown(getattr(app.settings, name)),
        choice=Choice(dict.fromkeys(values, ""), take),
    )


def _shown(value: str | bool) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    return value


def _unsaved_note(app: App) -> str:
    return app.settings.save_error and f"For this run only: {app.settings.save_error}."[:150]


def settings_option(app: App) -> Option:
    def options() -> list[Option]:
        keys = Option("Keys", partial(_keys_menu, app), note="Choose your own.")
        kept = f"Settings are kept in {short_path(settings_path())}"
        where = Option("Where is the file?", partial(Page, "The file", kept, is_markup=False))
        *usual, report = (setting_option(app, name) for name in LABELS)
        return [*usual, keys, report, where]

    def menu() -> Menu:
        return Menu("Settings", options, columns=COLUMNS)

    return Option("Settings", menu, "o", "Sound, animation, colours and keys.")


def _keys_menu(app: App) -> Menu:
    def reset() -> None:
        for command in list(app.own_keys):
            app.bind(command, [])

    def options() -> list[Option]:
        commands = [
            Option(
                app.commands.title_of(name),
                partial(KeyQuestion, name),
                note=_unsaved_note(app),
                value=app.keymap.labels(name)[:30],
                key_hint="Enter, then the key you want for it.",
            )
            for name in app.default_keys
        ]
        return [*commands, Option("Back to the default keys", reset)]

    return Menu("Keys", options, columns=COLUMNS)
