"""What every layout of the card table has: the heading, the coach and the lines below."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from math import ceil

from kats_and_dogs.core.log import Message
from kats_and_dogs.core.text import shorten
from kats_and_dogs.dogs.engine.cards import Card
from kats_and_dogs.dogs.engine.state import Round, Seat, order_of_taking
from kats_and_dogs.dogs.engine.view import View
from kats_and_dogs.dogs.ui.card_face import (
    CARD_HEIGHT,
    EDGE,
    GAP,
    card_width,
    category_row,
    draw_back,
    draw_face,
)
from kats_and_dogs.term.canvas import Canvas, Rect, Span
from kats_and_dogs.term.style import (
    ACCENT,
    BLACK,
    GOOD,
    QUIET,
    SELECTED,
    TEXT,
    TONES,
    Style,
)
from kats_and_dogs.term.widgets import draw_paragraph

SEAT_STYLES = tuple(Style(ink, bold=True) for ink in (117, 211, 222, 157, 183, 215))
WINNING, LOSING = Style(BLACK, 120, solid=True), Style(231, 241, solid=True)
TALK = Style(182)


class TableLayout(ABC):
    """Draws one frame of the table."""

    def __init__(self, canvas: Canvas, view: View, names: Sequence[str]) -> None:
        self.canvas, self.view, self.names = canvas, view, names
        self.page = page = canvas.area.fitted(80, 24)
        # A small window drops the past rounds and the piles, and then shrinks the cards.
        size = card_width(page.width), min(CARD_HEIGHT, page.height - 6)
        self.first_card = Rect(page.centred(2 * size[0] + GAP, 0).x, page.y + 2, *size)
        left, top = self.first_card.x, self.first_card.bottom + 2
        self.foot = Rect(left, top, page.right - 1 - left, page.bottom - 1 - top)

    @abstractmethod
    def place(self, seat: Seat) -> Rect:
        """Where that seat's card goes when it is shown whole."""

    @abstractmethod
    def pile(self, seat: Seat) -> Rect: ...

    @abstractmethod
    def draw_piles(self) -> None: ...

    @abstractmethod
    def draw_hand(self, pointer: int | None) -> None:
        """Before the choice, when only the view's own card is face up."""

    @abstractmethod
    def draw_flip(self, played: Round, progress: float) -> None:
        """The hidden cards are being turned over."""

    @abstractmethod
    def draw_round(self, played: Round) -> None:
        """After the choice: the cards, and which won."""

    def owner(self, seat: Seat) -> Span:
        return self.names[seat], SEAT_STYLES[seat]

    def draw_heading(self, round_number: int) -> None:
        heading = [("CELEB DOGS", ACCENT), (f"  Round {round_number}", TEXT)]
        self.canvas.put_spans(self.page.x + 1, self.page.y, heading)

    def draw_card(
        self, seat: Seat, card: Card, highlight: tuple[int, Style] | None, edge: Style = EDGE
    ) -> None:
        place, owner = self.place(seat), self.owner(seat)
        draw_face(self.canvas, place, card, self.view.categories, owner, highlight, edge)

    def draw_own_card(self, pointer: int | None) -> None:
        if card := self.view.card:
            self.draw_card(self.view.seat, card, None if pointer is None else (pointer, SELECTED))

    def draw_slide(self, played: Round, progress: float) -> None:
        """The cards shrink as they slide to the winner's pile, with the winner's underneath."""
        for seat in reversed(order_of_taking(list(played.shown), played.winner)):
            ends = zip(self.place(seat), self.pile(played.winner), strict=True)
            draw_back(self.canvas, Rect(*(round(a + (b - a) * progress) for a, b in ends)))

    def draw_chances(self) -> None:
        chances = self.view.chances()
        self.canvas.put_centred(self.row(self.view.seat, 0).y - 1, "chance", QUIET, self.page)
        for category, chance in enumerate(chances):
            self.beside(category, f"{chance:4.0%}", GOOD if chance == max(chances) else TEXT)

    def quote(self, name: str, words: str) -> None:
        room = 2 * self.first_card.width + GAP
        said = shorten(f'{name}: "{words}"', room)
        self.canvas.put_right(self.first_card.x + room, self.page.y + 1, said, TALK)

    def row(self, seat: Seat, category: int) -> Rect:
        return category_row(self.place(seat), category, len(self.view.categories))

    def beside(self, category: int, text: str, style: Style) -> None:
        """A few characters in the middle of the table, level with a category."""
        self.canvas.put_centred(self.row(self.view.seat, category).y, text, style, self.page)

    def say(self, message: Message) -> None:
        rect = Rect(self.page.x + 1, self.first_card.bottom, self.page.width - 2, 2)
        draw_paragraph(self.canvas, rect, message.text, TONES[message.tone], centred=True)

    def footnotes(self, notes: Sequence[Message]) -> None:
        """In columns, if there are more than fit in one."""
        room = (self.foot.width + 1) // max(1, ceil(len(notes) / self.foot.height)) - 1
        for index, (text, tone) in enumerate(notes):
            column, row = divmod(index, self.foot.height)
            x, y = self.foot.x + column * (room + 1), self.foot.y + row
            self.canvas.put(
                x, y, shorten(text, room), Style(243) if tone == "plain" else TONES[tone]
            )
