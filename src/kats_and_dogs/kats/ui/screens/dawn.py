"""Between nights: the Empress's note, and one question after another."""

from functools import partial

from kats_and_dogs.core.text import shorten, wrap
from kats_and_dogs.kats.content.view import Choose
from kats_and_dogs.kats.ui.screens.illustrations import dialog_width, draw_dialog
from kats_and_dogs.kats.ui.screens.look import PlayingScreen
from kats_and_dogs.kats.ui.text import campaign_words as words
from kats_and_dogs.kats.ui.text.describe import keepsake_names
from kats_and_dogs.shell.pause import pause_menu
from kats_and_dogs.term.canvas import Canvas, Span
from kats_and_dogs.term.interruption import Interruption
from kats_and_dogs.term.menu import MENU_HINTS, Item, Menu
from kats_and_dogs.term.screen import Next, Pop, Push
from kats_and_dogs.term.style import HINT, QUIET, SELECTED, STRONG, TEXT, Style
from kats_and_dogs.term.widgets import draw_hints

ROYAL = Style((255, 135, 255))
Line = tuple[str, Style, int | None]  # with the number of the offer that it is part of


class Dawn(Interruption):
    is_overlay = True

    def __init__(self, player: PlayingScreen, last_key: str) -> None:
        super().__init__(last_key)
        self._player = player
        self._menu = Menu(self._items)

    def _items(self) -> list[Item]:
        view = self._player.scene.view
        offers = zip(view.offers, words.offers(view), strict=True)
        return [
            Item(name, partial(self._take, key), str(number), about)
            for number, (key, (name, about)) in enumerate(offers, 1)
        ]

    def _take(self, key: str) -> Next:
        self._player.act(Choose(key))
        self._menu.index, self.drop_typed_keys = 0, True
        return None if self._player.scene.view.phase == "choosing" else Pop()

    def draw(self, canvas: Canvas) -> None:
        view, columns = self._player.scene.view, dialog_width(canvas, 72) - 6
        kit = ", ".join([*view.charges, *keepsake_names(view)])
        opening = [(words.dawn_news(view), TEXT), (words.taunt(view), ROYAL), ("", TEXT)]
        question = self._wrapped([(words.dawn_question(view), STRONG)], columns) + self._offers(
            columns
        )
        whole = [*self._wrapped(opening, columns), *question]
        whole += self._wrapped([("", TEXT), (f"You have: {kit}.", QUIET)], columns)
        # In a small window the kit is cut first and then the news, so the question stays.
        room = canvas.height - 3
        lines = whole[: max(room, len(self._wrapped(opening, columns)) + len(question))][-room:]
        place = draw_dialog(canvas, columns + 6, len(lines), "dawn", "Dawn")
        for y, (text, style, number) in enumerate(lines, place.y):
            canvas.put(place.x, y, text, style)
            if number is not None:
                canvas.button(place._replace(y=y, height=1), f"item {number} 0")
        draw_hints(canvas, [*MENU_HINTS, ("?", "help"), ("esc", "pause")])

    def _wrapped(self, paragraphs: list[Span], columns: int) -> list[Line]:
        return [(line, style, None) for text, style in paragraphs for line in wrap(text, columns)]

    def _offers(self, columns: int) -> list[Line]:
        """Every offer is shown with its description, so that they can be compared."""
        lines: list[Line] = []
        for number, item in enumerate(self._items()):
            is_chosen = number == self._menu.index
            label = shorten(f"{'►' if is_chosen else ' '} {item.key}  {item.label}", columns)
            lines.append((label.ljust(columns), SELECTED if is_chosen else HINT, number))
            lines += [(f"     {line}", TEXT, number) for line in wrap(item.note, columns - 5)]
        return lines

    def on_key(self, key: str) -> Next:
        if self.is_stray(key):
            return None
        scene = self._player.scene
        if key == "?":
            return Push(scene.app.help_screen(scene.session))
        return (
            Push(pause_menu(scene.app, scene.session)) if key == "esc" else self._menu.on_key(key)
        )
