"""One card, face up or face down."""

from collections.abc import Sequence

from kats_and_dogs.core.text import shorten, width
from kats_and_dogs.dogs.engine.cards import DOG_CATEGORIES, Card, Category, Entry
from kats_and_dogs.dogs.ui.portraits import PORTRAIT_ROWS, portrait
from kats_and_dogs.dogs.ui.words import number
from kats_and_dogs.term.canvas import Canvas, Rect, Span
from kats_and_dogs.term.style import HINT, STRONG, TEXT, Style
from kats_and_dogs.term.widgets import draw_bar

CARD_WIDTH, CARD_HEIGHT = 30, 16
GAP = 8  # between two cards, for the coach and for who won
EDGE, BACK = Style(250), Style(68)


def card_width(columns: int) -> int:
    """So that two fit side by side."""
    return min(CARD_WIDTH, (columns - GAP) // 2)


def _spare_rows(rect: Rect, categories: int) -> int:
    return rect.height - 3 - PORTRAIT_ROWS - categories


def _bar_width(row: Rect) -> int:
    return 5 if row.width >= 26 else 3


def category_row(rect: Rect, index: int, count: int) -> Rect:
    """Where a category's line is on the card at `rect`."""
    margin = 1 if _spare_rows(rect, count) >= 2 else 0
    return Rect(rect.x + 1, rect.bottom - 1 - margin - count + index, rect.width - 2, 1)


def draw_back(canvas: Canvas, rect: Rect, owner: Span | None = None) -> None:
    canvas.box(rect, BACK, owner)
    inner = rect.inset(1, 1)
    for row in range(inner.height):
        pattern = (
            ("  ∴   " * inner.width)[row % 2 * 3 :] if row % 2 == 0 else "○     " * inner.width
        )
        canvas.put(inner.x, inner.y + row, pattern[: inner.width], Style(25))
    if inner.width >= 16:
        canvas.put_centred(inner.y + inner.height // 2, "  CELEB DOGS  ", Style(221), inner)


def draw_face(
    canvas: Canvas,
    rect: Rect,
    card: Card | Entry,
    categories: Sequence[Category],
    owner: Span | None = None,
    highlight: tuple[int, Style] | None = None,
    edge: Style = EDGE,
) -> None:
    canvas.box(rect, edge, owner)
    canvas.put_centred(rect.y + 1, shorten(card.name, rect.width - 4), STRONG, rect)
    lines, coat = portrait(card.name, is_dog=tuple(categories) == DOG_CATEGORIES)
    spare = _spare_rows(rect, len(categories))
    for y, line in enumerate(lines if spare >= 0 else (), rect.y + 2 + spare // 3):
        canvas.put_centred(y, line, coat, rect)
    for index, (category, value) in enumerate(zip(categories, card.values, strict=True)):
        style = highlight[1] if highlight and highlight[0] == index else None
        row = category_row(rect, index, len(categories))
        _draw_value(canvas, row, f"{index + 1}", category, number(value).rjust(3), style)
        share = 0 if value is None else category.standing(value)
        bar = Style(215) if category.lower_wins else HINT
        draw_bar(canvas, row.right - _bar_width(row) - 1, row.y, _bar_width(row), share, bar)


def _draw_value(
    canvas: Canvas, row: Rect, key: str, category: Category, value: str, style: Style | None
) -> None:
    value = value if len(value) <= 9 else f"{float(value):9.3g}"
    room = row.width - _bar_width(row) - len(value) - 6
    mark = "" if not category.lower_wins else " (low)" if width(category.name) + 6 <= room else " ↓"
    name = shorten(category.name, room - len(mark)) + mark
    text = f"{'►' if style else ' '}{key} {name}{' ' * (room - width(name))} {value} "
    canvas.put(row.x, row.y, text, style or TEXT)
