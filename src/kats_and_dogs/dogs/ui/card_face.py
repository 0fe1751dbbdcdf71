"""One card, face up or face down, at any size."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from kats_and_dogs.core.text import shorten, width, wrap
from kats_and_dogs.dogs.art.portraits import draw_portrait
from kats_and_dogs.dogs.engine.cards import Card, Category, Entry
from kats_and_dogs.dogs.ui.labels import name_label, short_name, value_label
from kats_and_dogs.term.canvas import Canvas, Rect, Span
from kats_and_dogs.term.colour import (
    BLACK,
    BLUE,
    BROWN,
    CREAM,
    GOLD,
    INK,
    MINT,
    RED,
    SILVER,
    TAN,
    WINE,
    Colour,
    mix,
)
from kats_and_dogs.term.layers import draw_layer, layer_of
from kats_and_dogs.term.pixels import draw_pixels
from kats_and_dogs.term.style import FAINT, HINT, QUIET, STRONG, TEXT, Style

LEAST_PICTURE, GOOD_PICTURE, LEAST_FACT = 3, 8, 2  # rows
LEAST_NAME = 12  # columns for a category's name; the bars shrink to leave them
DRAWING_WIDTH = 18  # a picture in characters cannot shrink
WHOLE_WIDTH = 24  # a narrower card shows only the value that was played
WINNING, LOSING = Style(BLACK, MINT, bold=True, solid=True), Style(BLACK, SILVER, solid=True)
PAW = (
    "...##.##...",
    "...##.##...",
    "##.......##",
    "##..###..##",
    "...#####...",
    "..#######..",
    "..#######..",
    "...##.##...",
)


class Profile(NamedTuple):
    """What a card in the gallery says in place of values that are yet to be rolled."""

    breed: str
    joke: str
    trick: str
    rule: str


class Face(NamedTuple):
    """What is printed on a card."""

    card: Card | Entry
    categories: tuple[Category, ...]
    marked: int | None = None  # a category
    mark: Style = LOSING  # the style of its line
    has_digits: bool = True  # beside the categories
    result: str = ""  # such as WINS, on a slip, which has no edge for a tab
    profile: Profile | None = None


class _Inks(NamedTuple):
    name: Style
    text: Style
    fact: Style


_PRINTED = _Inks(Style(INK, CREAM, bold=True), Style(INK, CREAM), Style(BROWN, CREAM))
_TYPED = _Inks(STRONG, TEXT, QUIET)


def category_row(rect: Rect, index: int, count: int) -> Rect:
    """Where a category's line is on the whole card at `rect`."""
    margin = 1 if rect.height >= 28 else 0
    return Rect(rect.x + 1, rect.bottom - 1 - margin - count + index, rect.width - 2, 1)


def draw_face(
    canvas: Canvas, rect: Rect, face: Face, edge: Colour = CREAM, squeezed: Rect | None = None
) -> None:
    """A card in motion is laid out for `rect`, and `squeezed` into another place."""
    size = (rect.width + 2, 3) if is_slip(rect) else (rect.width, rect.height)
    inside = _printed(face, *size, canvas.has_pixels, canvas.is_true_colour)
    draw_layer(canvas, _within_edge(canvas, squeezed or rect, edge), inside)


def is_slip(rect: Rect) -> bool:
    """A card in a list is a slip, with no room for an edge."""
    return rect.height < 3


def _within_edge(canvas: Canvas, rect: Rect, colour: Colour) -> Rect:
    if is_slip(rect):
        return rect
    draw_edge(canvas, rect, colour)
    return rect.inset(1, 1)


def draw_pin_up(canvas: Canvas, rect: Rect, name: str, edge: Colour = CREAM) -> Rect:
    """A frame with a name along its foot. Return the place for its picture."""
    draw_edge(canvas, rect, edge)
    foot = Rect(rect.x, rect.bottom - 1, rect.width, 1)
    name = short_name(name, rect.width - 2)
    style = Style(INK, edge, bold=True) if canvas.has_pixels else STRONG
    if canvas.has_pixels:
        canvas.put(foot.x, foot.y, " " * foot.width, style)
    canvas.put_centred(foot.y, name, style, foot)
    return rect.inset(1, 1)


def draw_back(canvas: Canvas, rect: Rect, squeezed: Rect | None = None) -> None:
    inner = _within_edge(canvas, squeezed or rect, CREAM)
    if canvas.has_pixels:
        size = rect if is_slip(rect) else rect.inset(1, 1)
        draw_layer(canvas, inner, _back(size.width, size.height, canvas.is_true_colour))
        return
    for row in range(inner.height):
        pattern = ("∴   " * inner.width)[row % 2 * 2 :]
        canvas.put(inner.x, inner.y + row, pattern[: inner.width], Style(RED))
    if inner.width >= 16 and not is_slip(rect):
        canvas.put_centred(inner.y + inner.height // 2, "  CELEB DOGS  ", Style(GOLD), inner)


def draw_edge(canvas: Canvas, rect: Rect, colour: Colour) -> None:
    """A border one pixel wide, with round corners and a shadow below; or else a frame."""
    if not canvas.has_pixels:
        canvas.frame(rect, Style(colour, bold=colour != CREAM))
        return
    line: list[Colour | None] = [None, *[colour] * (rect.width - 2), None]
    under = canvas.styles[rect.bottom - 1][rect.x + 1 : rect.right - 1]
    shadow: list[Colour | None] = [None, *(mix(style.paper, BLACK, 0.5) for style in under), None]
    draw_pixels(canvas, rect.x, rect.y, [[None] * rect.width, line])
    draw_pixels(canvas, rect.x, rect.bottom - 1, [line, shadow])
    side = (Style(colour, colour),)
    for y in range(rect.y + 1, rect.bottom - 1):
        canvas.paste(rect.x, y, " ", side)
        canvas.paste(rect.right - 1, y, " ", side)


def draw_tab(canvas: Canvas, x: int, y: int, text: str, colour: Colour) -> None:
    """A label on a card's edge."""
    canvas.put(x, y, f" {text} ", Style(BLACK, colour, bold=True, solid=True))


@lru_cache(maxsize=32)
def _back(across: int, down: int, is_true_colour: bool) -> Canvas:
    """A red lattice, and a gold paw on a medal if there is room."""
    dark, light = (WINE, mix(WINE, RED, 0.45)) if is_true_colour else ((95, 0, 0), (135, 0, 0))
    across, down = max(1, across), 2 * max(1, down)
    scale = 2 if min(across, down) >= 44 else 1
    has_medal, radius = min(across, down) >= 20, 9 * scale
    left, top = (across - len(PAW[0]) * scale) // 2, (down - len(PAW) * scale) // 2
    middle = left + (len(PAW[0]) * scale - 1) / 2
    pitch = 6 if has_medal else 4

    def colour(x: int, y: int) -> Colour:
        out = ((x - middle) ** 2 + (y - (down - 1) / 2) ** 2) ** 0.5 - radius
        if has_medal and out < 0.4:
            column, row = (x - left) // scale, (y - top) // scale
            is_paw = 0 <= row < len(PAW) and column >= 0 and PAW[row][column : column + 1] == "#"
            return GOLD if is_paw or out > -0.7 else dark
        if has_medal and min(x, y, across - 1 - x, down - 1 - y) < 2:
            return TAN if min(x, y, across - 1 - x, down - 1 - y) else dark
        is_line = (x - int(middle) + y) % pitch == 0 or (x - int(middle) - y) % pitch == 0
        return light if is_line else dark

    return layer_of([[colour(x, y) for x in range(across)] for y in range(down)])


@lru_cache(maxsize=128)
def _printed(face: Face, across: int, down: int, has_pixels: bool, is_true_colour: bool) -> Canvas:
    """All that is inside the card's edge."""
    canvas, inks = Canvas(across - 2, down - 2), _PRINTED if has_pixels else _TYPED
    canvas.has_pixels, canvas.is_true_colour = has_pixels, is_true_colour
    canvas.styles = [[inks.text] * canvas.width for _ in range(canvas.height)]
    card, count = face.card, len(face.categories)
    if face.profile:
        top, fact = _draw_profile(canvas, face.profile, inks), ""
    elif across >= WHOLE_WIDTH and down >= count + 9:
        top = category_row(Rect(-1, -1, across, down), 0, count).y
        for index in range(count):
            _draw_line(canvas, top + index, face, index, inks)
        fact = card.fact
    else:
        top, fact = canvas.height - (face.marked is not None), ""
        if face.marked is not None:
            _draw_played_value(canvas, face, face.marked)
    if top > 0:
        name = [short_name(card.name, canvas.width)]
        if top >= (9 if has_pixels else 3):
            name = _within(card.name, canvas.width, 2)
        for y, line in enumerate(name):
            canvas.put_centred(y, line, inks.name)
        margin = 1 if down >= 28 else 0
        middle = Rect(0, len(name), canvas.width, top - len(name) - margin).inset(margin, 0)
        _draw_middle(canvas, middle, face, fact, inks.fact)
    return canvas


def _draw_profile(canvas: Canvas, profile: Profile, inks: _Inks) -> int:
    """At the foot, with the trick if that leaves a good picture. Return its first row."""
    columns = canvas.width - 2
    lines = [(profile.breed, inks.name)] * bool(profile.breed)
    lines += [(line, inks.fact) for line in _within(profile.joke, columns, 3) if line]
    trick = [(line, inks.name) for line in wrap(f"Trick: {profile.trick}", columns)]
    trick += [(line, inks.text) for line in wrap(profile.rule, columns)]
    if canvas.height - len(lines) - len(trick) > GOOD_PICTURE:
        lines += [("", inks.text)] * (canvas.height >= 24) + trick
    top = canvas.height - len(lines)
    for y, (line, style) in enumerate(lines, top):
        canvas.put_centred(y, shorten(line, columns), style)
    return top


def _draw_middle(canvas: Canvas, rect: Rect, face: Face, fact: str, style: Style) -> None:
    """The picture, and as much of the fact as leaves it half of the room."""
    lines = _within(fact, rect.width, max(LEAST_FACT, rect.height // 2)) if fact else []
    picture = rect._replace(height=rect.height - len(lines))
    if picture.height >= LEAST_PICTURE and (canvas.has_pixels or rect.width >= DRAWING_WIDTH):
        draw_portrait(canvas, picture, face.card, not face.categories[0].is_from_pack)
    for y, line in enumerate(lines, picture.bottom):
        canvas.put_centred(y, line, style, rect)


def _within(text: str, columns: int, rows: int) -> list[str]:
    lines = wrap(text, columns)
    if len(lines) > rows:
        lines[rows - 1 :] = [shorten(" ".join(lines[rows - 1 :]), columns)]
    return lines


def _draw_line(canvas: Canvas, y: int, face: Face, index: int, inks: _Inks) -> None:
    category, value = face.categories[index], face.card.values[index]
    bar = _bar_width(canvas.width, face.categories)
    names = [other.name for other in face.categories]
    words = _words(category, value, names, canvas.width - 4 - (bar + 1 if bar else 0))
    share = 0 if value is None else category.bar_length(value)
    is_marked, digit = index == face.marked, index + 1 if face.has_digits else " "
    line = f"{'►' if is_marked else ' '}{digit} {words} "
    end = canvas.put(0, y, line, face.mark if is_marked else inks.text)
    if bar:
        canvas.put_spans(end, y, bar_spans(share, bar, canvas.has_pixels))


def bar_spans(share: float, columns: int, has_pixels: bool) -> list[Span]:
    """A longer bar is always better, even where the lower value wins."""
    filled = min(columns, max(1, round(share * columns))) if share else 0
    if not has_pixels:
        return [("■" * filled, HINT), ("·" * (columns - filled), FAINT)]
    track = Style(mix(CREAM, TAN, 0.4), CREAM)
    return [("■" * filled, Style(BLUE, CREAM)), ("■" * (columns - filled), track)]


def _draw_played_value(canvas: Canvas, face: Face, index: int) -> None:
    """On a slip, the card's name takes the category's place."""
    category = face.categories[index]
    value = value_label(category, face.card.values[index])
    value = shorten(f"{face.result} {value}" if face.result else value, canvas.width - 5)
    room = canvas.width - 3 - width(value)
    name = short_name(face.card.name, room) if canvas.height == 1 else category.name
    if width(name) > room:
        line = value.center(canvas.width - width(value) + len(value))
    else:
        line = f" {name}{' ' * (room - width(name))} {value} "
    canvas.put(0, canvas.height - 1, line, face.mark)


def _bar_width(columns: int, categories: Sequence[Category]) -> int:
    """It is the same for every card of a pack."""
    ends = [value_label(c, value) for c in categories for value in (c.spread[0], c.spread[-1])]
    room = columns - 6 - max(3, *map(width, ends)) - LEAST_NAME
    return 0 if room < 3 else max(min(5, room), room * 2 // 3)


def _words(category: Category, value: float | None, names: Sequence[str], columns: int) -> str:
    """The name on the left and the value on the right."""
    figure = value_label(category, value).rjust(3)
    room = columns - width(figure) - 1
    mark = "" if not category.lower_wins else " (low)" if width(category.name) + 6 <= room else " ↓"
    name = name_label(category.name, names, room - len(mark)) + mark
    return f"{name}{' ' * (room - width(name))} {figure}"
