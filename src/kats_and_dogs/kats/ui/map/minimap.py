"""A small map of the whole town, two squares to a character, for when the window must scroll."""

from functools import lru_cache
from math import ceil

from kats_and_dogs.kats.content.legend import Legend
from kats_and_dogs.kats.content.view import View
from kats_and_dogs.kats.engine.grid import Square
from kats_and_dogs.kats.engine.terrain import UNSEEN
from kats_and_dogs.kats.ui.map.actors import HUNTER, style_of
from kats_and_dogs.kats.ui.map.marks import SITE
from kats_and_dogs.term.canvas import Canvas, Rect
from kats_and_dogs.term.style import LOWER_HALF, Style

MOST_COLUMNS, MOST_ROWS, FEWEST_ROWS = 27, 9, 5
OBSTACLE, FLOOR, DARK = (120, 128, 176), (44, 50, 80), (20, 20, 32)


@lru_cache(maxsize=64)
def _row(legend: Legend, upper: str, lower: str, has_pixels: bool) -> tuple[list[str], list[Style]]:
    """Without pixels, obstacles are the ink, so that they still show with no colours."""
    cells, styles = [], []
    for pair in zip(upper, lower.ljust(len(upper)), strict=True):
        above, below = (letter != UNSEEN and not legend.terrain[letter].walkable for letter in pair)
        if has_pixels:
            top, bottom = (
                OBSTACLE if blocks else DARK if letter == UNSEEN else FLOOR
                for blocks, letter in zip((above, below), pair, strict=True)
            )
            cells.append(" " if top == bottom else LOWER_HALF)
            styles.append(Style(bottom, top))
        else:
            floor = " " if pair == (UNSEEN, UNSEEN) else "·"
            cells.append("█" if above and below else "▀" if above else "▄" if below else floor)
            styles.append(Style(OBSTACLE))
    return cells, styles


def draw_minimap(canvas: Canvas, room: Rect, view: View) -> None:
    """At the foot of `room`, unless that is too small for one worth reading."""
    if room.height < FEWEST_ROWS:
        return
    (width, height), most_rows = view.size, min(MOST_ROWS, room.height)
    step = ceil(max(width / min(MOST_COLUMNS, room.width), height / (2 * most_rows)))
    rows = ceil(height / (2 * step))
    rect = room._replace(y=room.bottom - rows)
    ground = [row[::step] for row in view.ground[::step]] + [""]
    for y in range(rows):
        cells = _row(view.legend, ground[2 * y], ground[2 * y + 1], canvas.has_pixels)
        canvas.paste(rect.x, rect.y + y, *cells)

    def dot(at: Square, glyph: str, style: Style) -> None:
        canvas.paste(rect.x + at[0] // step, rect.y + at[1] // (2 * step), glyph, [style])

    for site in view.sites:
        dot(site.at, site.glyph[0], SITE)
    for kat in view.kats:
        dot(kat.at, kat.kind.glyph, style_of(kat.kind, kat.id))
    dot(view.hunter, "@", HUNTER)
