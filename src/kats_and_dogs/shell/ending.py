"""What the two end screens have in common: a menu, and the seed."""

from abc import abstractmethod
from functools import partial

from kats_and_dogs.saves.session import AnySession
from kats_and_dogs.shell import pages
from kats_and_dogs.shell.app import App
from kats_and_dogs.shell.menu_screens import items
from kats_and_dogs.term.canvas import Canvas, Rect
from kats_and_dogs.term.interruption import Interruption
from kats_and_dogs.term.layers import over_picture
from kats_and_dogs.term.menu import MENU_HINTS, Menu
from kats_and_dogs.term.screen import Home, Next, Push
from kats_and_dogs.term.style import QUIET
from kats_and_dogs.term.widgets import draw_hints

LAST_TURNS = 3


def ending_menu(app: App, session: AnySession) -> pages.Menu:
    def options() -> list[pages.Option]:
        found = [pages.Option("Play again", partial(app.play_again, session), "a")]
        if path := session.saved_at:
            watch = partial(pages.Watch, path, max(1, session.game.turn - LAST_TURNS))
            found.append(pages.Option("See the last turns", watch, "r"))
        found.append(pages.Option("Read the log", partial(pages.Log, session), "p"))
        return [*found, pages.Option("Back to the menu", pages.ToTitle, "m")]

    return pages.Menu("Game over", options)


class Ending(Interruption):
    def __init__(self, app: App, session: AnySession, last_key: str = "") -> None:
        super().__init__(last_key)
        self._app, self._session = app, session
        self.menu = Menu(partial(items, app, ending_menu(app, session)))

    @abstractmethod
    def draw_story(self, canvas: Canvas, page: Rect) -> None:
        """Draw how the game went, in the rows of `page`."""

    def page_in(self, window: Rect) -> Rect:
        return window._replace(height=window.height - 1).fitted(78, 23)

    def draw(self, canvas: Canvas) -> None:
        page = self.page_in(canvas.area)
        self.draw_story(canvas, page._replace(height=page.height - 7))
        with over_picture(canvas):
            self._draw_choices(canvas, page)
        draw_hints(canvas, [*MENU_HINTS, ("?", "help"), ("esc", "menu")])

    def _draw_choices(self, canvas: Canvas, page: Rect) -> None:
        menu = Rect(page.x + 1, page.bottom - 6, 26, 4)
        self.menu.draw(canvas, menu)
        canvas.put(menu.x + 3, menu.bottom, f"Seed {self._session.game.setup.seed}", QUIET)

    def on_key(self, key: str) -> Next:
        if self.is_stray(key):
            return None
        if key == "?":
            return Push(self._app.help_screen(self._session))
        return Home() if key == "esc" else self.menu.on_key(key)
