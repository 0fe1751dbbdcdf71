"""Where the parts of the card table go, in a window of any size."""

from typing import NamedTuple

from kats_and_dogs.dogs.ui.card_face import CARD_HEIGHT, GAP, card_width
from kats_and_dogs.term.canvas import Rect

LARGE_COLUMNS, LARGE_ROWS = 100, 25  # from which there is a felt table
WIDEST_CARD, DOUBLE_CARD = 68, 42  # the second is the least that holds a picture at twice its size
SEAT_COLUMNS = 14  # the least beside a card, for its owner and the rim


class Plan(NamedTuple):
    page: Rect
    first_card: Rect
    gap: int  # to its right
    foot: Rect  # for the last rounds
    felt: Rect | None = None  # with its rim


def is_large(window: Rect) -> bool:
    return window.width >= LARGE_COLUMNS and window.height >= LARGE_ROWS


def large_card(columns: int, rows: int) -> tuple[int, int]:
    """A card's size in a window of so many columns. It is no taller than `rows`."""
    across = min(DOUBLE_CARD, (columns - GAP) // 2 - SEAT_COLUMNS)
    across = min(WIDEST_CARD, max(across, columns * 31 // 100))
    return across, min(rows, max(22, across * 5 // 8))


def plan_for(window: Rect, seats: int) -> Plan:
    return _large(window, seats) if is_large(window) else _small(window)


def _small(window: Rect) -> Plan:
    """A small window drops the past rounds and the piles, and then shrinks the cards."""
    page = window.fitted(80, 24)
    size = card_width(page.width), min(CARD_HEIGHT, page.height - 6)
    card = Rect(page.centred(2 * size[0] + GAP, 0).x, page.y + 2, *size)
    top = card.bottom + 2
    return Plan(page, card, GAP, Rect(card.x, top, page.right - 1 - card.x, page.bottom - 1 - top))


def _large(window: Rect, seats: int) -> Plan:
    felt = Rect(0, 1, window.width, window.height - 2)
    notes = 1 if window.height < 28 else min(6, max(2, (window.height - 22) // 5))
    room = felt.inset(0, 1)._replace(height=felt.height - 2 - notes)
    across, down = large_card(window.width, room.height - 2)  # two lines of words go under it
    gap = GAP if window.width < 150 else GAP + 4
    both = room.centred(2 * across + gap, down + 2)
    x = both.x if seats == 2 else gap // 2 - 1
    foot = Rect(x, room.bottom, window.width - x - 3, notes)
    return Plan(window, Rect(x, both.y, across, down), gap, foot, felt)
