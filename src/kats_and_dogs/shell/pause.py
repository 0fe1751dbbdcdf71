"""The menu that Esc opens during a game."""

from kats_and_dogs.core.session import AnySession
from kats_and_dogs.shell.app import App
from kats_and_dogs.shell.settings_menu import setting_item, settings_item
from kats_and_dogs.term.menu import Item, MenuScreen
from kats_and_dogs.term.screen import Home, Next, Pop, Push, Quit, Screen


def pause_menu(app: App, session: AnySession) -> Screen:
    def abandon() -> Next:
        app.saves.put_away(session, "abandoned")
        return Home()

    def confirm() -> Next:
        choices = [Item("No, keep it", Pop), Item("Yes, abandon it", abandon)]
        return Push(
            MenuScreen("Abandon this game?", lambda: choices, "Continue will not offer it.")
        )

    def items() -> list[Item]:
        saved = "Saved: Continue picks it up." if session.saved_at else "This game is not saved."
        return [
            Item("Play on", Pop),
            Item("Help", lambda: Push(app.help_screen()), "?"),
            setting_item(app, "sound"),
            settings_item(app),
            Item("Back to the menu", Home, "m", saved),
            *([Item("Abandon this game", confirm)] if session.files else []),
            Item("Quit", lambda: Quit(app.farewell), "q", saved),
        ]

    return MenuScreen("Paused", items)
