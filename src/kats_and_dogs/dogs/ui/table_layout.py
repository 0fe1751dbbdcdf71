"""The card table's layout: the heading, the piles and the two cards."""

from collections.abc import Sequence

from kats_and_dogs.core.log import Message
from kats_and_dogs.core.text import shorten
from kats_and_dogs.dogs.engine.state import PLAYER, RIVAL, Round, Seat, other
from kats_and_dogs.dogs.engine.view import View
from kats_and_dogs.dogs.ui.card_face import (
    BACK,
    CARD_HEIGHT,
    CARD_WIDTH,
    EDGE,
    category_row,
    draw_back,
    draw_face,
)
from kats_and_dogs.term.canvas import Canvas, Rect, Span
from kats_and_dogs.term.glyphs import NARROW
from kats_and_dogs.term.style import (
    ACCENT,
    BLACK,
    GOOD,
    QUIET,
    SELECTED,
    STRONG,
    TEXT,
    TONES,
    Style,
)
from kats_and_dogs.term.widgets import draw_paragraph

SEAT_STYLES = (Style(117, bold=True), Style(211, bold=True))
WINNING, LOSING = Style(BLACK, 120, solid=True), Style(231, 241, solid=True)
TUG_WIDTH = 20
TALK = Style(182)


class TableLayout:
    """Draws one frame of the table."""

    def __init__(self, canvas: Canvas, view: View, names: Sequence[str]) -> None:
        self.canvas, self.view, self.names = canvas, view, names
        self.page = canvas.area.centred(80, 24)

    def place(self, seat: Seat) -> Rect:
        return Rect(self.page.x + (6, 44)[seat], self.page.y + 2, CARD_WIDTH, CARD_HEIGHT)

    def pile(self, seat: Seat) -> Rect:
        return Rect(self.page.x + (0, 75)[seat], self.page.y + 14, 5, 4)

    def owner(self, seat: Seat) -> Span:
        return self.names[seat], SEAT_STYLES[seat]

    def draw_counts(self, round_number: int) -> None:
        """The heading, with a tug of war between the piles, and the piles themselves."""
        canvas, page, piles = self.canvas, self.page, self.view.piles
        canvas.put_spans(
            page.x + 1, page.y, [("CELEB DOGS", ACCENT), (f"  Round {round_number}", TEXT)]
        )
        share = round(TUG_WIDTH * piles[PLAYER] / sum(piles))
        tug = [
            (f"{self.names[PLAYER]} {piles[PLAYER]}  {'█' * share}", SEAT_STYLES[PLAYER]),
            (
                f"{'▒' * (TUG_WIDTH - share)}  {piles[RIVAL]} {self.names[RIVAL]}",
                SEAT_STYLES[RIVAL],
            ),
        ]
        canvas.put_spans(page.right - 1 - sum(len(text) for text, _ in tug), page.y, tug)
        for seat in (PLAYER, RIVAL):
            pile = self.pile(seat)
            for layer in range(piles[seat] // 3, -1, -1):
                canvas.box(pile._replace(y=pile.y - layer), BACK)
            canvas.put_centred(pile.y + 1, str(piles[seat]), SEAT_STYLES[seat], pile)

    def draw_hand(self, pointer: int | None) -> None:
        """Before the choice: this seat's card face up, and the other face down."""
        view, seat = self.view, self.view.seat
        draw_back(self.canvas, self.place(other(seat)), self.owner(other(seat)))
        if view.card:
            highlight = None if pointer is None else (pointer, SELECTED)
            place, owner = self.place(seat), self.owner(seat)
            draw_face(self.canvas, place, view.card, view.categories, owner, highlight)

    def draw_round(self, played: Round) -> None:
        """After it: both cards whole, and which won."""
        for seat in (PLAYER, RIVAL):
            won = seat == played.winner
            highlight = (played.category, WINNING if won else LOSING)
            card, place, owner = played.cards[seat], self.place(seat), self.owner(seat)
            edge = GOOD if won else EDGE
            draw_face(self.canvas, place, card, self.view.categories, owner, highlight, edge)
        word = "tie" if played.tied else "wins"
        self.beside(
            played.category, f"◄ {word}" if played.winner == PLAYER else f"{word} ►", STRONG
        )

    def draw_flip(self, played: Round, progress: float) -> None:
        """The hidden card narrows to its edge, and widens again face up."""
        seat, hidden = self.view.seat, other(self.view.seat)
        categories, picked = self.view.categories, (played.category, SELECTED)
        draw_face(
            self.canvas, self.place(seat), played.cards[seat], categories, self.owner(seat), picked
        )
        whole = Canvas(CARD_WIDTH, CARD_HEIGHT)
        if progress < 0.5:
            draw_back(whole, whole.area)
        else:
            draw_face(whole, whole.area, played.cards[hidden], categories)
        width = max(2, round(CARD_WIDTH * abs(1 - 2 * progress)))
        rect = self.place(hidden).centred(width, CARD_HEIGHT)
        columns = [n * (CARD_WIDTH - 1) // (width - 1) for n in range(width)]
        for y, (cells, styles) in enumerate(zip(whole.cells, whole.styles, strict=True), rect.y):
            squeezed = [cells[x] if cells[x] in NARROW else " " for x in columns]
            self.canvas.paste(rect.x, y, squeezed, [styles[x] for x in columns])

    def draw_slide(self, winner: Seat, progress: float) -> None:
        """Both cards shrink as they slide to the winner's pile."""
        for seat in (winner, other(winner)):
            ends = zip(self.place(seat), self.pile(winner), strict=True)
            draw_back(self.canvas, Rect(*(round(a + (b - a) * progress) for a, b in ends)))

    def draw_chances(self) -> None:
        chances = self.view.chances()
        self.canvas.put_centred(self.row(PLAYER, 0).y - 1, "chance", QUIET, self.page)
        for category, chance in enumerate(chances):
            self.beside(category, f"{chance:4.0%}", GOOD if chance == max(chances) else TEXT)

    def quote(self, name: str, words: str) -> None:
        self.canvas.put_right(self.place(RIVAL).right, self.page.y + 1, f'{name}: "{words}"', TALK)

    def row(self, seat: Seat, category: int) -> Rect:
        return category_row(self.place(seat), category, len(self.view.categories))

    def beside(self, category: int, text: str, style: Style) -> None:
        """A few characters between the cards, level with a category."""
        self.canvas.put_centred(self.row(PLAYER, category).y, text, style, self.page)

    def say(self, message: Message) -> None:
        rect = Rect(self.page.x + 1, self.page.y + 18, 78, 2)
        draw_paragraph(self.canvas, rect, message.text, TONES[message.tone], centred=True)

    def footnotes(self, notes: Sequence[Message]) -> None:
        for y, (text, tone) in enumerate(notes, self.page.y + 20):
            style = Style(243) if tone == "plain" else TONES[tone]
            self.canvas.put(self.page.x + 6, y, shorten(text, 73), style)
