"""The players at the card table: their places, faces, piles and bones."""

from collections.abc import Sequence

from kats_and_dogs.core.text import plural, shorten, tail, width, wrap
from kats_and_dogs.dogs.art.portraits import draw_sitter
from kats_and_dogs.dogs.engine.state import Seat, seats_from
from kats_and_dogs.dogs.engine.view import View
from kats_and_dogs.dogs.ui.card_face import draw_back, draw_edge, draw_tab, is_slip
from kats_and_dogs.dogs.ui.felt import BONE_WIDTH, draw_bones
from kats_and_dogs.dogs.ui.table_plan import plan_for
from kats_and_dogs.term.canvas import Canvas, Rect
from kats_and_dogs.term.colour import CREAM, GREY, INK, SILVER
from kats_and_dogs.term.drawing.paints import PAINTS
from kats_and_dogs.term.layers import put_over
from kats_and_dogs.term.style import STRONG, Style

SEAT_PAINTS = ("sky", "pink", "torch", "cream", "lilac", "orange")  # mint is for a winning value
SEAT_COLOURS = tuple(PAINTS[paint].true for paint in SEAT_PAINTS)
ROOM_FOR_FACE = 12  # columns beside a card
ROOM_FOR_BOTH = 13  # rows, for a player and a small card; in fewer the player sits alone
ROOM_FOR_BUBBLE = 20, 32  # columns and rows


class Seating:
    def __init__(
        self, canvas: Canvas, view: View, names: Sequence[str], faces: Sequence[str], first: Seat
    ) -> None:
        """At a table for three or more, the card that is whole is that of the seat `first`."""
        self.canvas, self.view, self.names, self._faces = canvas, view, names, faces
        self.plan = plan_for(canvas.area, len(names))
        self.order = seats_from(0 if self.plan.sides else first, len(names))

    def _side_width(self, seat: Seat) -> int:
        return self.plan.sides[seat].width if self.plan.sides else 0

    def place(self, seat: Seat) -> Rect:
        """Where that seat's card is played."""
        return self.plan.places[self.order.index(seat)]

    def pile(self, seat: Seat) -> Rect:
        """Where its cards come from and go to, even if there is no room to draw them there."""
        if self._side_width(seat) < BONE_WIDTH:
            return self.place(seat).fitted(6, 4)
        side = self.plan.sides[seat]
        across = min(14, max(6, side.width // 4 * 2))
        down = across // 2 + 2
        return side.centred(across, down)._replace(y=side.bottom - 1 - down)

    def draw_sides(self, piles: Sequence[int]) -> None:
        if self._side_width(0) < BONE_WIDTH:
            return
        for seat, side in enumerate(self.plan.sides):
            top, pile, count = side.y, self.pile(seat), piles[seat]
            if side.width >= ROOM_FOR_FACE:
                frame = self._frame(seat)
                draw_sitter(
                    self.canvas, frame, self._faces[seat], self.names[seat], SEAT_PAINTS[seat]
                )
                self._draw_plate(seat, frame._replace(y=frame.bottom))
                top = frame.bottom + 1
            layers = min(3, (count + 2) // 3) if self.view.winner_takes_cards else min(1, count)
            for layer in range(layers):
                draw_back(self.canvas, pile._replace(y=pile.y - layer))
            held = plural(count, "card")
            self._write(side, pile.bottom, held if len(held) <= side.width else f"×{count}", STRONG)
            if not self.view.winner_takes_cards:
                bones = self.view.bones[seat]
                draw_bones(self.canvas, side._replace(y=top, height=pile.y - 1 - top), bones)
                won = plural(bones, "bone")
                won = won if len(won) <= side.width else str(bones)
                self._write(side, pile.y - 1, won, self._style(seat))

    def draw_waiting(self, seat: Seat) -> None:
        """A card face down. A rival with no seat at the side is shown in its place."""
        place = self.place(seat)
        if not self.view.piles[seat]:
            put_over(self.canvas, place, place.y + place.height // 2, "no cards", Style(SILVER))
        elif self.plan.sides or seat == self.order[0] or is_slip(place):
            draw_back(self.canvas, place)
        else:
            self._draw_player(seat, place)

    def draw_labels(self, seat: Seat) -> None:
        """One plate gives the owner's name and count, unless they are sitting beside the card."""
        if self._side_width(seat) >= ROOM_FOR_FACE:
            return
        place, takes_cards = self.place(seat), self.view.winner_takes_cards
        is_out = takes_cards and not self.view.piles[seat]
        colour = GREY if is_out else SEAT_COLOURS[seat]
        score, unit = self.view.scores[seat], "card" if takes_cards else "bone"
        mark = "► " if seat == self.view.chooser and not self.plan.sides else ""
        longest = width(f" {mark}{self.names[seat]}: {plural(score, unit)} ")
        is_narrow = place.width < (26 if is_slip(place) else longest)
        held = " out" if is_out else f" ×{score}" if is_narrow else f": {plural(score, unit)}"
        held *= not self.plan.sides  # where the heading has the score
        plate = mark + tail(self.names[seat], place.width - 2 - len(mark + held)) + held
        x = place.x if is_slip(place) else place.centred(width(plate) + 2, 0).x
        y = place.y - 1 if is_slip(place) else place.y if self.plan.sides else place.bottom - 1
        draw_tab(self.canvas, x, y, plate, colour)

    def _draw_player(self, seat: Seat, place: Rect) -> None:
        """Where a card will be played, its owner sits behind a small one that is face down."""
        card = place.fitted(10, min(6, place.height // 3 + 1) * (place.height >= ROOM_FOR_BOTH))
        card = card._replace(y=place.bottom - 1 - card.height)
        down = min(card.y - place.y - 1, place.width // 2 + 1)
        seated = place._replace(y=card.y - down, height=down)
        draw_sitter(self.canvas, seated, self._faces[seat], self.names[seat], SEAT_PAINTS[seat])
        if card.height:
            draw_back(self.canvas, card)

    def _draw_plate(self, seat: Seat, line: Rect) -> None:
        name = tail(self.names[seat], line.width)
        style = Style(INK, SEAT_COLOURS[seat], bold=True, solid=True)
        self.canvas.put(line.x, line.y, " " * line.width, style)
        self.canvas.put_centred(line.y, name, style, line)

    def quote(self, seat: Seat, words: str) -> None:
        """In a bubble under the speaker if there is room, and otherwise over the cards."""
        speech, line = Style(INK, CREAM, solid=True), self.plan.quote
        has_room = (
            self._side_width(seat) >= ROOM_FOR_BUBBLE[0]
            and self.plan.gap.height >= ROOM_FOR_BUBBLE[1]
        )
        if has_room and self.view.winner_takes_cards:  # or bones lie there
            frame = self._frame(seat)
            lines = wrap(words, frame.width - 2)
            bubble = frame._replace(y=frame.bottom + 2, height=len(lines) + 2)
            draw_edge(self.canvas, bubble, CREAM)
            self._write(bubble, bubble.y - 1, "▲", Style(CREAM))
            for y, text in enumerate(lines, bubble.y + 1):
                self.canvas.put(bubble.x + 1, y, text.center(bubble.width - 2), speech)
        else:
            said = shorten(f'{self.names[seat]}: "{words}"', line.width)
            x = line.x if seat == self.order[0] else line.right - width(said)
            line = line._replace(x=x, width=width(said))
            self._write(line, line.y, said, Style(SEAT_COLOURS[seat]))

    def _frame(self, seat: Seat) -> Rect:
        side = self.plan.sides[seat]
        across = min(26, max(ROOM_FOR_FACE, side.width - 2), side.height - 6) // 2 * 2
        x = side.x + (side.width - across + seat) // 2  # an odd column goes next to the card
        return Rect(x, side.y, across, across // 2 + 1)

    def _style(self, seat: Seat) -> Style:
        return Style(SEAT_COLOURS[seat], bold=True)

    def _write(self, within: Rect, y: int, text: str, style: Style) -> None:
        put_over(self.canvas, within, y, shorten(text, within.width), style)
