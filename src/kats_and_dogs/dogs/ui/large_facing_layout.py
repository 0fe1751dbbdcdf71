"""The table for two in a large window, where each player sits beside their card."""

from kats_and_dogs.core.text import plural, shorten, wrap
from kats_and_dogs.dogs.engine.state import Seat
from kats_and_dogs.dogs.ui.card_face import BACK, draw_back
from kats_and_dogs.dogs.ui.facing_layout import FacingLayout
from kats_and_dogs.dogs.ui.felt import on_felt
from kats_and_dogs.dogs.ui.painting import draw_player
from kats_and_dogs.dogs.ui.table_layout import SEAT_GROUNDS, SEAT_STYLES, SPEECH
from kats_and_dogs.term.canvas import Rect
from kats_and_dogs.term.style import STRONG

BONE = "8=8 "
WIDE_SEAT, TALL_SEAT = 20, 28  # for a face at twice its size, with a speech bubble under it


class LargeFacingLayout(FacingLayout):
    def _seat(self, seat: Seat) -> Rect:
        """A seat's place, between its card and the rim."""
        room = self.first_card.x - 2
        x = self.page.right - 2 - room if seat else 2
        beside = self.first_card._replace(x=x, width=room)
        return beside.fitted(min(24, max(10, room - 2)), beside.height)

    @property
    def _is_roomy(self) -> bool:
        return self._seat(0).width >= WIDE_SEAT and self._seat(0).height >= TALL_SEAT

    def _face(self, seat: Seat) -> Rect:
        place = self._seat(seat)
        return place._replace(y=place.y + 1, height=10 if self._is_roomy else 5)

    def pile(self, seat: Seat) -> Rect:
        place, (across, down) = self._seat(seat), (14, 6) if self._is_roomy else (9, 5)
        return place.centred(across, down)._replace(y=place.bottom - 1 - down)

    def draw_piles(self) -> None:
        self._draw_tug_of_war()
        for seat, count in enumerate(self.view.piles):
            face, style = self._face(seat), on_felt(SEAT_STYLES[seat])
            draw_player(self.canvas, face, self.faces[seat], SEAT_GROUNDS[seat])
            self.canvas.put_centred(face.bottom, shorten(self.names[seat], face.width), style, face)
            self._draw_pile(seat, count)
            if not self.view.winner_takes_cards:
                self._draw_bones(seat)

    def _draw_pile(self, seat: Seat, count: int) -> None:
        pile = self.pile(seat)
        self.canvas.put_centred(pile.bottom, plural(count, "card"), on_felt(STRONG), pile)
        if not count:
            self.canvas.frame(pile, on_felt(BACK))
            return
        layers = min(5, count // 3) if self.view.winner_takes_cards else 0  # or bones lie there
        for layer in range(layers, 0, -1):
            self.canvas.box(pile._replace(y=pile.y - layer), BACK)
        draw_back(self.canvas, pile)

    def _draw_bones(self, seat: Seat) -> None:
        """Draw the number of bones above the pile, and as many of them as fit."""
        place, bones, y = self._seat(seat), self.view.bones[seat], self.pile(seat).y - 2
        self.canvas.put_centred(y, plural(bones, "bone"), on_felt(SEAT_STYLES[seat]), place)
        in_a_row = (place.width + 1) // len(BONE)
        for row in range(y - 1, self._face(seat).bottom + 1, -1):
            if bones > 0:
                heap = (BONE * min(bones, in_a_row)).strip()
                self.canvas.put_centred(row, heap, on_felt(STRONG), place)
            bones -= in_a_row

    def quote(self, seat: Seat, words: str) -> None:
        if not self._is_roomy:
            super().quote(seat, words)
            return
        face = self._face(seat)
        self.canvas.put_centred(face.bottom + 1, "▲", on_felt(STRONG), face)
        for y, line in enumerate(wrap(words, face.width - 2), face.bottom + 2):
            self.canvas.put(face.x, y, line.center(face.width), SPEECH)
