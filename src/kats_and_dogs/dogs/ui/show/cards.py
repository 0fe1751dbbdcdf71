"""The wide cards of a show: a picture, and as much beside it as there is room for."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from kats_and_dogs.core.text import shorten, width, wrap
from kats_and_dogs.dogs.art.portraits import draw_portrait, draw_seat
from kats_and_dogs.dogs.engine.cards import Category
from kats_and_dogs.dogs.show.ring import Dog, Note, Ring, Verdict
from kats_and_dogs.dogs.show.rivals import RIVALS
from kats_and_dogs.dogs.show.tricks import TRICKS
from kats_and_dogs.dogs.show.view import ShowView
from kats_and_dogs.dogs.ui.card_face import LOSING, WINNING, draw_back, draw_edge
from kats_and_dogs.dogs.ui.labels import value_label
from kats_and_dogs.dogs.ui.show.words import habit_words, rival_says, short_name
from kats_and_dogs.term.canvas import Canvas, Rect, Span
from kats_and_dogs.term.colour import BLACK, BLUE, BROWN, CREAM, GOLD, INK, RED, WHITE, WINE
from kats_and_dogs.term.lettering import lettering
from kats_and_dogs.term.pixels import draw_pixels
from kats_and_dogs.term.style import ACCENT, HINT, QUIET, STRONG, TEXT, Style

LEAST_WORDS = 20  # columns beside the picture
EDGED_FROM = 15  # rows; a smaller card gives them all to its picture
TOTAL_WIDTH, VALUES_FROM = 8, 24  # columns
LEAST_STAND_IN = 14  # columns; a narrower drawing in characters would be cut to pieces
LIT = Style(BLACK, GOLD, bold=True, solid=True)
VICTORS = WINNING, Style(WHITE, RED, bold=True, solid=True)  # by side
JUDGED_ROWS = 10


class Inks(NamedTuple):
    name: Style
    text: Style
    quiet: Style
    trick: Style
    rule: Style


_PRINTED = Inks(
    Style(INK, CREAM, bold=True),
    Style(INK, CREAM),
    Style(BROWN, CREAM),
    Style(WINE, CREAM, bold=True),
    Style(BLUE, CREAM),
)
_TYPED = Inks(STRONG, TEXT, QUIET, ACCENT, HINT)


class Mark(NamedTuple):
    category: int
    total: int  # with stars and tricks


class Block(NamedTuple):
    """Some lines of a card. If they do not all fit, the block with the least `need` goes."""

    need: int
    lines: list[Span]


def _block(need: int, text: str, style: Style, columns: int) -> Block:
    return Block(need, [(line, style) for line in wrap(text, columns)] if text else [])


def draw_dog(
    canvas: Canvas,
    rect: Rect,
    dog: Dog,
    categories: tuple[Category, ...],
    footnote: str = "",
    mark: Mark | None = None,
) -> None:
    """In a round it shows only its `mark`, and otherwise one for each category."""
    place, inks = _draw_card(canvas, rect, partial(draw_dog_picture, dog, categories))
    trick, columns = TRICKS[dog.trick], place.width
    stars = f" {'★' * dog.stars}" if 0 < dog.stars <= 3 else f" {dog.stars}★" * bool(dog.stars)
    if not dog.is_known:
        figures = _block(2, "Its marks are hidden.", inks.quiet, columns)
    elif mark:
        figures = Block(5, _sum_lines(dog, categories, mark, columns, inks))
    else:
        lines = [_value_line(dog, categories, n, columns) for n in range(len(categories))]
        figures = Block(5, [(line, inks.text) for line in lines])
    blocks = [
        Block(9, [(short_name(dog.name, columns - len(stars)) + stars, inks.name)]),
        figures,
        _block(3, trick.name, inks.trick, columns),
        _block(8, trick.line, inks.rule, columns),
        _block(6 if mark else 4, footnote, inks.quiet, columns),
        _block(1, "" if mark else dog.card.fact, inks.quiet, columns),
    ]
    for block, y in _draw_blocks(canvas, place, blocks):
        if block is figures and mark and dog.is_known:
            _draw_total(canvas, place.x, y, mark.total, inks)


def _value_line(dog: Dog, categories: tuple[Category, ...], index: int, columns: int) -> str:
    """The mark, and the card's own value too if there is room to say which is which."""
    category, mark = categories[index], f" {dog.marks[index] + dog.stars:2}"
    name = category.name + " ↓" * category.lower_wins
    with_value = f"{name} {value_label(category, dog.card.values[index])}"
    if columns >= VALUES_FROM:
        name, mark = with_value, f" mark{mark}"
    name = shorten(name, columns - len(mark))
    return name + " " * (columns - width(name) - len(mark)) + mark


def _sum_lines(
    dog: Dog, categories: tuple[Category, ...], mark: Mark, columns: int, inks: Inks
) -> list[Span]:
    """Three lines that add up to the mark. They leave room on the left for `_draw_total`."""
    category, base = categories[mark.category], dog.marks[mark.category]
    source = f"for {category.name} {value_label(category, dog.card.values[mark.category])}"
    if TOTAL_WIDTH + 4 + width(source) > columns:
        source = "card"
    parts = [(dog.stars, "stars"), (mark.total - base - dog.stars, "tricks")]
    sums = [f"{base:3} {source}", *(f"{n:+3} {why}" for n, why in parts if n), "", ""]
    return [(" " * TOTAL_WIDTH + line, inks.text) for line in sums[:3]]


def _draw_total(canvas: Canvas, x: int, y: int, total: int, inks: Inks) -> None:
    if canvas.has_pixels and 0 <= total < 100:
        draw_pixels(canvas, x, y, lettering(str(total), 5, WINE, INK, CREAM))
    else:
        canvas.put(x, y, f"Mark {total}", inks.name)


def draw_rival(canvas: Canvas, rect: Rect, view: ShowView) -> None:
    picture = partial(draw_rival_picture, view.rival) if rect.height > 5 else None
    place, inks = _draw_card(canvas, rect, picture)
    blocks = [
        _block(2, RIVALS[view.rival].name, inks.name, place.width),
        _block(3, habit_words(view), inks.rule, place.width),
        _block(1, f"“{rival_says(view)}”", inks.quiet, place.width),
    ]
    _draw_blocks(canvas, place, blocks)


def draw_judged(
    canvas: Canvas, rect: Rect, ring: Ring, side: int, notes: Sequence[Note], is_final: bool
) -> None:
    """A dog in the latest round. Until its mark `is_final`, that leaves out the tricks."""
    verdict = ring.rounds[-1]
    dog = ring.dog(verdict.dogs[side])
    place, inks = _draw_card(canvas, rect, partial(draw_dog_picture, dog, ring.categories))
    columns, base = place.width, dog.marks[verdict.category]
    mark = verdict.marks[side] if is_final else base + dog.stars
    banner, style = _banner(verdict, side, mark, is_final, inks)
    tricks = [f"{TRICKS[ring.dog(n.dog).trick].name}: {n.effect}" for n in notes if n.side == side]
    if is_final and verdict.marks[side] == verdict.marks[1 - side]:
        value = value_label(ring.categories[verdict.category], dog.card.values[verdict.category])
        tricks.append(f"Level: card value {value}")
    lit = [(line.ljust(columns), LIT) for trick in tricks for line in wrap(trick, columns)]
    lines = [(short_name(dog.name, columns), inks.name), (banner.center(columns), style), *lit]
    place = place.fitted(columns, JUDGED_ROWS)
    has_sum = place.height >= len(lines) + 3
    if has_sum:
        lines[1:1] = _sum_lines(dog, ring.categories, Mark(verdict.category, mark), columns, inks)
    for y, line in enumerate(lines[: place.height], place.y):
        canvas.put(place.x, y, *line)
    if has_sum:
        _draw_total(canvas, place.x, place.y + 1, mark, inks)


def _banner(verdict: Verdict, side: int, mark: int, is_final: bool, inks: Inks) -> Span:
    if not is_final:
        return f"{mark}...", inks.text
    if verdict.winner == side:
        return f"WINS with {mark}", VICTORS[side]
    return f"loses with {mark}", LOSING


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


def _draw_card(
    canvas: Canvas,
    rect: Rect,
    draw_picture: Callable[[Canvas, Rect], None] | None,
) -> tuple[Rect, Inks]:
    """Draw the card and its picture, and return the place that is left for words."""
    inks = _PRINTED if canvas.has_pixels else _TYPED
    if rect.height >= EDGED_FROM:
        draw_edge(canvas, rect, CREAM)
        rect = rect.inset(1, 1)
    for y in range(rect.y, rect.bottom):
        canvas.put(rect.x, y, " " * rect.width, inks.text)
    across = min(2 * rect.height, rect.width - LEAST_WORDS - 2)
    if not draw_picture or across < (6 if canvas.has_pixels else LEAST_STAND_IN):
        return rect.inset(1, 0), inks
    draw_picture(canvas, rect._replace(width=across))
    words = Rect(rect.x + across + 1, rect.y, rect.width - across - 2, rect.height)
    return words.inset(1, 0) if words.width >= LEAST_WORDS + 14 else words, inks


def _draw_blocks(canvas: Canvas, place: Rect, blocks: list[Block]) -> list[tuple[Block, int]]:
    """They are spaced out if there is room. Return those that fit, each with its first row."""
    blocks = [block for block in blocks if block.lines]
    while len(blocks) > 1 and sum(len(block.lines) for block in blocks) > place.height:
        blocks.remove(min(blocks, key=lambda block: block.need))
    rows = sum(len(block.lines) for block in blocks)
    gap = int(rows + len(blocks) - 1 <= place.height)
    y = place.y + max(0, place.height - rows - gap * (len(blocks) - 1)) // 2
    drawn = []
    for block in blocks:
        drawn.append((block, y))
        for text, style in block.lines[: place.bottom - y]:
            canvas.put(place.x, y, text, style)
            y += 1
        y += gap
    return drawn
