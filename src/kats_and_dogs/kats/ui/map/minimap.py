"""A small map of the whole town, two squares to a character, for when the window must scroll."""

from functools import lru_cache

from kats_and_dogs.kats.content.legend import Legend
from kats_and_dogs.kats.content.view import View
from kats_and_dogs.kats.engine.grid import Square
from kats_and_dogs.kats.engine.terrain import UNSEEN
from kats_and_dogs.kats.ui.map.actors import HUNTER
from kats_and_dogs.kats.ui.map.marks import SITE
from kats_and_dogs.term.canvas import Canvas, Rect
from kats_and_dogs.term.colour import BLACK
from kats_and_dogs.term.palette import rgb
from kats_and_dogs.term.style import Style

MOST_COLUMNS, MOST_ROWS = 27, 9
OBSTACLE, FLOOR, DARK = (135, 135, 175), (68, 68, 68), (18, 18, 18)


def size_for(view: View, columns: int) -> tuple[int, int, int]:
    """How many squares each way a dot stands for; then its width and height."""
    width, height = view.size
    step = max(-(-width // columns), -(-height // (2 * MOST_ROWS)))
    return step, -(-width // step), -(-height // (2 * step))


@lru_cache(maxsize=64)
def _row(legend: Legend, upper: str, lower: str) -> tuple[list[str], list[Style]]:
    """Obstacles are the ink, so that they still show with no colours."""
    cells, styles = [], []
    for pair in zip(upper, lower.ljust(len(upper)), strict=True):
        above, below = (letter != UNSEEN and not legend.terrain[letter].walkable for letter in pair)
        is_seen = pair != (UNSEEN, UNSEEN)
        cells.append(
            "█" if above and below else "▀" if above else "▄" if below else "·" if is_seen else " "
        )
        styles.append(
            Style(OBSTACLE if above or below else (108, 108, 108), FLOOR if is_seen else DARK)
        )
    return cells, styles


def draw_minimap(canvas: Canvas, rect: Rect, view: View) -> None:
    step, _, rows = size_for(view, rect.width)
    ground = [row[::step] for row in view.ground[::step]] + [""]
    for y in range(rows):
        canvas.paste(rect.x, rect.y + y, *_row(view.legend, ground[2 * y], ground[2 * y + 1]))

    def dot(at: Square, glyph: str, style: Style) -> None:
        canvas.paste(rect.x + at[0] // step, rect.y + at[1] // (2 * step), glyph, [style])

    for site in view.sites:
        dot(site.at, site.glyph[0], SITE)
    for kat in view.kats:
        dot(kat.at, kat.kind.glyph, Style(BLACK, rgb(kat.kind.colour), solid=True))
    dot(view.hunter, "@", HUNTER)
