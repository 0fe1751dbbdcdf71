"""Turn a frame into the codes that paint it in true colour or in 256 colours.

Curses can show only 255 pairs of ink and paper at once, which is too few for pixel art.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import compress, count
from operator import ne

from kats_and_dogs.term.canvas import Canvas
from kats_and_dogs.term.colour import Colour
from kats_and_dogs.term.palette import in_256_colours
from kats_and_dogs.term.style import LOWER_HALF, Style
from kats_and_dogs.term.themes import themed
from kats_and_dogs.term.xterm_colours import NUMBERS

# A terminal that knows these shows the frame all at once. Plain colours are left for curses.
BEGIN_FRAME, END_FRAME = "\x1b[?2026h", "\x1b[m\x1b[?2026l"


class Painter:
    def __init__(self, is_true_colour: bool, theme: str) -> None:
        self._is_true_colour, self._theme = is_true_colour, theme
        self._changes_styles = not is_true_colour or theme != "default"
        self._code = _true_colour_code if is_true_colour else _numbered_code
        self._shown_as = lru_cache(maxsize=4096)(self._restyle)

    def codes(self, canvas: Canvas, old: Canvas | None) -> str:
        """Only cells that differ from `old` are sent, and a colour only when it changes."""
        sent = [BEGIN_FRAME]
        send, code, changes_styles = sent.append, self._code, self._changes_styles
        pen_ink, pen_paper, pen_bold = None, None, False
        for y, (cells, styles) in enumerate(zip(canvas.cells, canvas.styles, strict=True)):
            pen_x = -1
            for x in self._columns_to_paint(canvas, old, y):
                cell, style = cells[x], styles[x]
                if not cell:  # the right half of a wide character
                    continue
                if changes_styles:
                    style = self._shown_as(style, cell == LOWER_HALF)
                if x != pen_x:
                    send(f"\x1b[{y + 1};{x + 1}H")
                pen_x = x + 1
                ink, paper, bold, _ = style
                change = ""
                if paper != pen_paper:
                    change, pen_paper = ";48" + code(paper), paper
                if cell != " ":  # a blank shows nothing but its paper
                    if ink != pen_ink:
                        change, pen_ink = change + ";38" + code(ink), ink
                    if bold != pen_bold:
                        change, pen_bold = change + (";1" if bold else ";22"), bold
                send(f"\x1b[{change[1:]}m{cell}" if change else cell)
        x, y = canvas.resting_place()
        if old and len(sent) == 1 and old.resting_place() == (x, y):
            return ""
        send(f"\x1b[{y + 1};{x + 1}H{END_FRAME}")
        return "".join(sent)

    def _restyle(self, style: Style, is_pixels: bool) -> Style:
        if not is_pixels or self._theme == "high-contrast":
            style = themed(style, self._theme)
        return style if self._is_true_colour else in_256_colours(style, is_pixels)

    def _columns_to_paint(self, canvas: Canvas, old: Canvas | None, y: int) -> Iterable[int]:
        if not old:
            return range(canvas.width)
        cells, styles = canvas.cells[y], canvas.styles[y]
        old_cells, old_styles = old.cells[y], old.styles[y]
        if cells == old_cells and styles == old_styles:
            return ()
        now, before = zip(cells, styles, strict=True), zip(old_cells, old_styles, strict=True)
        changed = list(compress(count(), map(ne, now, before)))
        if self._changes_styles:  # with few colours, a small change of light often changes nothing
            changed = [x for x in changed if self._shown(canvas, x, y) != self._shown(old, x, y)]
        # In some fonts a half block overhangs the next cell, where it would leave a sliver.
        overhung = [x + 1 for x in changed if old_cells[x] == LOWER_HALF and x + 1 < canvas.width]
        return sorted({*changed, *overhung}) if overhung else changed

    def _shown(self, canvas: Canvas, x: int, y: int) -> tuple[str, Style]:
        cell = canvas.cells[y][x]
        return cell, self._shown_as(canvas.styles[y][x], cell == LOWER_HALF)


@lru_cache(maxsize=4096)
def _true_colour_code(colour: Colour) -> str:
    return f";2;{colour[0]};{colour[1]};{colour[2]}"


def _numbered_code(colour: Colour) -> str:
    return f";5;{NUMBERS[colour]}"
