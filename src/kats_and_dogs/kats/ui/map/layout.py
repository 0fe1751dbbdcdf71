"""Where the map, the panel and the log go in a window of any size."""

from functools import lru_cache
from typing import NamedTuple

from kats_and_dogs.term.canvas import Rect

SCALES = (1, 2, 3)
LARGEST = SCALES[-1]
USUAL_TOWN = (27, 17)
NARROW_PANEL, WIDE_PANEL, WIDEST_PANEL = 22, 30, 46
FEWEST_LOG_ROWS, MOST_LOG_ROWS, SIDE_LOG_ROWS = 3, 5, 10
USUAL_FROM = {1: (0, 0), 2: (100, 28), 3: (150, 44)}  # the columns and rows for each scale
FEWEST_SQUARES = 7  # each way, or the torchlight would not fit


class Layout(NamedTuple):
    scale: int
    frame: Rect
    panel: Rect
    log: Rect


def _frame_for(scale: int) -> tuple[int, int]:
    return USUAL_TOWN[0] * 2 * scale + 2, USUAL_TOWN[1] * scale + 2


@lru_cache(maxsize=8)
def usual_scale(width: int, height: int) -> int:
    return max(
        scale
        for scale, (columns, rows) in USUAL_FROM.items()
        if width >= columns and height >= rows
    )


def scales_for(width: int, height: int) -> list[int]:
    frames = [(scale, lay_out(width, height, scale).frame.inset(1, 1)) for scale in SCALES]
    return [
        n for n, room in frames if min(room.width // (2 * n), room.height // n) >= FEWEST_SQUARES
    ]


@lru_cache(maxsize=8)
def lay_out(width: int, height: int, scale: int) -> Layout:
    """The heading has the top row and the hints the bottom one."""
    columns, rows = _frame_for(scale)
    least = WIDE_PANEL if width >= USUAL_FROM[2][0] else NARROW_PANEL
    panel_width = max(least, min(WIDEST_PANEL, width - columns - 2))
    spare = height - 2 - rows
    # The log moves under the panel if that is what lets the whole town show.
    is_log_aside = scale > 1 and 0 <= spare < FEWEST_LOG_ROWS
    log_rows = 0 if is_log_aside else max(FEWEST_LOG_ROWS, min(MOST_LOG_ROWS, spare))
    # What is left over from whole squares goes to the panel and the log.
    panel_width += (width - panel_width - 4) % (2 * scale)
    log_rows += 0 if is_log_aside else (height - 4 - log_rows) % scale
    frame = Rect(0, 1, width - panel_width - 2, height - 2 - log_rows)
    panel = Rect(frame.right + 1, 2, panel_width, frame.height - 2)
    if is_log_aside:
        log = Rect(panel.x, frame.bottom - SIDE_LOG_ROWS, panel_width, SIDE_LOG_ROWS)
        return Layout(scale, frame, panel._replace(height=panel.height - SIDE_LOG_ROWS - 1), log)
    return Layout(scale, frame, panel, Rect(1, frame.bottom, width - 2, log_rows))
