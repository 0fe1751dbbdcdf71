"""One card, face up or face down."""

from collections.abc import Sequence

from kats_and_dogs.core.text import shorten, width, wrap
from kats_and_dogs.dogs.engine.cards import Card, Category, Entry
from kats_and_dogs.dogs.ui.enlarge import LARGEST
from kats_and_dogs.dogs.ui.labels import name_label, value_label
from kats_and_dogs.dogs.ui.painting import draw_painting, ground_for
from kats_and_dogs.dogs.ui.portraits import PORTRAIT_ROWS, portrait
from kats_and_dogs.term.canvas import Canvas, Rect, Span
from kats_and_dogs.term.style import HINT, QUIET, STRONG, TEXT, Style
from kats_and_dogs.term.widgets import draw_bar

CARD_WIDTH, CARD_HEIGHT = 30, 16
GAP = 8  # between two cards, for the coach and for who won
LEAST_PICTURE, LEAST_FACT = 5, 2  # rows, where the two share a card
LEAST_NAME = 7  # columns for a category's name; the bars shrink to leave them
PORTRAIT_COLUMNS = 19  # of the widest bundled one
NAVY = (0, 0, 95)
EDGE, BACK = Style((188, 188, 188)), Style((95, 135, 215))


def card_width(columns: int) -> int:
    """Two cards must fit side by side."""
    return min(CARD_WIDTH, (columns - GAP) // 2)


def _is_large(rect: Rect) -> bool:
    return rect.height > CARD_HEIGHT or rect.width > CARD_WIDTH


def _spare_rows(rect: Rect, categories: int) -> int:
    """The rows left over by the largest picture that fits."""
    rows = rect.height - 3 - categories
    scale = min(LARGEST, (rect.width - 4) // PORTRAIT_COLUMNS, rows // PORTRAIT_ROWS)
    return rows - PORTRAIT_ROWS * max(1, scale)


def _bar_width(rect: Rect, categories: Sequence[Category]) -> int:
    """It is the same for every card of a pack."""
    ends = [value_label(c, value) for c in categories for value in (c.spread[0], c.spread[-1])]
    room = rect.width - 8 - max(map(width, ends)) - LEAST_NAME
    if rect.width > CARD_WIDTH and room >= 20:
        return room // 2
    return 5 if rect.width >= 28 and room >= 8 else 3 if room >= 3 else 0


def category_row(rect: Rect, index: int, count: int) -> Rect:
    """Where a category's line is on the card at `rect`."""
    spare = _spare_rows(rect, count)
    margin, step = 1 if spare >= 2 else 0, 2 if spare >= count + 3 else 1
    y = rect.bottom - 2 - margin - (count - 1 - index) * step
    return Rect(rect.x + 1, y, rect.width - 2, 1)


def draw_back(canvas: Canvas, rect: Rect, owner: Span | None = None) -> None:
    canvas.box(rect, BACK, owner)
    inner = rect.inset(1, 1)
    ink = Style((0, 135, 255), NAVY) if _is_large(rect) else Style((0, 95, 175))
    for row in range(inner.height):
        pattern = (
            ("  ∴   " * inner.width)[row % 2 * 3 :] if row % 2 == 0 else "○     " * inner.width
        )
        canvas.put(inner.x, inner.y + row, pattern[: inner.width], ink)
    if _is_large(rect) and inner.width >= 22 and inner.height >= 7:
        canvas.box(
            inner.centred(20, 5)._replace(y=inner.y + inner.height // 2 - 2), Style((255, 215, 95))
        )
    if inner.width >= 16:
        canvas.put_centred(
            inner.y + inner.height // 2, "  CELEB DOGS  ", Style((255, 215, 95)), inner
        )


def draw_face(
    canvas: Canvas,
    rect: Rect,
    card: Card | Entry,
    categories: Sequence[Category],
    owner: Span | None = None,
    highlight: tuple[int, Style] | None = None,
    edge: Style = EDGE,
    is_painted: bool = False,  # as a large card always is
) -> None:
    canvas.box(rect, edge, owner)
    canvas.put_centred(rect.y + 1, shorten(card.name, rect.width - 4), STRONG, rect)
    top = category_row(rect, 0, len(categories)).y
    middle = Rect(rect.x + 1, rect.y + 2, rect.width - 2, top - rect.y - 2)
    draw_middle = _paint_middle if is_painted or _is_large(rect) else _draw_middle
    draw_middle(canvas, middle, card, is_dog=not categories[0].is_from_pack)
    bar_width, names = _bar_width(rect, categories), [category.name for category in categories]
    for index, (category, value) in enumerate(zip(categories, card.values, strict=True)):
        style = highlight[1] if highlight and highlight[0] == index else None
        row = category_row(rect, index, len(categories))
        room = row.width - (bar_width + 1 if bar_width else 0)
        words = _words(category, value, names, room - 4)
        canvas.put(row.x, row.y, f"{'►' if style else ' '}{index + 1} {words} ", style or TEXT)
        if bar_width:
            share = 0 if value is None else category.bar_length(value)
            bar = Style((255, 175, 95)) if category.lower_wins else HINT
            draw_bar(canvas, row.x + room, row.y, bar_width, share, bar)


def _draw_middle(canvas: Canvas, rect: Rect, card: Card | Entry, is_dog: bool) -> None:
    """The picture, and the fact under it. A fact may cover a picture's foot, or take its place."""
    lines, coat = portrait(card.name, is_dog, card.picture)
    fact = wrap(card.fact, rect.width - 2) if card.fact else []
    room = rect.height - min(len(lines), LEAST_PICTURE)
    if room < min(len(fact), LEAST_FACT) or (not fact and len(lines) > rect.height):
        lines, room = [], rect.height
    if len(fact) > room > 0:
        fact[room - 1 :] = [shorten(" ".join(fact[room - 1 :]), rect.width - 2)]
    lines = lines[: rect.height - len(fact)]
    spare = rect.height - len(lines) - len(fact)
    for y, line in enumerate(lines, rect.y + spare // 2):
        canvas.put_centred(y, shorten(line, rect.width), coat, rect)
    for y, line in enumerate(fact[: rect.height], rect.y + spare // 2 + len(lines)):
        canvas.put_centred(y, line, QUIET, rect)


def _paint_middle(canvas: Canvas, rect: Rect, card: Card | Entry, is_dog: bool) -> None:
    """On a large card the picture takes all the room that the fact leaves."""
    fact = wrap(card.fact, rect.width - 2) if card.fact else []
    rows = rect.height - len(fact)
    if rows < PORTRAIT_ROWS:
        _draw_middle(canvas, rect, card, is_dog)
        return
    rows -= 1 if rows % PORTRAIT_ROWS else 0  # a blank line, unless the picture needs it
    lines, coat = portrait(card.name, is_dog, card.picture)
    place = rect._replace(height=rows).inset(1, 0)
    draw_painting(canvas, place, lines, coat.ink, ground_for(card.name))
    for y, line in enumerate(fact, place.bottom):
        canvas.put_centred(y, line, QUIET, rect)


def _words(category: Category, value: float | None, names: Sequence[str], columns: int) -> str:
    """The name on the left and the value on the right."""
    figure = value_label(category, value).rjust(3)
    room = columns - width(figure) - 1
    mark = "" if not category.lower_wins else " (low)" if width(category.name) + 6 <= room else " ↓"
    name = name_label(category.name, names, room - len(mark)) + mark
    return f"{name}{' ' * (room - width(name))} {figure}"
