"""The menu that Esc opens during a game."""

from kats_and_dogs.term.app import App
from kats_and_dogs.term.menu import Item, MenuScreen
from kats_and_dogs.term.screen import Home, Pop, Push, Quit, Screen


def pause_menu(app: App) -> Screen:
    def show_help() -> Push:
        return Push(app.help_screen())

    def items() -> list[Item]:
        return [
            Item("Play on", Pop),
            Item("Help", show_help, "?"),
            Item("Back to the menu", Home, "m"),
            Item("Quit", lambda: Quit(app.farewell), "q"),
        ]

    return MenuScreen("Paused", items)
