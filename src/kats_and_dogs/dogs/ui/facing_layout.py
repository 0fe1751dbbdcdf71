"""The table for two seats, which has room for both cards whole."""

from kats_and_dogs.core.text import width
from kats_and_dogs.dogs.engine.cards import Card
from kats_and_dogs.dogs.engine.state import Round, Seat
from kats_and_dogs.dogs.ui.card_face import BACK, draw_back, draw_face
from kats_and_dogs.dogs.ui.table_layout import LOSING, SEAT_STYLES, WINNING, TableLayout
from kats_and_dogs.term.canvas import Canvas, Rect
from kats_and_dogs.term.glyphs import NARROW
from kats_and_dogs.term.style import GOOD, QUIET, SELECTED, STRONG

TUG_WIDTH, HEADING_WIDTH = 20, 22


class FacingLayout(TableLayout):
    def place(self, seat: Seat) -> Rect:
        return self.first_card._replace(
            x=self.first_card.x + seat * (self.first_card.width + self.gap)
        )

    @property
    def aside(self) -> Rect:
        return self.place(1 - self.view.seat)

    def pile(self, seat: Seat) -> Rect:
        return Rect((self.page.x, self.page.right - 5)[seat], self.first_card.bottom - 4, 5, 4)

    def draw_piles(self) -> None:
        self._draw_tug_of_war()
        if self.pile(0).right >= self.first_card.x:
            return
        for seat, count in enumerate(self.view.piles):
            pile = self.pile(seat)
            for layer in range(count // 3, -1, -1):
                self.canvas.box(pile._replace(y=pile.y - layer), BACK)
            self.canvas.put_centred(pile.y + 1, str(count), SEAT_STYLES[seat], pile)

    def _draw_tug_of_war(self) -> None:
        left, right = self.view.scores
        label = "" if self.view.winner_takes_cards else f"{self.view.scored_in}: "
        taken = max(HEADING_WIDTH, self.heading_end + 1 - self.page.x)
        rope = self.page.width - taken - 12 - width("".join([label, *self.names]))
        if rope < 0:
            label = ""
        rope = max(0, min(TUG_WIDTH, rope))
        share = round(rope * left / (left + right)) if left + right else rope // 2
        tug = [
            (label, QUIET),
            (f"{self.names[0]} {left}  {'█' * share}", SEAT_STYLES[0]),
            (f"{'▒' * (rope - share)}  {right} {self.names[1]}", SEAT_STYLES[1]),
        ]
        x = self.page.right - 1 - sum(width(text) for text, _ in tug)
        self.canvas.put_spans(x, self.page.y, tug)

    def draw_hand(self, pointer: int | None) -> None:
        for seat in (0, 1):
            draw_back(self.canvas, self.place(seat), self.owner(seat))
        self.draw_own_card(pointer)

    def draw_round(self, played: Round) -> None:
        for seat, card in enumerate(played.cards):
            if card is None:
                draw_back(self.canvas, self.place(seat), self.owner(seat))
            elif seat == played.winner:
                self.draw_card(seat, card, (played.category, WINNING), GOOD)
            else:
                self.draw_card(seat, card, (played.category, LOSING))
        word = "tie" if played.tied else "wins"
        pointing = {0: f"◄ {word}", 1: f"{word} ►", None: word}
        self.beside(played.category, pointing[played.winner], STRONG)

    def draw_flip(self, played: Round, progress: float) -> None:
        for seat, card in played.shown.items():
            if seat == self.view.seat and self.view.card:
                self.draw_card(seat, card, (played.category, SELECTED))
            else:
                self._turn_over(seat, card, progress)

    def _turn_over(self, seat: Seat, card: Card, progress: float) -> None:
        """The card narrows to its edge, and widens again face up."""
        whole = Canvas(self.first_card.width, self.first_card.height)
        if progress < 0.5:
            draw_back(whole, whole.area)
        else:
            draw_face(whole, whole.area, card, self.view.categories)
        across = max(2, round(whole.width * abs(1 - 2 * progress)))
        rect = self.place(seat).centred(across, whole.height)
        columns = [n * (whole.width - 1) // (across - 1) for n in range(across)]
        for y, (cells, styles) in enumerate(zip(whole.cells, whole.styles, strict=True), rect.y):
            squeezed = [cells[x] if cells[x] in NARROW else " " for x in columns]
            self.canvas.paste(rect.x, y, squeezed, [styles[x] for x in columns])
