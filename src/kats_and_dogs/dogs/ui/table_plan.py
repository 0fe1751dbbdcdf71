"""Where the parts of the card table go, for any window and any number of seats.

One card is always whole, on the left. The rivals share the room on its right: a single rival's
card is as large, and then both players sit at the sides. Rivals whose cards would be too small to
make out are listed instead.
"""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from kats_and_dogs.dogs.ui.card_face import WHOLE_WIDTH
from kats_and_dogs.dogs.ui.felt import playing_area
from kats_and_dogs.term.canvas import Rect

LEAST_GAP = 8  # between the cards, for the coach and for who won
USUAL_WIDTH, WIDEST_CARD = 28, 72
LEAST_PORTRAIT = 10  # pixels on a rival's card; with fewer, the rivals are listed
PILE_SIDE, SITTER_SIDE = 7, 13  # the least columns beside a card for a pile, and for a face
WIDEST_LIST = 30  # columns


class Plan(NamedTuple):
    places: tuple[Rect, ...]  # the whole card's, and then the rivals'
    gap: Rect
    aside: Rect  # all the rivals' room
    sides: tuple[Rect, ...]  # beside each of two cards; none at a fuller table
    quote: Rect
    message: Rect
    foot: Rect  # for the last rounds


def card_size(columns: int, rows: int) -> tuple[int, int]:
    """The largest card of a good shape that fits."""
    across = min(columns, WIDEST_CARD, max(USUAL_WIDTH, 2 * rows - 8)) // 2 * 2
    return across, min(rows, across // 2 + 9)


@lru_cache(maxsize=8)
def plan_for(window: Rect, seats: int) -> Plan:
    notes = 0 if window.height < 23 else max(1, min(5, (window.height - 24) // 6))
    felt = playing_area(window)
    gap = max(LEAST_GAP, window.width // 20 * 2) if seats == 2 else LEAST_GAP + 2 * felt.x
    share = max(USUAL_WIDTH - 2 * (seats > 3), window.width * 29 // 100)
    # A window too narrow for both players' faces has smaller cards, and the rival's face alone.
    beside_cards = felt.width - gap - 2 * share
    is_lopsided = seats == 2 and PILE_SIDE + SITTER_SIDE - 4 <= beside_cards < 2 * SITTER_SIDE
    if is_lopsided:
        share = min(share, (felt.width - gap - PILE_SIDE - SITTER_SIDE) // 2)
    across, down = card_size(min(share, (felt.width - gap) // 2), felt.height - 3 - notes)
    spare = felt.height - 3 - notes - down
    top = felt.y + 1 + spare // 2
    if seats == 2:
        x = felt.centred(2 * across + gap, 0).x
        if is_lopsided:
            x = min(x, felt.right - SITTER_SIDE - 2 * across - gap)
        aside = Rect(x + across + gap, top, across, down)
        side = Rect(felt.x, top, x - felt.x, down)
        rivals, sides = (
            [aside],
            [side, side._replace(x=aside.right, width=felt.right - aside.right)],
        )
    else:
        x = felt.x + (felt.width - 60) // 20
        aside = Rect(x + across + gap, top, window.width - 2 * x - across - gap, down)
        rivals, sides = _grid(aside, seats - 1, across) or _list(aside, seats - 1), []
    first = Rect(x, top, across, down)
    words = Rect(felt.x + 1, first.bottom + (spare > 1), felt.width - 2, 2)
    return Plan(
        (first, *rivals),
        Rect(first.right, top, gap, down),
        aside,
        tuple(sides),
        Rect(x, top - 1 - (spare > 3), aside.right - x, 1),
        words,
        words._replace(y=felt.bottom - notes, height=notes),
    )


def _grid(room: Rect, count: int, widest: int) -> list[Rect]:
    """In as many rows as make the portraits largest, or none. A short last row is centred."""

    def size(rows: int) -> tuple[int, int]:
        down = room.height // rows
        across = min(widest, (room.width + 1) // ceil(count / rows) - 1, 2 * down + 2)
        return across, min(down, across // 2 + (9 if across >= WHOLE_WIDTH else 6))

    def portrait_side(rows: int) -> int:
        """In pixels, within the card's edge and between its name and its value."""
        across, down = size(rows)
        return min(across - 2, 2 * (down - 4))

    rows = max((1, 2), key=portrait_side)
    if portrait_side(rows) < LEAST_PORTRAIT:
        return []
    across, down = size(rows)
    columns = ceil(count / rows)
    step = min(across + 4, (room.width + 1) // columns)
    top, places = room.centred(0, rows * down).y, []
    for number in range(count):
        row, column = divmod(number, columns)
        left = room.centred((min(columns, count - row * columns) - 1) * step + across, 0).x
        places.append(Rect(left + column * step, top + row * down, across, down))
    return places


def _list(room: Rect, count: int) -> list[Rect]:
    """Each card is a slip, with a line above for its owner."""
    step = min(4, room.height // count)
    room = room.fitted(WIDEST_LIST, step * (count - 1) + 3)
    return [room._replace(y=room.y + 1 + n * step, height=1) for n in range(count)]
