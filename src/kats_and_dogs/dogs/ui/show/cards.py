"""The wide cards of the grid and the album: a picture, and as much beside it as will fit."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from kats_and_dogs.core.text import shorten, width, wrap
from kats_and_dogs.dogs.art.portraits import draw_portrait, draw_seat
from kats_and_dogs.dogs.engine.cards import Category
from kats_and_dogs.dogs.show.ring import RIVAL, YOU, Dog
from kats_and_dogs.dogs.show.rivals import RIVALS
from kats_and_dogs.dogs.show.tricks import TRICKS
from kats_and_dogs.dogs.show.view import ShowView
from kats_and_dogs.dogs.ui.card_face import WINNING, bar_spans, draw_back, draw_edge
from kats_and_dogs.dogs.ui.labels import short_name, value_label
from kats_and_dogs.dogs.ui.show.words import habit_words, rival_says
from kats_and_dogs.term.canvas import Canvas, Rect, Span
from kats_and_dogs.term.colour import (
    BLACK,
    BLUE,
    BROWN,
    CREAM,
    GOLD,
    INK,
    NAVY,
    RED,
    WHITE,
    WINE,
    mix,
)
from kats_and_dogs.term.lettering import lettering
from kats_and_dogs.term.pixels import Pixels, draw_pixels
from kats_and_dogs.term.style import ACCENT, HINT, QUIET, TEXT, Style

LEAST_PANEL, VALUES_FROM = 22, 26  # columns beside the picture
EDGED_FROM, TALL_FROM = 11, 17  # rows; a card with no edge gives them all to its picture
LEAST_PICTURE = 14  # columns
# The pixels in a mark's height, and the least columns and rows of a panel that has room for them.
FIGURE_SIZES = ((10, 26, TALL_FROM - 2), (7, 24, 10), (5, 21, 7))
LIT = Style(BLACK, GOLD, bold=True, solid=True)
VICTORS = WINNING, Style(WHITE, RED, bold=True, solid=True)  # by side
SIDE_COLOURS = NAVY, WINE


class Inks(NamedTuple):
    text: Style
    quiet: Style
    trick: Style
    rule: Style


_PRINTED = Inks(
    Style(INK, CREAM),
    Style(BROWN, CREAM),
    Style(WINE, CREAM, bold=True),
    Style(mix(BLUE, NAVY, 0.35), CREAM),
)
_TYPED = Inks(TEXT, QUIET, ACCENT, HINT)


def inks_for(canvas: Canvas) -> Inks:
    return _PRINTED if canvas.has_pixels else _TYPED


def band(side: int) -> Style:
    return Style(CREAM, SIDE_COLOURS[side], bold=True, solid=True)


def stars_label(stars: int) -> str:
    return "★" * stars if stars <= 3 else f"{stars}★"


class Mark(NamedTuple):
    category: int
    total: int  # with stars and tricks


class Block(NamedTuple):
    """Some lines of a card. If they do not all fit, those with the greatest `need` are kept."""

    need: int
    lines: list[list[Span]]
    has_gap: bool = True  # above it, where there is room


class _Panel:
    """A card with its picture drawn, and the part beside that, which is filled from the top."""

    def __init__(
        self,
        canvas: Canvas,
        rect: Rect,
        side: int,
        draw_picture: Callable[[Canvas, Rect], None],
    ) -> None:
        self.canvas, self.inks = canvas, inks_for(canvas)
        self._band = band(side)._replace(bold=False)
        if rect.height >= EDGED_FROM:
            draw_edge(canvas, rect, CREAM)
            rect = rect.inset(1, 1)
        across = min(2 * rect.height, rect.width - LEAST_PANEL, rect.width * 11 // 20)
        if across >= LEAST_PICTURE:
            draw_picture(canvas, rect._replace(width=across))
            rect = rect._replace(x=rect.x + across, width=rect.width - across)
        self._rect, self._y = rect, rect.y
        self.x, self.columns = rect.x + 1, rect.width - 2
        self._fill(rect.height, self.inks.text)

    def _fill(self, rows: int, style: Style) -> None:
        for y in range(self._y, self._y + rows):
            self.canvas.put(self._rect.x, y, " " * self._rect.width, style)

    def block(self, need: int, text: str, style: Style) -> Block:
        return Block(need, [[(line, style)] for line in wrap(text, self.columns)] if text else [])

    def head(self, name: str, stars: int = 0, figure: str = "", sums: Sequence[str] = ()) -> None:
        """A band in the side's colour, with a figure as large as there is room for."""
        canvas, rect, bold = self.canvas, self._rect, self._band._replace(bold=True)
        fitting = (
            height
            for height, columns, rows in FIGURE_SIZES
            if rect.width >= columns and rect.height >= rows
        )
        height = next(fitting, 0) if figure and canvas.has_pixels else 0
        sums = sums if height or rect.height - len(sums) > 4 else ()
        rows = height // 2 + 2 if height else 1 + len(sums)
        self._fill(rows, self._band)
        tail = f" {stars_label(stars)}".rstrip()
        tail += f" {figure}" * bool(figure and not height)
        canvas.put(self.x, rect.y, short_name(name, self.columns - len(tail)), bold)
        canvas.put_right(rect.right - 1, rect.y, tail, bold._replace(ink=GOLD))
        x = self.x
        if height:
            pixels = lettering(figure, height, GOLD, GOLD, self._band.paper)
            margin: Pixels = [[None] * len(pixels[0])] * (height % 2 == 0)
            draw_pixels(canvas, x, rect.y + 1, (margin + pixels)[: 2 * rows - 2])
            x += len(pixels[0]) + (1 if self.columns < VALUES_FROM else 2)
        for y, line in enumerate(sums, rect.y + 1 + (rows - 1 - len(sums)) // 2):
            canvas.put(x, y, shorten(line, rect.right - x), self._band)
        self._y += rows

    def write(self, *blocks: Block) -> None:
        """As many as fit, spaced out if there is room. The most needed is cut short if need be."""
        spare, kept = self._rect.bottom - self._y, set[int]()
        for index, block in sorted(enumerate(blocks), key=lambda pair: -pair[1].need):
            if block.lines and (len(block.lines) <= spare or not kept):
                kept.add(index)
                spare -= len(block.lines)
        first, *rest = (blocks[index] for index in sorted(kept))
        has_gaps = sum(block.has_gap for block in rest) <= spare
        lines = [*first.lines]
        for block in rest:
            lines += [[]] * (has_gaps and block.has_gap) + block.lines
        top = self._y + (self._rect.bottom - self._y > max(len(lines), 5))  # a margin, if roomy
        for y, spans in enumerate(lines[: self._rect.bottom - top], top):
            self.canvas.put_spans(self.x, y, spans)


def draw_dog(
    canvas: Canvas,
    rect: Rect,
    dog: Dog,
    categories: tuple[Category, ...],
    footnote: str = "",
    mark: Mark | None = None,
    side: int = YOU,
) -> None:
    """In a round it is headed by its `mark`. Otherwise a tall card is headed by its best."""
    panel = _Panel(canvas, rect, side, partial(draw_dog_picture, dog, categories))
    if not dog.is_known:
        panel.head(dog.name, dog.stars, "?" * bool(mark))
    elif mark:
        tricks = mark.total - dog.marks[mark.category] - dog.stars
        added = (f"{n:+} {why}" for n, why in ((dog.stars, "stars"), (tricks, "tricks")) if n)
        base = base_mark(dog, categories, mark.category, 0)
        lines = categories[mark.category].name, base, ", ".join(added)
        panel.head(dog.name, dog.stars, str(mark.total), [*filter(None, lines)])
    elif rect.height >= TALL_FROM and canvas.has_pixels:
        best = categories[dog.marks.index(max(dog.marks))].name
        panel.head(dog.name, dog.stars, str(max(dog.marks) + dog.stars), ("Its best mark:", best))
    else:
        panel.head(dog.name, dog.stars)
    panel.write(
        _marks(panel, dog, categories, mark),
        *_trick(panel, dog),
        panel.block(6 if mark else 4, footnote, panel.inks.quiet),
        panel.block(1, "" if mark else dog.card.fact, panel.inks.quiet),
    )


def draw_rival(canvas: Canvas, rect: Rect, view: ShowView) -> None:
    panel, ring = _Panel(canvas, rect, RIVAL, partial(draw_rival_picture, view.rival)), view.ring
    inks = panel.inks
    panel.head(RIVALS[view.rival].name)
    programme = [[("Programme", inks.trick)]]
    for number, (category, stake) in enumerate(zip(ring.programme, ring.stakes, strict=True)):
        is_now, worth = number == ring.round and view.stage != "entry", f" ×{stake}" * (stake > 1)
        name = shorten(ring.categories[category].name, panel.columns - 3 - len(worth))
        line = f"{'►' if is_now else ' '}{number + 1} {name}{worth}"
        programme.append([(line, inks.quiet if number < ring.round else inks.text)])
    panel.write(
        panel.block(2, f"“{rival_says(view)}”", inks.quiet),
        panel.block(3, habit_words(view), inks.rule),
        Block(1, programme),
    )


def _trick(panel: _Panel, dog: Dog) -> tuple[Block, Block]:
    """Its name, and its rule."""
    trick, inks = TRICKS[dog.trick], panel.inks
    rule = panel.block(8, trick.line, inks.rule)._replace(has_gap=False)
    return panel.block(3, trick.name, inks.trick), rule


def _marks(panel: _Panel, dog: Dog, categories: tuple[Category, ...], mark: Mark | None) -> Block:
    """A line for each category, with the card's own value and a bar if there is room for them."""
    if not dog.is_known:
        return panel.block(2, "Its marks are hidden.", panel.inks.quiet)
    has_values, lines = panel.columns >= VALUES_FROM, []
    names = [category.name for category in categories]
    values = [value_label(*pair) for pair in zip(categories, dog.card.values, strict=True)]
    bar = min(10, panel.columns - max(map(width, names)) - max(3, *map(width, values)) - 12)
    for index, (name, value) in enumerate(zip(names, values, strict=True)):
        style = LIT if mark and mark.category == index else panel.inks.text
        spans = [(f" {'→ ' * has_values}mark {dog.marks[index] + dog.stars:2}", panel.inks.text)]
        if bar >= 4:
            spans += [(" ", style), *bar_spans(dog.marks[index] / 10, bar, panel.canvas.has_pixels)]
        value = f" {value}" * has_values
        room = panel.columns - width(value) - sum(width(text) for text, _ in spans)
        name = shorten(name, max(1, room))
        lines.append([(f"{name}{' ' * (room - width(name))}{value}", style), *spans])
    return Block(2 if mark else 5, lines)


def base_mark(dog: Dog, categories: tuple[Category, ...], index: int, columns: int) -> str:
    """The card's value and the mark that it gives. The category is named if it fits."""
    bare = f"{value_label(categories[index], dog.card.values[index])} → mark {dog.marks[index]}"
    name, low = categories[index].name, " (low)" * categories[index].lower_wins
    ways = f"{name}{low} {bare}", f"{name} {bare}"
    return next((way for way in ways if width(way) <= columns), bare)


def draw_dog_picture(dog: Dog, categories: tuple[Category, ...], canvas: Canvas, at: Rect) -> None:
    if dog.is_known:
        draw_portrait(canvas, at, dog.card, not categories[0].is_from_pack)
        return
    back = Canvas(at.width + 2, at.height + 2)  # a whole card, whose edge is then left out
    back.has_pixels, back.is_true_colour = canvas.has_pixels, canvas.is_true_colour
    draw_back(back, back.area)
    for y in range(at.height):
        canvas.paste(at.x, at.y + y, back.cells[y + 1][1:-1], back.styles[y + 1][1:-1])


def draw_rival_picture(key: str, canvas: Canvas, at: Rect) -> None:
    draw_seat(canvas, at, f"rival:{key}")
