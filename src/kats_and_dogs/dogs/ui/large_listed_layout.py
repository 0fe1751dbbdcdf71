"""The table for three or more in a large window, where each seat has a place for its card."""

from math import ceil

from kats_and_dogs.core.text import plural, shorten, width
from kats_and_dogs.dogs.engine.state import Round, Seat
from kats_and_dogs.dogs.ui.card_face import BACK, CARD_HEIGHT, EDGE, draw_face
from kats_and_dogs.dogs.ui.felt import on_felt
from kats_and_dogs.dogs.ui.labels import value_label
from kats_and_dogs.dogs.ui.listed_layout import ListedLayout
from kats_and_dogs.dogs.ui.painting import draw_painting, draw_player, ground_for
from kats_and_dogs.dogs.ui.portraits import portrait
from kats_and_dogs.dogs.ui.table_layout import LOSING, SEAT_GROUNDS, SEAT_STYLES
from kats_and_dogs.term.canvas import Rect
from kats_and_dogs.term.style import GOOD, QUIET, STRONG, TEXT, Style

WHOLE_CARD = 26  # columns; in fewer, a card shows only the value that was played


class LargeListedLayout(ListedLayout):
    @property
    def aside(self) -> Rect:
        return self._list._replace(width=self._list.width + 2 - self.first_card.x)

    def pile(self, seat: Seat) -> Rect:
        return self._seat(seat).centred(5, 3)

    def _seat(self, seat: Seat) -> Rect:
        """The seats are in two rows, and the second is centred."""
        seats = len(self.view.piles)
        room = self.aside
        columns = ceil(seats / 2)
        row, column = divmod(seat, columns)
        across, down = (room.width + 1) // columns, room.height // 2
        x = room.centred(across * (seats - columns if row else columns), 0).x + column * across
        space = Rect(x, room.y + row * (room.height - down), across - 1, down)
        return space.fitted(3 * down, down)

    def draw_piles(self) -> None:
        for seat, count in enumerate(self.view.piles):
            place = self._seat(seat)
            if count:
                self.canvas.box(place, BACK)
                draw_player(self.canvas, place.inset(1, 1), self.faces[seat], SEAT_GROUNDS[seat])
            else:
                self.canvas.frame(place, on_felt(QUIET))
            self._label(seat)

    def _label(self, seat: Seat) -> None:
        place, count = self._seat(seat), self.view.piles[seat]
        style = SEAT_STYLES[seat] if count else QUIET
        mark = "► " if seat == self.view.chooser else ""
        name = shorten(mark + self.names[seat], place.width - 4)
        self.canvas.put(place.x + 1, place.y, f" {name} ", style)
        held = plural(count, "card") if count else "out"
        self.canvas.put_right(place.right - 1, place.bottom - 1, f" {held} ", style)

    def _list_card(self, played: Round, seat: Seat, style: Style) -> None:
        place, card, categories = self._seat(seat), played.shown[seat], self.view.categories
        edge = GOOD if seat == played.winner and style != TEXT else EDGE
        style = LOSING if style == TEXT else style
        if place.width >= WHOLE_CARD and place.height >= CARD_HEIGHT - 1:
            highlight = played.category, style
            draw_face(self.canvas, place, card, categories, None, highlight, edge, is_painted=True)
        else:
            self.canvas.box(place, edge)
            inner, category = place.inset(1, 1), categories[played.category]
            self.canvas.put_centred(inner.y, shorten(card.name, inner.width), STRONG, inner)
            lines, coat = portrait(card.name, not category.is_from_pack, card.picture)
            draw_painting(self.canvas, inner.inset(0, 1), lines, coat.ink, ground_for(card.name))
            value = shorten(value_label(category, card.values[played.category]), inner.width - 3)
            name = shorten(category.name, inner.width - 2 - width(value))
            gap = " " * (inner.width - 1 - width(name) - width(value))
            mark = "►" if style != LOSING else " "
            self.canvas.put(inner.x, inner.bottom - 1, f"{mark}{name}{gap}{value}", style)
        self._label(seat)
