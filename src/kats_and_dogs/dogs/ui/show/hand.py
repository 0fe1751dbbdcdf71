"""One side's dogs as a hand of upright cards, each with its mark for this round."""

from collections.abc import Sequence

from kats_and_dogs.core.text import shorten, width, wrap
from kats_and_dogs.dogs.engine.cards import Category
from kats_and_dogs.dogs.show.ring import Dog
from kats_and_dogs.dogs.ui.card_face import LOSING, WINNING
from kats_and_dogs.dogs.ui.labels import short_name
from kats_and_dogs.dogs.ui.show import words
from kats_and_dogs.dogs.ui.show.cards import (
    LEAST_PICTURE,
    LIT,
    band,
    draw_dog_picture,
    inks_for,
    stars_label,
)
from kats_and_dogs.dogs.ui.show.flow import Row, ShowFlow
from kats_and_dogs.term.canvas import Canvas, Rect, Span
from kats_and_dogs.term.colour import CREAM, GOLD, INK, MINT, SILVER, Colour, mix
from kats_and_dogs.term.layers import put_over
from kats_and_dogs.term.style import Style

LEAST_PORTRAIT, GOOD_PORTRAIT = 6, 8  # rows; a card prints more only if it keeps a good one
LEAST_CARD, EDGED_FROM, USUAL_CARD, WIDEST_CARD = 10, 15, 18, 28  # columns
GONE = Style(mix(MINT, SILVER, 0.6))


def draw_upright(
    canvas: Canvas,
    rect: Rect,
    dog: Dog,
    categories: tuple[Category, ...],
    lines: Sequence[Span],
    edge: Colour = CREAM,
) -> None:
    """The name, the portrait if there is room, and some lines. The ends serve as its edge."""
    inside = _inside(canvas, rect)
    paper = Style(INK, edge, bold=True) if canvas.has_pixels else Style(edge, bold=True)
    for y in range(rect.y, rect.bottom):
        canvas.put(rect.x, y, " " * rect.width, paper)
    if not canvas.has_pixels:
        canvas.frame(rect, paper._replace(bold=edge != CREAM))
    name = short_name(dog.name, inside.width)
    canvas.put_centred(rect.y, name, paper, rect)
    picture = inside._replace(y=rect.y + 1, height=rect.height - 1 - len(lines))
    if _has_portrait(canvas, inside.width, picture.height):
        draw_dog_picture(dog, categories, canvas, picture)
    elif picture.height > 1 and not canvas.has_pixels:  # there is room to close the frame
        picture = picture._replace(height=picture.height - 1)
    for y, (text, style) in enumerate(lines, picture.bottom):
        canvas.put(inside.x, y, " " * inside.width, style)
        canvas.put_centred(y, shorten(text, inside.width), style, inside)


def _inside(canvas: Canvas, rect: Rect) -> Rect:
    """A narrow card gives its side edges to its picture."""
    return rect.inset(int(rect.width >= EDGED_FROM or not canvas.has_pixels), 0)


def _has_portrait(canvas: Canvas, columns: int, rows: int) -> bool:
    return rows >= LEAST_PORTRAIT and columns >= (
        LEAST_CARD if canvas.has_pixels else LEAST_PICTURE
    )


def hand_width(room: Rect, count: int) -> int:
    """The columns that so many cards take, with a gap after each."""
    card = min(WIDEST_CARD, max(USUAL_CARD, 3 * room.height // 4 * 2))
    return count * min(card + 1, (room.width + 1) // count)


class Hand:
    def __init__(self, canvas: Canvas, flow: ShowFlow, pointed: Row | None) -> None:
        self._canvas, self._flow, self._pointed = canvas, flow, pointed
        self._foe, self._inks = flow.foe(pointed.dog if pointed else None), inks_for(canvas)

    def draw(self, room: Rect, side: int) -> None:
        """Cards that would be too narrow for their names are set out in two rows."""
        rows = self._flow.rows(side)
        across = len(rows)
        if hand_width(room, across) // across <= LEAST_CARD:
            across, room = (across + 1) // 2, room._replace(height=(room.height - 1) // 2)
        step = hand_width(room, across) // across
        left = room.centred(step * across - 1, 0).x
        for place, row in enumerate(rows):
            y, x = divmod(place, across)
            rect = Rect(left + x * step, room.y + y * (room.height + 1), step - 1, room.height)
            if not self._flow.is_open(row) or row.dog.number in self._flow.resting:
                self._draw_gap(rect, row)
            else:
                self._draw_card(rect, row)
            self._canvas.button(rect, f"row {row.key}")

    def _draw_gap(self, rect: Rect, row: Row) -> None:
        """Where a dog that has been in, or is resting, was."""
        rounds = enumerate(self._flow.view.ring.rounds, 1)
        went = [(n, each) for n, each in rounds if each.dogs[row.side] == row.dog.number]
        what = "► rests" if row == self._pointed else "rests"
        if went:
            number, verdict = went[-1]
            what = f"{'won' if verdict.winner == row.side else 'lost'} round {number}"
        lines = [short_name(row.dog.name, rect.width), *wrap(what, rect.width)][: rect.height]
        for y, line in enumerate(lines, rect.centred(0, len(lines)).y):
            put_over(self._canvas, rect, y, line, GONE)

    def _draw_card(self, rect: Rect, row: Row) -> None:
        canvas, flow, dog = self._canvas, self._flow, row.dog
        columns, is_pointed = _inside(canvas, rect).width, row == self._pointed
        lines = self._mark_lines(row, columns)
        spare = rect.height - 1 - len(lines)
        is_pictured = _has_portrait(canvas, columns, spare)
        lines += self._small_print(row, columns, spare - (GOOD_PORTRAIT if is_pictured else 1))
        is_lit = is_pointed or dog in (self._foe, flow.wanted)
        draw_upright(canvas, rect, dog, flow.view.ring.categories, lines, GOLD if is_lit else CREAM)
        if rect.height - len(lines) > 1:
            if is_pointed or flow.can_choose(row):
                key = "►" * is_pointed + row.key * flow.can_choose(row)
                canvas.put(rect.x, rect.y + 1, f"{key:>2} ", LIT if is_pointed else band(row.side))
            canvas.put_right(rect.right, rect.y + 1, stars_label(dog.stars), LIT)
        elif is_pointed:
            canvas.put(rect.x, rect.y + 1, "►", LIT)

    def _mark_lines(self, row: Row, columns: int) -> list[Span]:
        """Its mark and how it would do, on one line if the card is wide enough for any."""
        flow, dog = self._flow, row.dog
        if flow.phase != "round":
            best = max(mark for _, mark in flow.marks(dog)) if dog.is_known else "?"
            return [(f"best {'mark ' * (columns >= 12)}{best}", band(row.side))]
        mark, word = (
            f"mark {flow.view.mark(dog) if dog.is_known else '?'}",
            flow.status(row, self._foe),
        )
        styles = {"win": WINNING, "lose": LOSING, "next": LIT, "vs": LIT}
        style = styles.get(word.rstrip("="), band(row.side))
        if columns < len("mark 10 lose="):
            return [(mark, style), (word, style)]
        return [(f"{mark} {word:>5}" if word else mark, style)]

    def _small_print(self, row: Row, columns: int, rows: int) -> list[Span]:
        """Its marks to come and its trick, as far as they fit. All cards give them equal room."""
        flow, inks = self._flow, self._inks
        marks = flow.marks(row.dog)[flow.phase == "round" :]
        figures = [str(mark) if row.dog.is_known else "?" for _, mark in marks]
        rules = {each: wrap(words.trick_line(flow, each), columns) for each in flow.rows(row.side)}
        rule_rows = max(map(len, rules.values()))
        later: list[Span] = []
        if rows >= len(marks) + rule_rows and columns >= USUAL_CARD:
            for (column, _), figure in zip(marks, figures, strict=True):
                tail = f"{' mark' * (columns >= 26)} {figure:>2}"
                title = words.column_title(flow, column, columns - len(tail))
                later.append((title + tail.rjust(columns - width(title)), inks.text))
        elif marks and rows > 0:
            word, line = "then" if flow.phase == "round" else "of", " ".join(figures)
            forms = (form for form in (f"{word} {line}", line) if len(form) <= columns)
            later = [(next(forms, ""), inks.text)]
        if rows < len(later) + rule_rows:
            return later
        rule = [*rules[row], *[""] * rule_rows][:rule_rows]
        return [*later, *((line, inks.rule) for line in rule)]
