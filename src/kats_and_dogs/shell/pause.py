"""The menu that Esc opens during a game."""

from kats_and_dogs.saves.session import AnySession
from kats_and_dogs.shell.app import App
from kats_and_dogs.shell.menu_screens import menu_screen
from kats_and_dogs.shell.pages import Back, Exit, Help, Menu, Option, Step, ToTitle
from kats_and_dogs.shell.settings_menu import setting_option, settings_option
from kats_and_dogs.term.screen import Screen


def pause_menu(app: App, session: AnySession) -> Screen:
    for file in session.files:  # a disk that was failing may have recovered
        file.flush()

    def abandon() -> Step:
        app.saves.put_away(session, "abandoned")
        return ToTitle()

    def confirm() -> Step:
        answers = [Option("No, keep it", Back), Option("Yes, abandon it", abandon)]
        return Menu("Abandon this game?", lambda: answers, "Continue will not offer it.")

    def options() -> list[Option]:
        if not session.has_moves:
            saved = "No move yet, so Continue will not offer it."
        elif session.is_kept and session.saved_at:
            saved = "Saved: Continue picks it up."
        else:
            saved = "This game is not saved."
        return [
            Option("Play on", Back),
            Option("Help", lambda: Help(session), "?"),
            setting_option(app, "sound"),
            settings_option(app),
            Option("Back to the menu", ToTitle, "m", saved),
            *([Option("Abandon this game", confirm)] if session.is_kept and session.files else []),
            Option("Quit", Exit, "q", saved),
        ]

    return menu_screen(app, Menu("Paused", options))
