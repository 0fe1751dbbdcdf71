"""The picture on a card or at a seat, at any size and on any terminal."""

from functools import lru_cache
from zlib import crc32

from kats_and_dogs.core.text import shorten, width
from kats_and_dogs.dogs.art.stand_ins import stand_in
from kats_and_dogs.dogs.art.subjects import (
    BOOK,
    Subject,
    bundled_drawing,
    subject_at_seat,
    subject_of,
)
from kats_and_dogs.dogs.deck.photos import is_photo, photo_pixels
from kats_and_dogs.dogs.engine.cards import Card, Entry, Picture
from kats_and_dogs.dogs.engine.seats import CHARACTERS
from kats_and_dogs.term.canvas import Canvas, Rect
from kats_and_dogs.term.colour import BLACK, CREAM, GOLD, NIGHT, ORANGE, SILVER, TAN, TORCH, Colour
from kats_and_dogs.term.drawing.book import FINE_FROM
from kats_and_dogs.term.drawing.easel import Easel
from kats_and_dogs.term.drawing.shapes import Spots, Stage
from kats_and_dogs.term.pixels import Pixels, draw_pixels
from kats_and_dogs.term.style import Style

PROPS_FROM = 14  # pixels; a smaller picture has no room for props, and closes in on the face
# From each size in pixels upwards, the top and bottom of what is shown of a drawing.
# The shoulders go before the hat, which is often the joke.
VIEWS = ((36, (0, 100)), (28, (2, 97)), (PROPS_FROM, (4, 96)), (12, (5, 79)), (0, (9, 76)))
PROPS_BEYOND = 0.45  # of such a picture's width, from its middle
PROPS_WIDTH, FACE_WIDTH, CLOSE_UP_WIDTH = 92, 76, 68  # of a drawing's 100
INKS = (TAN, GOLD, SILVER, ORANGE, CREAM, TORCH)  # of drawings in characters


class _PortraitEasel(Easel):
    """It leaves out what would only be specks."""

    _ground: Colour | None = None

    def ground(self, paint: str) -> None:
        super().ground(paint)
        self._ground = self.pixels[0][0]

    def paint(self, spots: Spots, paint: str) -> None:
        """A picture that closes in on the face would show only scraps of the props beside it."""
        if spots and min(self.width, self.height) < PROPS_FROM:
            middle = sum(x + 0.5 for x, _ in spots) / len(spots)
            if abs(middle - self.width / 2) > PROPS_BEYOND * self.width:
                return
        super().paint(spots, paint)

    def shade(self, spots: Spots) -> None:
        """With 256 colours a shadow on the ground would be of another hue."""
        if not self.is_true_colour:
            spots = {(x, y) for x, y in self._visible(spots) if self.pixels[y][x] != self._ground}
        super().shade(spots)


class _CutOutEasel(Easel):
    def ground(self, paint: str) -> None:
        """It is left clear."""


def draw_portrait(canvas: Canvas, rect: Rect, card: Card | Entry, is_dog: bool = True) -> None:
    """Fill `rect` with the card's photo, its deck's own drawing in text, or its portrait."""
    if rect.width < 1 or rect.height < 1:
        return
    looks = canvas.has_pixels, canvas.is_true_colour
    _paste(canvas, rect, _card_picture(card.name, card.picture, is_dog, *rect[2:], *looks))


def draw_seat(canvas: Canvas, rect: Rect, key: str, name: str = "") -> None:
    """Fill `rect` with the character who has this `key`, or with the badge of a `person`."""
    if rect.width < 1 or rect.height < 1:
        return
    looks = canvas.has_pixels, canvas.is_true_colour
    _paste(canvas, rect, _seat_picture(key, name, *rect[2:], *looks))


def draw_sitter(canvas: Canvas, rect: Rect, key: str, name: str, cloth: str = "sky") -> None:
    """A player at the table has no ground or frame, so as not to be taken for a card."""
    if canvas.has_pixels:
        pixels = _cut_out(key, name, cloth, *rect[2:], canvas.is_true_colour)
        draw_pixels(canvas, rect.x, rect.y, pixels)
    else:
        draw_seat(canvas, rect, key, name)


@lru_cache(maxsize=32)
def _cut_out(
    key: str, name: str, cloth: str, columns: int, rows: int, is_true_colour: bool
) -> Pixels:
    return _seated(key, name, _CutOutEasel(columns, 2 * rows, is_true_colour), cloth)


def portrait(
    card: Card | Entry, width: int, height: int, is_dog: bool = True, is_true_colour: bool = True
) -> Pixels:
    """A card whose photo is not on this computer gets its usual portrait."""
    if is_photo(card.picture) and (photo := photo_pixels(card.picture, width, height)):
        return photo
    easel = _PortraitEasel(width, height, is_true_colour)
    return _painted(subject_of(card.name, card.picture, is_dog), easel)


def _seated(key: str, name: str, easel: Easel, cloth: str = "sky") -> Pixels:
    """An opponent has no props at its sides, so in a narrow frame it can be drawn larger."""
    across = FACE_WIDTH if key in CHARACTERS else 100
    return _painted(subject_at_seat(key, name, cloth), easel, across)


def _painted(subject: Subject, easel: Easel, across: int = 100) -> Pixels:
    """At least `across` of the drawing's width is shown, since a joke is often at its edge."""
    width, height = easel.width, easel.height
    top, bottom = next(view for least, view in VIEWS if min(width, height) >= least)
    across = across if min(width, height) >= PROPS_FROM else CLOSE_UP_WIDTH
    across = min(across, PROPS_WIDTH) if min(width, height) < FINE_FROM else across
    scale = min(height / (bottom - top), width / across)
    spare = height - (bottom - top) * scale
    stage = Stage(width / 2, spare * 0.7 - top * scale, scale)
    return BOOK.paint(*subject, stage, easel)


@lru_cache(maxsize=256)
def _card_picture(
    name: str,
    picture: Picture,
    is_dog: bool,
    columns: int,
    rows: int,
    has_pixels: bool,
    is_true_colour: bool,
) -> Canvas:
    if picture and not (is_photo(picture) or bundled_drawing(picture)):
        return _in_characters(picture, name, columns, rows, has_pixels)
    if not has_pixels:
        lines = stand_in(subject_of(name, picture, is_dog), name)
        return _in_characters(lines, name, columns, rows, has_pixels)
    card = Entry(name, picture=picture)
    return _in_pixels(portrait(card, columns, 2 * rows, is_dog, is_true_colour), columns, rows)


@lru_cache(maxsize=32)
def _seat_picture(
    key: str, name: str, columns: int, rows: int, has_pixels: bool, is_true_colour: bool
) -> Canvas:
    if not has_pixels:
        lines = stand_in(subject_at_seat(key, name), name)
        return _in_characters(lines, key, columns, rows, has_pixels)
    easel = _PortraitEasel(columns, 2 * rows, is_true_colour)
    return _in_pixels(_seated(key, name, easel), columns, rows)


def _in_pixels(pixels: Pixels, columns: int, rows: int) -> Canvas:
    canvas = Canvas(columns, rows)
    draw_pixels(canvas, 0, 0, pixels)
    return canvas


def _in_characters(lines: Picture, name: str, columns: int, rows: int, has_ground: bool) -> Canvas:
    """At its own size, in the middle. What does not fit is cut from its foot and its right."""
    canvas = Canvas(columns, rows)
    style = Style(INKS[crc32(name.encode()) % len(INKS)], NIGHT if has_ground else BLACK)
    canvas.styles = [[style] * columns for _ in range(rows)]
    place = canvas.area.fitted(max(map(width, lines)), len(lines))
    for y, line in enumerate(lines[:rows], place.y):
        canvas.put(place.x, y, shorten(line, columns), style)
    return canvas


def _paste(canvas: Canvas, rect: Rect, picture: Canvas) -> None:
    for y, (cells, styles) in enumerate(zip(picture.cells, picture.styles, strict=True), rect.y):
        canvas.paste(rect.x, y, cells, styles)
