"""What the two title screens have in common: a banner, a menu, and a line for notes and errors."""

from abc import abstractmethod
from functools import partial

from kats_and_dogs.shell.app import App
from kats_and_dogs.shell.menu_screens import items
from kats_and_dogs.term.canvas import Canvas, Rect
from kats_and_dogs.term.layers import over_picture
from kats_and_dogs.term.lettering import draw_sign
from kats_and_dogs.term.menu import MENU_HINTS, Menu
from kats_and_dogs.term.screen import Next, Push, Screen
from kats_and_dogs.term.style import ACCENT, BAD, TEXT
from kats_and_dogs.term.widgets import art, draw_hints, draw_paragraph


class Title(Screen):
    def __init__(self, app: App) -> None:
        self._app = app
        self._options = app.title_menu()
        self._menu = Menu(partial(items, app, self._options))
        self._should_suggest = True

    @abstractmethod
    def draw_backdrop(self, canvas: Canvas, page: Rect) -> Rect:
        """Draw all but the menu, and return the place left for it."""

    def draw(self, canvas: Canvas) -> None:
        if self._should_suggest and not canvas.has_dialog:
            options = enumerate(self._options.options())
            self._menu.index = next((n for n, option in options if option.is_suggested), 0)
            self._should_suggest = False
        page = canvas.area._replace(height=canvas.height - 3)
        foot = page.fitted(78, 2)._replace(y=page.bottom)
        menu = self.draw_backdrop(canvas, page)
        if canvas.has_dialog:
            return
        with over_picture(canvas):
            self._menu.draw(canvas, menu)
            complaint, note = self._app.complaint, self._menu.current.note
            draw_paragraph(
                canvas, foot, complaint or note, BAD if complaint else TEXT, centred=True
            )
        draw_hints(canvas, [*MENU_HINTS, ("?", "help")])

    def on_key(self, key: str) -> Next:
        self._app.complaint = ""
        step = Push(self._app.help_screen()) if key == "?" else self._menu.on_key(key)
        self._should_suggest = step is not None  # things may have changed when the user is back
        return step

    def draw_name(self, canvas: Canvas, rect: Rect, drawing: str) -> None:
        """The game's name in big letters: pixels, or else the characters of that `drawing`."""
        if canvas.has_dialog:  # which would slice through them
            return
        if canvas.has_pixels or len(art(drawing)[0]) > canvas.width:
            draw_sign(canvas, rect, self._app.title)
        else:
            for y, line in enumerate(art(drawing), rect.centred(0, len(art(drawing))).y):
                canvas.put_centred(y, line, ACCENT)
