"""One side's dogs as a hand of upright cards, each with its mark for this round."""

from collections.abc import Sequence

from kats_and_dogs.core.text import shorten, wrap
from kats_and_dogs.dogs.engine.cards import Category
from kats_and_dogs.dogs.show.ring import RIVAL, Dog
from kats_and_dogs.dogs.ui.card_face import LOSING, WINNING
from kats_and_dogs.dogs.ui.labels import short_name
from kats_and_dogs.dogs.ui.show import words
from kats_and_dogs.dogs.ui.show.cards import (
    LEAST_PICTURE,
    LIT,
    VICTORS,
    band,
    draw_dog_picture,
    inks_for,
    stars_label,
)
from kats_and_dogs.dogs.ui.show.flow import Row, ShowFlow
from kats_and_dogs.term.canvas import Canvas, Rect, Span
from kats_and_dogs.term.colour import CORAL, CREAM, GOLD, INK, MINT, SILVER, Colour, mix
from kats_and_dogs.term.layers import put_over
from kats_and_dogs.term.lettering import LEAST_HEIGHT, lettering
from kats_and_dogs.term.pixels import draw_pixels
from kats_and_dogs.term.style import Style

LEAST_PORTRAIT, GOOD_PORTRAIT = 4, 11  # rows; a card prints more only if it keeps a good one
LEAST_DRAWING, FIGURE_ROWS = 6, 4  # rows, of a picture in characters and of a large mark
LEAST_CARD, EDGED_FROM, USUAL_CARD, WIDEST_CARD = 10, 15, 20, 28  # columns
GONE = Style(mix(MINT, SILVER, 0.6))


def draw_upright(
    canvas: Canvas,
    rect: Rect,
    dog: Dog,
    categories: tuple[Category, ...],
    lines: Sequence[Span],
    edge: Colour = CREAM,
    has_foot: bool = False,
) -> None:
    """The name, the portrait if there is room, and some lines. Only a foot goes below those."""
    inside = _inside(canvas, rect)
    paper = Style(INK, edge, bold=True) if canvas.has_pixels else Style(edge, bold=True)
    for y in range(rect.y, rect.bottom):
        canvas.put(rect.x, y, " " * rect.width, paper)
    if not canvas.has_pixels:
        canvas.frame(rect, paper._replace(bold=edge != CREAM))
    name = short_name(dog.name, inside.width)
    canvas.put_centred(rect.y, name, paper, rect)
    picture = inside._replace(y=rect.y + 1, height=rect.height - 1 - len(lines) - has_foot)
    if _has_portrait(canvas, inside.width, picture.height):
        draw_dog_picture(dog, categories, canvas, picture)
    elif picture.height > 1 and not (canvas.has_pixels or has_foot):
        picture = picture._replace(height=picture.height - 1)  # there is room to close the frame
    for y, (text, style) in enumerate(lines, picture.bottom):
        canvas.put(inside.x, y, " " * inside.width, style)
        canvas.put_centred(y, shorten(text, inside.width), style, inside)


def _inside(canvas: Canvas, rect: Rect) -> Rect:
    """A narrow card gives its side edges to its picture."""
    return rect.inset(int(rect.width >= EDGED_FROM or not canvas.has_pixels), 0)


def _has_portrait(canvas: Canvas, columns: int, rows: int) -> bool:
    if canvas.has_pixels:
        return rows >= LEAST_PORTRAIT and columns >= LEAST_CARD
    return rows >= LEAST_DRAWING and columns >= LEAST_PICTURE


def _foot(kind: str, mark: str, word: str, columns: int) -> str:
    """The mark, with as much as fits of what kind it is and of how it would do."""
    forms = [f"{kind} {mark}  {word}", f"{kind.split()[0]} {mark} {word}", f"{mark} {word}"]
    forms = forms[2:] if word and columns < len("mark 10 loses") else forms  # all of a hand alike
    fitting = (form for form in map(str.rstrip, forms) if len(form) <= columns)
    return next(fitting, f"{mark} {word}".removesuffix(" tie"))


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
        across, drop = len(rows), (room.height + 1) // 2
        if hand_width(room, across) // across <= LEAST_CARD:
            across, room = (across + 1) // 2, room._replace(height=room.height // 2)
        step = hand_width(room, across) // across
        left = room.centred(step * across - 1, 0).x
        for place, row in enumerate(rows):
            y, x = divmod(place, across)
            rect = Rect(left + x * step, room.y + y * drop, step - 1, room.height)
            if not self._flow.is_open(row) or row.dog.number in self._flow.resting:
                self._draw_gap(rect, row)
            else:
                self._draw_card(rect, row)
            self._canvas.button(rect, f"row {row.key}")

    def _draw_gap(self, rect: Rect, row: Row) -> None:
        """Where a dog that has been in, or is resting, was."""
        rounds = enumerate(self._flow.view.ring.rounds, 1)
        went = [(n, each) for n, each in rounds if each.dogs[row.side] == row.dog.number]
        what = "► sits out" if row == self._pointed else "sits out"
        if went:
            number, verdict = went[-1]
            what = f"{'won' if verdict.winner == row.side else 'lost'} round {number}"
        lines = [short_name(row.dog.name, rect.width), *wrap(what, rect.width)][: rect.height]
        for y, line in enumerate(lines, rect.centred(0, len(lines)).y):
            put_over(self._canvas, rect, y, line, GONE)

    def _draw_card(self, rect: Rect, row: Row) -> None:
        canvas, flow, dog = self._canvas, self._flow, row.dog
        columns, is_pointed = _inside(canvas, rect).width, row == self._pointed
        mark, word, style = self._mark(row)
        is_large = canvas.has_pixels and rect.height > GOOD_PORTRAIT + FIGURE_ROWS
        is_large &= mark.isdigit() and columns >= USUAL_CARD
        kind = "mark" if flow.phase == "round" else "best mark"
        lines = (
            [("", style)] * FIGURE_ROWS if is_large else [(_foot(kind, mark, word, columns), style)]
        )
        spare = rect.height - 1 - len(lines)
        spare -= GOOD_PORTRAIT if _has_portrait(canvas, columns, spare) else 2
        lines = [*self._trick(row, columns, spare), *lines]
        edge = GOLD if is_pointed else CORAL if dog in (self._foe, flow.wanted) else CREAM
        draw_upright(canvas, rect, dog, flow.view.ring.categories, lines, edge)
        if is_large:
            foot = rect._replace(y=rect.bottom - FIGURE_ROWS).inset(2, 0)
            *pixels, margin = lettering(mark, LEAST_HEIGHT, style.ink, style.ink, style.paper)
            draw_pixels(canvas, foot.centred(len(margin), 0).x, foot.y, [margin, *pixels])
            canvas.put(foot.x, foot.y + 1, kind.split()[0], style)
            for y, part in enumerate(word.split(), foot.y + 1):
                canvas.put_right(foot.right, y, part, style)
        if rect.height - len(lines) > 1:
            if is_pointed and flow.phase == "entry" and flow.can_choose(row):
                above = rect.bottom - len(lines) - (1 if canvas.has_pixels else 2)
                canvas.put_centred(max(rect.y + 1, above), " sits out ", LIT, rect)
            if is_pointed or flow.can_choose(row):
                key = "►" * is_pointed + row.key * flow.can_choose(row)
                canvas.put(rect.x, rect.y + 1, f"{key:>2} ", LIT if is_pointed else band(row.side))
            canvas.put_right(rect.right, rect.y + 1, stars_label(dog.stars), LIT)
        elif is_pointed:
            canvas.put(rect.x, rect.y + 1, "►", LIT)

    def _mark(self, row: Row) -> tuple[str, str, Style]:
        """Its mark for this round, or else its best, and how it would do."""
        flow, dog = self._flow, row.dog
        word = flow.status(row, self._foe)
        styles = {"wins": WINNING, "loses": LOSING, "": band(row.side)}
        style = styles.get(word.removesuffix(" tie"), VICTORS[RIVAL])
        if not dog.is_known:
            return "?", word, style
        marks = [flow.view.mark(dog)] if flow.phase == "round" else dict(flow.marks(dog)).values()
        return str(max(marks)), word, style

    def _trick(self, row: Row, columns: int, rows: int) -> list[Span]:
        """All the cards of a hand give it equal room, or none."""
        flow = self._flow
        rules = {each: wrap(words.trick_line(flow, each), columns) for each in flow.rows(row.side)}
        needed = max(map(len, rules.values()))
        lines = [*rules[row], *[""] * needed][:needed] if needed <= rows else []
        return [(line, self._inks.rule) for line in lines]
