"""Drawing over the ground so that it still shows: figures, writing, and tints."""

from functools import lru_cache

from kats_and_dogs.kats.engine.grid import Square
from kats_and_dogs.kats.ui.map.camera import Camera, Point
from kats_and_dogs.kats.ui.map.pictures import Figure, paints
from kats_and_dogs.term.canvas import Canvas, Rect, Span, faded
from kats_and_dogs.term.colour import INK, Colour, mix
from kats_and_dogs.term.style import LOWER_HALF, Style

COAT = "*"
SHADOW = 0.45  # of the way to black
BLOCKS = {"█": (True, True), "▀": (True, False), LOWER_HALF: (False, True)}  # upper, lower
# A cell of a figure: how far across and down it is, its character, and its style or its ink.
Solid = tuple[int, int, str, Style]
SeeThrough = tuple[int, int, str, Colour]


def _pixels_at(canvas: Canvas, x: int, y: int) -> tuple[Colour, Colour]:
    """Writing counts as dark, so that ears stand out against the figure behind them."""
    under = canvas.styles[y][x]
    if under.bold:
        return INK, INK
    return under.paper, under.ink if canvas.cells[y][x] == LOWER_HALF else under.paper


@lru_cache(maxsize=256)
def _cells(figure: Figure, coat: Colour) -> tuple[list[Solid], list[SeeThrough]]:
    colours = {letter: paint.colour for letter, paint in paints().items()} | {COAT: coat}
    solid, see_through = [], []
    for y, rows in enumerate(zip(*figure, strict=True)):
        for x, (character, ink_letter, paper) in enumerate(zip(*rows, strict=True)):
            ink = colours.get(ink_letter, coat)
            if paper != " ":
                solid.append((x, y, *_over(character, ink, colours[paper], colours[paper])))
            elif character != " ":
                see_through.append((x, y, character, ink))
    return solid, see_through


@lru_cache(maxsize=4096)
def _over(character: str, ink: Colour, upper: Colour, lower: Colour) -> tuple[str, Style]:
    """A character over two pixels. A block stays two pixels, so that more can be drawn over it."""
    if not (block := BLOCKS.get(character)):
        return character, Style(ink, upper, bold=True)
    upper, lower = ink if block[0] else upper, ink if block[1] else lower
    return " " if upper == lower else LOWER_HALF, Style(lower, upper)


def stand(canvas: Canvas, box: Rect, figure: Figure, coat: Colour, keeps_feet: bool) -> None:
    """As much of a figure as fits, from its head down or from its feet up."""
    shown = slice(-box.height, None) if keeps_feet else slice(box.height)
    _draw_figure(canvas, box.x, box.y, Figure(*(rows[shown] for rows in figure)), coat)


def darken(canvas: Canvas, box: Rect) -> None:
    """The ground behind a Kat, or a ginger one would be lost in the torchlight."""
    for styles in canvas.styles[box.y : box.bottom]:
        under = styles[box.x : box.right]
        styles[box.x : box.right] = [faded(style, SHADOW, canvas.is_true_colour) for style in under]


def _draw_figure(canvas: Canvas, left: int, top: int, figure: Figure, coat: Colour) -> None:
    cells, styles, (solid, see_through) = canvas.cells, canvas.styles, _cells(figure, coat)
    for across, down, character, style in solid:
        cells[top + down][left + across], styles[top + down][left + across] = character, style
    for across, down, character, ink in see_through:
        x, y = left + across, top + down
        cells[y][x], styles[y][x] = _over(character, ink, *_pixels_at(canvas, x, y))


@lru_cache(maxsize=64)
def figure_spans(figure: Figure, coat: Colour) -> list[list[Span]]:
    """The figure on the bare page, as rows of text."""
    page = Canvas(len(figure.characters[0]), len(figure.characters))
    _draw_figure(page, 0, 0, figure, coat)
    return [list(zip(*row, strict=True)) for row in zip(page.cells, page.styles, strict=True)]


def write(canvas: Canvas, x: int, y: int, text: str, ink: Colour) -> None:
    """On whatever paper is there."""
    papers = canvas.styles[y][x : x + len(text)]
    canvas.paste(x, y, text, [under._replace(ink=ink, bold=True) for under in papers])


_mix = lru_cache(maxsize=4096)(mix)


def _tint(canvas: Canvas, x: int, row: int, colour: Colour, share: float) -> None:
    """One pixel, with `row` counted in pixels. Writing is left alone.

    Among 256 colours a mixture would be a stray hue, so there the colour is laid on whole.
    """
    y, half = divmod(row, 2)
    if canvas.cells[y][x] in (" ", LOWER_HALF) and not canvas.styles[y][x].bold:
        pixels = _pixels_at(canvas, x, y)
        ink = _mix(pixels[half], colour, share) if canvas.is_true_colour else colour
        canvas.cells[y][x], canvas.styles[y][x] = _over("▀▄"[half], ink, *pixels)


def tint_around(
    canvas: Canvas, camera: Camera, at: Point, offsets: list[Square], colour: Colour, share: float
) -> None:
    """Pixels, each so far from the middle of a square."""
    rect, left, top, scale, _ = camera
    x = rect.x + round((at[0] - left + 0.5) * 2 * scale)
    row = 2 * rect.y + round((at[1] - top + 0.5) * 2 * scale)
    for across, down in offsets:
        if rect.holds(x + across, (row + down) // 2):
            _tint(canvas, x + across, row + down, colour, share)
