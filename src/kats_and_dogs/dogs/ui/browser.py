"""The deck as a gallery, and where to edit it."""

from kats_and_dogs.core.files.folders import short_path
from kats_and_dogs.core.text import plural, shorten, tail, width, wrap
from kats_and_dogs.dogs.art.portraits import draw_portrait
from kats_and_dogs.dogs.deck.notes import Deck
from kats_and_dogs.dogs.engine.cards import Category, Entry
from kats_and_dogs.dogs.ui.card_face import (
    WHOLE_WIDTH,
    Face,
    draw_face,
    draw_pin_up,
    draw_tab,
    is_slip,
)
from kats_and_dogs.dogs.ui.deck_page import how_to_change
from kats_and_dogs.dogs.ui.felt import draw_felt, playing_area
from kats_and_dogs.dogs.ui.profiles import profile_of
from kats_and_dogs.dogs.ui.table_plan import USUAL_WIDTH, card_size
from kats_and_dogs.term.canvas import Canvas, Rect, Span
from kats_and_dogs.term.colour import CREAM, GOLD, INK
from kats_and_dogs.term.layers import put_over
from kats_and_dogs.term.menu import CONFIRM, HORIZONTAL, VERTICAL
from kats_and_dogs.term.pager import Pager
from kats_and_dogs.term.screen import Next, Pop, Push, Screen
from kats_and_dogs.term.style import ACCENT, HINT, SELECTED, STRONG, TEXT, Style
from kats_and_dogs.term.widgets import draw_hints

WORDS_WIDTH = 46  # beside the whole card
LEAST_PICTURED = 9  # the rows of a card in the gallery; with fewer, the names are listed


class Browser(Screen):
    scrolls = True

    def __init__(self, deck: Deck) -> None:
        self._deck, self._pack = deck, deck.pack
        self._index = self._top_row = 0
        self._columns = self._rows = 1  # of the gallery, as it was last drawn

    def draw(self, canvas: Canvas) -> None:
        pack, room = self._pack, playing_area(canvas.area).inset(1, 0)
        draw_felt(canvas)
        title = shorten(pack.title or "THE PACK", canvas.width - 32)
        canvas.put_spans(1, 0, [(f"{title}  ", ACCENT), (plural(len(pack.entries), "card"), TEXT)])
        canvas.put_right(canvas.width - 1, 0, f"No. {self._index + 1}", TEXT)
        path = tail(short_path(self._deck.path.absolute()), 2 * room.width - 42)
        foot = wrap(f"{how_to_change(self._deck)} this file: {path}", room.width)
        for y, line in enumerate(foot, room.bottom - len(foot)):
            put_over(canvas, room, y, line, TEXT)
        room = room._replace(height=room.height - len(foot))
        across, down = card_size(max(USUAL_WIDTH, room.width * 3 // 10), room.height - 1)
        place = room.centred(across, down + 1)._replace(x=room.right - across, height=down)
        entry = pack.entries[self._index]
        profile = profile_of(entry, pack.categories)
        draw_face(canvas, place, Face(entry, pack.categories, profile=profile), GOLD)
        if None in entry.values:
            note = "Values are rolled each game" if profile else "? is rolled in each game"
            put_over(canvas, place, place.bottom, note, TEXT)
        self._draw_gallery(canvas, room._replace(width=place.x - 1 - room.x))
        notes = [("n", "notes")] if self._deck.warnings else []
        hints = [("↑↓←→/WASD", "move"), *notes, ("enter", "whole card"), ("esc", "back")]
        draw_hints(canvas, hints)

    def _draw_gallery(self, canvas: Canvas, room: Rect) -> None:
        across, down = min(24, room.width), 1
        if canvas.has_pixels and room.height >= 2 * LEAST_PICTURED:
            down = room.height // max(2, room.height // 12)
            across = min(2 * down + 1, room.width // 2)
        self._columns, self._rows = room.width // across, room.height // down
        across, row = room.width // self._columns, self._index // self._columns
        self._top_row = max(min(self._top_row, row), row - self._rows + 1)
        first, entries = self._top_row * self._columns, self._pack.entries
        for index in range(first, min(len(entries), first + self._columns * self._rows)):
            row, column = divmod(index - first, self._columns)
            place = Rect(room.x + column * across, room.y + row * down, across - 1, down)
            self._draw_pin_up(canvas, place, entries[index], index == self._index)
            canvas.button(place, f"card {index}")

    def _draw_pin_up(self, canvas: Canvas, place: Rect, entry: Entry, is_pointed: bool) -> None:
        edge = GOLD if is_pointed else CREAM
        if is_slip(place):
            name = shorten(f"{'►' if is_pointed else ' '} {entry.name}", place.width)
            style = SELECTED if is_pointed else Style(INK, CREAM) if canvas.has_pixels else TEXT
            canvas.put(place.x, place.y, name + " " * (place.width - width(name)), style)
            return
        picture = draw_pin_up(canvas, place, entry.name, edge)
        draw_portrait(canvas, picture, entry, not self._pack.categories[0].is_from_pack)
        if is_pointed:
            draw_tab(canvas, place.x, place.y, "►", GOLD)

    def on_key(self, key: str) -> Next:
        entries, page = self._pack.entries, self._columns * self._rows
        steps = {key: step * self._columns for key, step in VERTICAL.items()} | HORIZONTAL
        steps |= {"pgup": -page, "pgdn": page, "home": -len(entries), "end": len(entries)}
        if key in steps:
            self._index = max(0, min(len(entries) - 1, self._index + steps[key]))
        elif key in CONFIRM or key == f"card {self._index}":
            return Push(WholeCard(entries[self._index], self._pack.categories))
        elif key.startswith("card "):
            self._index = int(key.removeprefix("card "))
        elif key == "n" and self._deck.warnings:
            return Push(Pager("About this pack", [(note, TEXT) for note in self._deck.warnings]))
        return Pop() if key in ("esc", "q") else None


class WholeCard(Screen):
    """One card as large as it will go, beside all that a card may have had to cut short."""

    def __init__(self, entry: Entry, categories: tuple[Category, ...]) -> None:
        self._entry, self._categories = entry, categories
        self._profile = profile_of(entry, categories)

    def draw(self, canvas: Canvas) -> None:
        entry, room = self._entry, playing_area(canvas.area).inset(1, 0)
        draw_felt(canvas)
        canvas.put(1, 0, "THE WHOLE CARD", ACCENT)
        across, down = card_size(max(WHOLE_WIDTH, room.width * 2 // 5), room.height)
        both = room.fitted(across + 1 + WORDS_WIDTH, room.height)
        beside = both._replace(x=both.x + across + 1, width=both.width - across - 1)
        if len(self._lines(beside)) + 2 > room.height:  # the words matter more than the picture
            beside = room
        else:
            place = both.centred(across, down)._replace(x=both.x)
            face = Face(entry._replace(fact=""), self._categories, profile=self._profile)
            draw_face(canvas, place, face, GOLD)
        lines = self._lines(beside)
        box = beside.fitted(beside.width, len(lines) + 2)
        canvas.box(box, ACCENT)
        for y, (line, style) in enumerate(lines[: box.height - 2], box.y + 1):
            canvas.put(box.x + 2, y, line, style)
        canvas.button(canvas.area, "esc")
        draw_hints(canvas, [("esc", "back")])

    def _lines(self, box: Rect) -> list[Span]:
        entry = self._entry
        paragraphs = [(entry.name, STRONG), (entry.fact, HINT)]
        if profile := self._profile:
            trick = f"Its trick in Best in Show is {profile.trick}: {profile.rule}"
            paragraphs += [(trick, HINT), ("Its values are rolled for each game:", STRONG)]
        paragraphs += [
            (_told(*pair), TEXT) for pair in zip(self._categories, entry.values, strict=True)
        ]
        if None in entry.values and not profile:
            paragraphs.append(("A value shown as ? is rolled afresh in each game.", HINT))
        return [(line, s) for text, s in paragraphs if text for line in wrap(text, box.width - 4)]

    def on_key(self, key: str) -> Next:
        return Pop() if key in (*CONFIRM, "esc", "q") else None


def _told(category: Category, value: float | None) -> str:
    lowest, highest = category.shown(category.spread[0]), category.shown(category.spread[-1])
    shown = f"{lowest} to {highest}" if value is None else category.shown(value)
    return f"{category.name}: {shown}{'; lower wins' if category.lower_wins else ''}"
