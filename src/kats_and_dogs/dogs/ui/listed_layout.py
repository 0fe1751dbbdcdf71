"""The table for three seats or more: one card whole, beside a list of the seats."""

from kats_and_dogs.core.text import plural, shorten, width
from kats_and_dogs.dogs.engine.state import Round, Seat
from kats_and_dogs.dogs.ui.card_face import BACK, EDGE, draw_back
from kats_and_dogs.dogs.ui.table_layout import SEAT_STYLES, WINNING, TableLayout
from kats_and_dogs.term.canvas import Rect
from kats_and_dogs.term.style import GOOD, QUIET, SELECTED, STRONG, TEXT, Style

ROOM_FOR_WORDS = 26  # columns of a seat's line; in fewer, its pile is a bare number


class ListedLayout(TableLayout):
    def place(self, seat: Seat) -> Rect:
        return self.first_card

    @property
    def aside(self) -> Rect:
        return self._list

    def pile(self, seat: Seat) -> Rect:
        lines = self._lines(seat)
        return Rect(lines.right - 5, lines.y, 5, 2)

    @property
    def _list(self) -> Rect:
        x = self.first_card.right + self.gap
        return self.first_card._replace(x=x, width=self.page.right - 1 - x)

    def _lines(self, seat: Seat) -> Rect:
        """A seat's two lines: its name and pile, and then the card that it played."""
        inner, seats = self._list.inset(2, 1), len(self.view.piles)
        spacing = min(3, inner.height // seats)
        top = inner.centred(inner.width, spacing * (seats - 1) + 2).y
        return Rect(inner.x, top + spacing * seat, inner.width, 2)

    def draw_piles(self) -> None:
        self.canvas.box(self._list, BACK)
        for seat, count in enumerate(self.view.piles):
            lines, style = self._lines(seat), SEAT_STYLES[seat] if count else QUIET
            mark = "► " if seat == self.view.chooser else "  "
            held = plural(count, "card") if lines.width >= ROOM_FOR_WORDS else str(count)
            held = held if count else "out"
            name = shorten(self.names[seat], lines.width - 3 - len(held))
            self.canvas.put(lines.x, lines.y, mark + name, style)
            self.canvas.put_right(lines.right, lines.y, held, style)

    def draw_hand(self, pointer: int | None) -> None:
        if self.view.card:
            self.draw_own_card(pointer)
        else:
            seat = self.view.turn.seat if self.view.turn else self.view.chooser
            draw_back(self.canvas, self.place(seat), self.owner(seat))

    def draw_flip(self, played: Round, progress: float) -> None:
        """The cards are listed one after another."""
        seat = self.view.seat if self.view.card else played.chooser
        self.draw_card(seat, played.shown[seat], (played.category, SELECTED))
        seats = list(played.shown)
        for seat in seats[: round(progress * len(seats))]:
            self._list_card(played, seat, TEXT)

    def draw_round(self, played: Round) -> None:
        level = sorted(self.view.categories[played.category].best(played.values))
        best = level if played.winner is None else [played.winner]
        style, edge = (SELECTED, EDGE) if played.winner is None else (WINNING, GOOD)
        self.draw_card(best[0], played.shown[best[0]], (played.category, style), edge)
        self.beside(played.category, "◄ tie" if played.tied else "◄ wins", STRONG)
        for seat in played.shown:
            self._list_card(played, seat, style if seat in best else TEXT)

    def _list_card(self, played: Round, seat: Seat, style: Style) -> None:
        lines, card = self._lines(seat), played.shown[seat]
        value = self.view.categories[played.category].shown(card.values[played.category])
        value = shorten(value, lines.width - 6)
        room = lines.width - 3 - width(value)
        name = shorten(card.name, room)
        self.canvas.put(
            lines.x + 2, lines.y + 1, f"{name}{' ' * (room - width(name))} {value}", style
        )
