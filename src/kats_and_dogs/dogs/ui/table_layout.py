"""One frame of the card table: the cards, still or moving, and the words around them."""

from collections.abc import Sequence
from math import ceil, cos, pi

from kats_and_dogs.core.log import Message
from kats_and_dogs.core.text import plural, shorten, width, wrap
from kats_and_dogs.dogs.engine.cards import Card
from kats_and_dogs.dogs.engine.coach import percent
from kats_and_dogs.dogs.engine.state import Round, Seat, winner_last
from kats_and_dogs.dogs.ui.card_face import (
    LOSING,
    WINNING,
    Face,
    category_row,
    draw_back,
    draw_face,
    draw_tab,
    is_slip,
)
from kats_and_dogs.dogs.ui.felt import draw_bones
from kats_and_dogs.dogs.ui.labels import value_label
from kats_and_dogs.dogs.ui.seating import SEAT_COLOURS, Seating
from kats_and_dogs.term.canvas import Rect
from kats_and_dogs.term.colour import BLACK, CORAL, CREAM, GOLD, MINT, PINE, SILVER, WHITE, mix
from kats_and_dogs.term.layers import put_over
from kats_and_dogs.term.lettering import LEAST_HEIGHT, lettering, tallest_lettering
from kats_and_dogs.term.pixels import draw_pixels
from kats_and_dogs.term.style import ACCENT, GOOD, QUIET, SELECTED, STRONG, TEXT, TONES, Style

TUG_WIDTH, HEADING_WIDTH, INTRODUCTION_WIDTH = 20, 22, 40
# Red is lost on green, and so is grey.
ON_FELT = {**TONES, "plain": STRONG, "bad": Style(mix(CORAL, WHITE, 0.5), bold=True)}
OLD_NEWS = Style(mix(MINT, SILVER, 0.6))
CARDS_IN_THE_AIR = 4  # at once, during the deal
BOLD_FIGURES = 10  # pixels high; below this, only the smallest figures have unbroken strokes


class TableLayout:
    def __init__(self, seating: Seating) -> None:
        self.seating, self.canvas, self.view = seating, seating.canvas, seating.view
        self.plan, self.place = seating.plan, seating.place
        self.middle = self.plan.gap.centred(6, 4)._replace(y=self.plan.gap.y)

    @property
    def aside(self) -> Rect:
        """The place beside the view's own card, for a decision about it."""
        return self.place(1 - self.view.seat) if self.plan.sides else self.plan.aside

    def row(self, category: int) -> Rect:
        """That category's line on the view's own card."""
        return category_row(self.place(self.view.seat), category, len(self.view.categories))

    # The cards at rest.

    def draw_middle(self) -> None:
        if self.view.middle:
            draw_back(self.canvas, self.middle)
            self._in_gap(self.middle.bottom, plural(self.view.middle, "card"), ACCENT)

    def draw_hand(self, pointer: int | None) -> None:
        """Before the choice, when only the view's own card is face up."""
        for seat in self.seating.order:
            if self.view.card and seat == self.view.seat:
                self.draw_own_card(pointer, self.view.card)
            else:
                self.seating.draw_waiting(seat)
                self.seating.draw_labels(seat)

    def draw_own_card(self, pointer: int | None, card: Card) -> None:
        draw_face(self.canvas, self.place(self.view.seat), self._face(card, pointer, SELECTED))
        self.seating.draw_labels(self.view.seat)

    def draw_candidate(self, named: int | None, card: Card) -> None:
        """One of the last cards. The digits now choose cards, so its categories have none."""
        face = self._face(card, named, SELECTED)._replace(has_digits=False)
        draw_face(self.canvas, self.place(self.view.seat), face)
        self.seating.draw_labels(self.view.seat)

    def draw_round(self, played: Round) -> None:
        """After the choice: the cards, and which won."""
        for seat, place in zip(self.seating.order, self.plan.places, strict=True):
            is_best, word = seat in self._best(played), "TIE" if played.winner is None else "WINS"
            if card := played.cards[seat]:
                face = self._played_face(played, seat, card)
                face = face._replace(result=word * (is_best and is_slip(place)))
                draw_face(self.canvas, place, face, GOLD if is_best else CREAM)
            elif played.backed_down:
                draw_back(self.canvas, place)
            else:
                self.seating.draw_waiting(seat)
            self.seating.draw_labels(seat)
            if is_best and not is_slip(place):
                y = place.bottom - 1 if self.plan.sides else place.y  # opposite the owner's plate
                draw_tab(self.canvas, place.centred(len(word) + 2, 0).x, y, word, GOLD)
        self._draw_verdict(played)

    def _draw_verdict(self, played: Round) -> None:
        """Between two cards: an arrow to the winner, both values, and any bones.

        At a fuller table an arrow could point at anyone, so the winner is named instead.
        """
        gap = self.plan.gap
        if played.winner is not None and self.plan.sides:
            arrow = "◄ wins" if played.winner == self.seating.order[0] else "wins ►"
            self._beside(played.category, arrow, ACCENT)
        top = self.middle.bottom + 1 if self.view.middle else gap.y + 1
        room = gap._replace(y=top, height=self._level(0) - top)
        if played.bones and room.height >= 22:
            draw_bones(self.canvas, room._replace(height=6), played.bones)
            room = room._replace(y=top + 6, height=room.height - 6)
        if played.winner is not None and not self.plan.sides:
            self._name_winner(played, played.winner, room)
        elif not played.backed_down and room.height >= 3:
            self._draw_figures(played, room.inset(1, 0))

    def _name_winner(self, played: Round, winner: Seat, room: Rect) -> None:
        name = self.seating.names[winner]
        value = value_label(self.view.categories[played.category], played.values[winner])
        lines = [(shorten(word, room.width), SEAT_COLOURS[winner]) for word in name.split()[:3]]
        lines += [("win" if name == "You" else "wins", GOLD)]
        if width(value) <= room.width:
            lines += [(line, GOLD) for line in wrap(f"with {value}", room.width)]
        for y, (line, colour) in enumerate(lines, max(room.y, room.centred(0, len(lines)).y)):
            self._in_gap(y, line, Style(colour, bold=True))

    def _draw_figures(self, played: Round, room: Rect) -> None:
        """In big figures, if the gap is wide enough for any value of an ordinary dog."""
        category = self.view.categories[played.category]
        values = sorted(played.values.values(), reverse=not category.lower_wins)[:2]
        figures = [value_label(category, value) for value in values]
        if max(map(width, figures)) > room.width + 2:
            return
        down = min(12, (room.height - 1) // 2 * 2) if room.width >= 10 else 0
        height = min(tallest_lettering(text, room.width, down) for text in figures)
        height = height if height >= BOLD_FIGURES else min(height, LEAST_HEIGHT)
        rows = height // 2 + 1 if self.canvas.has_pixels else 1
        if played.tied:
            y, word, placed = room.centred(0, rows + 1).y, "tie at", [(figures[0], GOLD, 1)]
        else:
            y, word = room.centred(0, 2 * rows + 1).y + rows, "beats"
            placed = list(zip(figures, (GOLD, SILVER), (-rows, 1), strict=False))
        self._in_gap(y, word, TEXT)
        for text, colour, below in placed:
            if rows > 1:
                pixels = lettering(text, height, colour, colour, mix(PINE, BLACK, 0.4))
                draw_pixels(self.canvas, room.centred(len(pixels[0]), 0).x, y + below, pixels)
            else:
                self._in_gap(y + below, text, Style(colour, bold=True))

    def _best(self, played: Round) -> list[Seat]:
        if played.winner is not None:
            return [played.winner]
        return self.view.categories[played.category].best(played.values)

    def _face(self, card: Card, marked: int | None, mark: Style) -> Face:
        return Face(card, self.view.categories, marked, mark)

    def _played_face(self, played: Round, seat: Seat, card: Card) -> Face:
        best = SELECTED if played.winner is None else WINNING
        return self._face(card, played.category, best if seat in self._best(played) else LOSING)

    # The cards in motion. `progress` runs from 0 to 1.

    def draw_deal(self, progress: float) -> None:
        """The cards fly from the middle of the table to each seat in turn."""
        seats, total = len(self.view.piles), sum(self.view.piles)
        thrown = progress * (total + CARDS_IN_THE_AIR - 1)
        landed = range(max(0, int(thrown) - CARDS_IN_THE_AIR + 1))
        piles = [sum(n % seats == seat for n in landed) for seat in range(seats)]
        self.seating.draw_sides(piles)
        for seat in self.seating.order:
            if piles[seat] and not self.plan.sides:
                self.seating.draw_waiting(seat)
        pack = self.plan.gap.fitted(14, 9)
        if thrown < total:
            draw_back(self.canvas, pack)
        for number in range(len(landed), min(total, ceil(thrown))):
            flown = (thrown - number) / CARDS_IN_THE_AIR
            draw_back(self.canvas, pack, _between(pack, self.seating.pile(number % seats), flown))

    def draw_next_cards(self, progress: float) -> None:
        """The top cards slide off the piles, and then the view's own is turned up."""
        for seat in self.seating.order:
            place, card = self.place(seat), self.view.card if seat == self.view.seat else None
            if self.plan.sides and progress < 0.5:
                moving = _between(self.seating.pile(seat), place, 2 * progress)
                draw_back(self.canvas, place, moving)
            elif card and progress >= 0.5:
                self._turn_over(place, self._face(card, None, SELECTED), 2 * progress - 1)
            else:
                self.seating.draw_waiting(seat)
                self.seating.draw_labels(seat)

    def draw_flip(self, played: Round, progress: float) -> None:
        """The hidden cards are turned over."""
        for seat, place in zip(self.seating.order, self.plan.places, strict=True):
            if not (card := played.cards[seat]):
                self.seating.draw_waiting(seat)
            elif seat == self.view.seat and self.view.card:
                draw_face(self.canvas, place, self._face(card, played.category, SELECTED))
            else:
                self._turn_over(place, self._face(card, played.category, SELECTED), progress)
            self.seating.draw_labels(seat)

    def _turn_over(self, place: Rect, face: Face, progress: float) -> None:
        """The card narrows to its edge, and widens again face up."""
        across = max(2, round(place.width * abs(cos(pi * progress)) / 2) * 2)
        narrowed = place.fitted(across, place.height)
        if progress < 0.5:
            draw_back(self.canvas, place, narrowed)
        else:
            draw_face(self.canvas, place, face, squeezed=narrowed)

    def draw_sweep(self, played: Round, progress: float) -> None:
        """The cards slide under the winner's, and all shrink into the winner's pile.

        Those that nobody takes go to the middle of the table.
        """
        seats = [0, 1] if played.backed_down else list(played.shown)
        meeting = goal = self.middle
        if not self.plan.sides:
            for seat in self.seating.order:
                self.seating.draw_waiting(seat)
                self.seating.draw_labels(seat)
        if played.winner is not None:
            seats, meeting = winner_last(seats, played.winner), self.place(played.winner)
            goal = self.seating.pile(played.winner) if self.view.winner_takes_cards else goal
        for seat in seats:
            place = self.place(seat)
            moving = _between(_between(place, meeting, 2 * progress), goal, 2 * progress - 1)
            if (card := played.cards[seat]) and not is_slip(place):
                draw_face(self.canvas, place, self._played_face(played, seat, card), CREAM, moving)
            else:
                draw_back(self.canvas, moving if is_slip(place) else place, moving)

    # The words.

    def draw_heading(self, title: str, round_number: int) -> None:
        last = f" of {self.view.last_round}" if self.view.last_round else ""
        heading = [(title and f"{title.upper()}  ", ACCENT), (f"Round {round_number}{last}", TEXT)]
        end = self.canvas.put_spans(1, 0, heading)
        if self.plan.sides:
            self._draw_tug_of_war(self.canvas.width - max(HEADING_WIDTH, end + 1))

    def _draw_tug_of_war(self, room: int) -> None:
        (left, right), names = self.view.scores, self.seating.names
        label = "" if self.view.winner_takes_cards else f"{self.view.scored_in}: "
        rope = room - 12 - width("".join([label, *names]))
        if rope < 0:
            label = ""
        rope = max(0, min(TUG_WIDTH, rope))
        share = round(rope * left / (left + right)) if left + right else rope // 2
        tug = [
            (label, QUIET),
            (f"{names[0]} {left}  {'■' * share}", Style(SEAT_COLOURS[0], bold=True)),
            (f"{'□' * (rope - share)}  {right} {names[1]}", Style(SEAT_COLOURS[1], bold=True)),
        ]
        self.canvas.put_spans(self.canvas.width - 1 - sum(width(text) for text, _ in tug), 0, tug)

    def call_to_keyboard(self, seat: Seat) -> None:
        """The call is written on that seat's card, which is face down."""
        box = self.place(seat).inset(1, 0).fitted(30, 6)
        self.canvas.box(box, ACCENT)
        self.canvas.button(box, "click ready")
        self.canvas.put_centred(box.y + 1, "Pass the keyboard to", TEXT, box)
        name = Style(SEAT_COLOURS[seat], bold=True)
        self.canvas.put_centred(box.y + 2, self.seating.names[seat], name, box)
        self.canvas.put_centred(box.y + 4, "Others, look away!", ACCENT, box)

    def introduce(self, text: str) -> None:
        """Before the first round, how it is scored is written across the rival's hidden card."""
        across = min(self.aside.width, INTRODUCTION_WIDTH)
        lines = wrap(text, across - 4)
        box = self.aside.centred(across, len(lines) + 2)
        self.canvas.box(box, ACCENT, (self.view.scored_in, ACCENT))
        for y, line in enumerate(lines, box.y + 1):
            self.canvas.put(box.x + 2, y, line, STRONG)

    def banner(self, headline: str, detail: str) -> None:
        """It lies across the portraits, so that the values can still be read."""
        room = self.plan.quote.width - 8
        headline, detail = shorten(headline, room), shorten(detail, room)
        box = self.canvas.area.centred(max(32, width(headline), width(detail)) + 6, 4)
        box = box._replace(y=self._level(0) - 5)
        self.canvas.box(box, ACCENT)
        self.canvas.put_centred(box.y + 1, headline, ACCENT, box)
        self.canvas.put_centred(box.y + 2, detail, STRONG, box)

    def draw_chances(self, chances: Sequence[float] | None) -> None:
        self._beside(-1, "chance" if chances else "no odds", OLD_NEWS)
        for category, chance in enumerate(chances or ()):
            is_best = chance == max(chances or ())
            self._beside(category, percent(chance).rjust(4), GOOD if is_best else TEXT)

    def say(self, message: Message) -> None:
        rect = self.plan.message
        lines = wrap(message.text, rect.width)
        first, stop, rest = message.text.partition(". ")
        if len(lines) == 2 and stop and max(width(first) + 1, width(rest)) <= rect.width:
            lines = [f"{first}.", rest]  # a sentence to a line reads better than a stray word
        for y, line in enumerate(lines[: rect.height], rect.y):
            put_over(self.canvas, rect, y, line, ON_FELT[message.tone])

    def footnotes(self, notes: Sequence[Message]) -> None:
        """They go in several columns if they do not fit in one, and in a small window on top."""
        foot = (
            self.plan.foot if self.plan.foot.height else self.plan.message._replace(y=1, height=1)
        )
        room = foot.width // max(1, ceil(len(notes) / foot.height))
        for index, (text, tone, _) in enumerate(notes):
            column, row = divmod(index, foot.height)
            within = foot._replace(x=foot.x + column * room, width=room)
            style = OLD_NEWS if tone == "plain" else ON_FELT[tone]
            put_over(self.canvas, within, foot.y + row, shorten(text, room - 1), style)

    def _level(self, category: int) -> int:
        return category_row(self.plan.places[0], category, len(self.view.categories)).y

    def _beside(self, category: int, text: str, style: Style) -> None:
        """A few characters in the middle of the table, level with a category."""
        self._in_gap(self._level(category), text, style)

    def _in_gap(self, y: int, text: str, style: Style) -> None:
        put_over(self.canvas, self.plan.gap, y, text, style)


def _between(start: Rect, end: Rect, progress: float) -> Rect:
    """Part of the way, starting and stopping gently."""
    share = (1 - cos(pi * max(0, min(1, progress)))) / 2
    x, y, right, bottom = (
        round(a + (b - a) * share)
        for a, b in zip(
            (start.x, start.y, start.right, start.bottom),
            (end.x, end.y, end.right, end.bottom),
            strict=True,
        )
    )
    return Rect(x, y, right - x, bottom - y)
