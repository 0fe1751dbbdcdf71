"""Leaf through the deck, and learn where to edit it."""

from kats_and_dogs.core.files.folders import short_path
from kats_and_dogs.core.text import plural, shorten, tail
from kats_and_dogs.dogs.deck.notes import Deck
from kats_and_dogs.dogs.ui.card_face import CARD_HEIGHT, card_width, draw_face
from kats_and_dogs.dogs.ui.deck_page import how_to_change, in_full
from kats_and_dogs.term.canvas import Canvas, Rect
from kats_and_dogs.term.menu import Item, Menu, notice
from kats_and_dogs.term.pager import Pager
from kats_and_dogs.term.screen import Next, Pop, Push, Screen
from kats_and_dogs.term.style import ACCENT, HINT, QUIET, TEXT
from kats_and_dogs.term.widgets import draw_hints, draw_paragraph


class Browser(Screen):
    scrolls = True

    def __init__(self, deck: Deck) -> None:
        self._deck = deck
        items = [Item(entry.name, self._read_card) for entry in deck.pack.entries]
        self._menu = Menu(lambda: items)

    def _read_card(self) -> Next:
        """Show the text that does not fit on the card."""
        pack = self._deck.pack
        return Push(
            notice("The whole card", in_full(pack.entries[self._menu.index], pack.categories))
        )

    def draw(self, canvas: Canvas) -> None:
        page, pack = canvas.area.fitted(78, 24), self._deck.pack
        count = plural(len(pack.entries), "card")
        title = shorten(pack.title or "THE DECK", page.width - 18)
        canvas.put_spans(page.x + 1, page.y, [(f"{title}  ", ACCENT), (count, TEXT)])
        across, down = card_width(page.width), min(CARD_HEIGHT, page.height - 7)
        place = Rect(page.right - across - 3, page.y + 2, across, down)
        self._menu.draw(canvas, Rect(page.x + 1, place.y, place.x - page.x - 5, down))
        entry = pack.entries[self._menu.index]
        draw_face(canvas, place, entry, pack.categories)
        if None in entry.values:
            canvas.put_centred(place.bottom, "? is rolled in each game", QUIET, place)
        canvas.put(page.x + 1, place.bottom + 1, f"{how_to_change(self._deck)} this file:", TEXT)
        foot = Rect(page.x + 1, place.bottom + 2, page.width - 2, page.bottom - place.bottom - 3)
        path = tail(short_path(self._deck.path.absolute()), foot.width * 2 - 2)
        draw_paragraph(canvas, foot, path, HINT)
        notes = [("n", "notes")] if self._deck.warnings else []
        draw_hints(canvas, [("↑↓/WS", "move"), *notes, ("enter", "whole card"), ("esc", "back")])

    def on_key(self, key: str) -> Next:
        if key == "n" and self._deck.warnings:
            return Push(Pager("About this pack", [(note, TEXT) for note in self._deck.warnings]))
        return Pop() if key in ("esc", "q") else self._menu.on_key(key)
