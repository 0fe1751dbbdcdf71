"""What the two end screens have in common: a menu, and how to give a friend the same game."""

from abc import abstractmethod

from kats_and_dogs.core.session import AnySession
from kats_and_dogs.shell.app import App
from kats_and_dogs.shell.save_menus import watch
from kats_and_dogs.term.canvas import Canvas, Rect
from kats_and_dogs.term.menu import MENU_HINTS, Item, Menu
from kats_and_dogs.term.screen import Home, Next, Push, Screen
from kats_and_dogs.term.style import HINT, QUIET
from kats_and_dogs.term.widgets import draw_hints, draw_paragraph


class Ending(Screen):
    drop_typed_keys = True

    def __init__(self, app: App, session: AnySession) -> None:
        self._app, self._session = app, session
        self.menu = Menu(self._items)

    def _items(self) -> list[Item]:
        app, path = self._app, self._session.saved_at
        return [
            Item("Play again", lambda: app.play_again(self._session), "p"),
            *([Item("Watch the replay", lambda: watch(app, path), "r")] if path else []),
            Item("Back to the menu", Home, "m"),
        ]

    @abstractmethod
    def draw_story(self, canvas: Canvas, page: Rect) -> None:
        """Draw how the game went, in the rows of `page`."""

    def draw(self, canvas: Canvas) -> None:
        page = canvas.area.centred(78, 23)
        self.draw_story(canvas, page._replace(height=17))
        self.menu.draw(canvas, Rect(page.x + 1, page.y + 18, 26, 3))
        setup = self._session.game.setup
        canvas.put(page.x + 31, page.y + 18, f"Seed {setup.seed}. For the same game:", QUIET)
        draw_paragraph(canvas, Rect(page.x + 31, page.y + 19, 47, 4), setup.command, HINT)
        draw_hints(canvas, [*MENU_HINTS, ("?", "help"), ("esc", "menu")])

    def on_key(self, key: str) -> Next:
        if key == "?":
            return Push(self._app.help_screen())
        return Home() if key == "esc" else self.menu.on_key(key)
