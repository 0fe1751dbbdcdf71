"""What every layout of the card table has: the heading, the coach and the lines below."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from math import ceil

from kats_and_dogs.core.log import Message
from kats_and_dogs.core.text import shorten, width
from kats_and_dogs.dogs.engine.cards import Card
from kats_and_dogs.dogs.engine.coach import percent
from kats_and_dogs.dogs.engine.state import Round, Seat, winner_last
from kats_and_dogs.dogs.engine.view import View
from kats_and_dogs.dogs.ui.card_face import BACK, EDGE, category_row, draw_back, draw_face
from kats_and_dogs.dogs.ui.felt import draw_felt, on_felt
from kats_and_dogs.dogs.ui.table_plan import plan_for
from kats_and_dogs.term.canvas import Canvas, Rect, Span
from kats_and_dogs.term.colour import BLACK
from kats_and_dogs.term.style import (
    ACCENT,
    GOOD,
    QUIET,
    SELECTED,
    STRONG,
    TEXT,
    TONES,
    Style,
)
from kats_and_dogs.term.widgets import draw_paragraph

SEAT_STYLES = tuple(
    Style(ink, bold=True)
    for ink in (
        (135, 215, 255),
        (255, 135, 175),
        (255, 215, 135),
        (175, 255, 175),
        (215, 175, 255),
        (255, 175, 95),
    )
)
WINNING, LOSING = (
    Style(BLACK, (135, 255, 135), solid=True),
    Style((255, 255, 255), (98, 98, 98), solid=True),
)
SEAT_GROUNDS = (
    (0, 95, 135),
    (135, 0, 95),
    (95, 95, 0),
    (0, 95, 95),
    (95, 0, 135),
    (135, 0, 0),
)  # behind each seat's face
TALK, SPEECH = Style((215, 175, 215)), Style(BLACK, (255, 255, 215), solid=True)
ON_FELT = {
    **TONES,
    "plain": STRONG,
    "bad": Style((255, 175, 175), bold=True),
}  # red is lost on green


class TableLayout(ABC):
    """Draws one frame of the table."""

    def __init__(
        self, canvas: Canvas, view: View, names: Sequence[str], faces: Sequence[str]
    ) -> None:
        self.canvas, self.view, self.names, self.faces = canvas, view, names, faces
        plan = plan_for(canvas.area, len(names))
        self.page, self.first_card, self.gap, self.foot, self.felt = plan
        self.middle = Rect(self.first_card.right + 1, self.first_card.y + 1, self.gap - 2, 3)
        self.heading_end = self.page.x

    @abstractmethod
    def place(self, seat: Seat) -> Rect:
        """Where that seat's card goes when it is shown whole."""

    @property
    @abstractmethod
    def aside(self) -> Rect:
        """The place beside the view's own card, for a decision about it."""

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

    def on_table(self, style: Style) -> Style:
        return on_felt(TEXT if style == QUIET else style) if self.felt else style

    def draw_table(self) -> None:
        if self.felt:
            draw_felt(self.canvas, self.felt)

    def draw_heading(self, title: str, round_number: int) -> None:
        last = f" of {self.view.last_round}" if self.view.last_round else ""
        heading = [(title and f"{title.upper()}  ", ACCENT), (f"Round {round_number}{last}", TEXT)]
        self.heading_end = self.canvas.put_spans(self.page.x + 1, self.page.y, heading)

    def draw_middle(self) -> None:
        if self.view.middle:
            self.canvas.box(self.middle, BACK)
            self.canvas.put_centred(self.middle.y + 1, str(self.view.middle), ACCENT, self.middle)
            self.canvas.put_centred(self.middle.bottom, "middle", self.on_table(QUIET), self.middle)

    def call_to_keyboard(self, seat: Seat) -> None:
        """The call is written on that seat's card, which is face down."""
        box = self.place(seat).centred(self.first_card.width - 2, 6)
        self.canvas.box(box, ACCENT)
        self.canvas.button(box, "click ready")
        self.canvas.put_centred(box.y + 1, "Pass the keyboard to", TEXT, box)
        self.canvas.put_centred(box.y + 2, *self.owner(seat), box)
        self.canvas.put_centred(box.y + 4, "Others, look away!", ACCENT, box)

    def banner(self, headline: str, detail: str) -> None:
        """It lies across the portraits, so that the values can still be read."""
        room = 2 * self.first_card.width + self.gap - 8
        headline, detail = shorten(headline, room), shorten(detail, room)
        box = self.page.centred(max(32, width(headline), width(detail)) + 6, 4)
        box = box._replace(y=self.first_card.y + 3)
        self.canvas.box(box, ACCENT)
        self.canvas.put_centred(box.y + 1, headline, ACCENT, box)
        self.canvas.put_centred(box.y + 2, detail, STRONG, box)

    def draw_card(
        self, seat: Seat, card: Card, highlight: tuple[int, Style] | None, edge: Style = EDGE
    ) -> None:
        place, owner = self.place(seat), self.owner(seat)
        draw_face(self.canvas, place, card, self.view.categories, owner, highlight, edge)

    def draw_own_card(self, pointer: int | None, card: Card | None = None) -> None:
        if card := card or self.view.card:
            self.draw_card(self.view.seat, card, None if pointer is None else (pointer, SELECTED))

    def draw_slide(self, played: Round, progress: float) -> None:
        """The cards shrink as they slide to the winner's pile, with the winner's underneath.

        Those that nobody takes go to the middle of the table.
        """
        seats, goal = [0, 1] if played.backed_down else list(played.shown), self.middle
        if played.winner is not None and self.view.winner_takes_cards:
            seats, goal = winner_last(seats, played.winner), self.pile(played.winner)
        for seat in reversed(seats):
            ends = zip(self.place(seat), goal, strict=True)
            draw_back(self.canvas, Rect(*(round(a + (b - a) * progress) for a, b in ends)))

    def draw_chances(self, chances: Sequence[float] | None) -> None:
        self._in_gap(self.row(self.view.seat, 0).y - 1, "chance" if chances else "no odds", QUIET)
        for category, chance in enumerate(chances or ()):
            is_best = chance == max(chances or ())
            self.beside(category, percent(chance).rjust(4), GOOD if is_best else TEXT)

    def quote(self, seat: Seat, words: str) -> None:
        if self.felt:
            said = shorten(f'{self.names[seat]}: "{words}"', self.page.width - 10)
            y = max(self.felt.y, self.first_card.y - 2)
            self.canvas.put_right(self.page.right - 4, y, f" {said} ", SPEECH)
            return
        room = 2 * self.first_card.width + self.gap
        said = shorten(f'{self.names[seat]}: "{words}"', room)
        self.canvas.put_right(self.first_card.x + room, self.page.y + 1, said, TALK)

    def row(self, seat: Seat, category: int) -> Rect:
        return category_row(self.place(seat), category, len(self.view.categories))

    def beside(self, category: int, text: str, style: Style) -> None:
        """A few characters in the middle of the table, level with a category."""
        self._in_gap(self.row(self.view.seat, category).y, text, style)

    def _in_gap(self, y: int, text: str, style: Style) -> None:
        gap = self.first_card._replace(x=self.first_card.right, width=self.gap)
        self.canvas.put_centred(y, text, self.on_table(style), gap if self.felt else self.page)

    def say(self, message: Message) -> None:
        rect = Rect(self.page.x + 1, self.first_card.bottom, self.page.width - 2, 2)
        style = TONES[message.tone]
        if self.felt:
            drop = 1 if rect.bottom < self.foot.y else 0
            rect = rect.inset(2, 0)._replace(y=rect.y + drop)
            style = on_felt(ON_FELT[message.tone])
        draw_paragraph(self.canvas, rect, message.text, style, centred=True)

    def footnotes(self, notes: Sequence[Message]) -> None:
        """They go in several columns if they do not fit in one."""
        room = (self.foot.width + 1) // max(1, ceil(len(notes) / self.foot.height)) - 1
        for index, (text, tone, _) in enumerate(notes):
            column, row = divmod(index, self.foot.height)
            x, y = self.foot.x + column * (room + 1), self.foot.y + row
            if self.felt:
                style = on_felt(Style((135, 215, 135)) if tone == "plain" else ON_FELT[tone])
            else:
                style = Style((118, 118, 118)) if tone == "plain" else TONES[tone]
            self.canvas.put(x, y, shorten(text, room), style)
