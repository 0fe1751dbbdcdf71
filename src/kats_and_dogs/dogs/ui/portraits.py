"""The picture on a card, and its colour."""

from zlib import crc32

from kats_and_dogs.core.text import width
from kats_and_dogs.dogs.deck.gallery import first_choice
from kats_and_dogs.dogs.engine.cards import PICTURE_ROWS, Picture
from kats_and_dogs.term.style import Style

PORTRAIT_ROWS = PICTURE_ROWS
COATS = (
    (215, 175, 135),
    (255, 215, 135),
    (215, 135, 95),
    (208, 208, 208),
    (255, 175, 95),
    (175, 135, 135),
    (255, 255, 215),
    (175, 175, 215),
)


def portrait(name: str, is_dog: bool = True, picture: Picture = ()) -> tuple[list[str], Style]:
    """Its lines, all of one width. A card from an old recording has no `picture` of its own."""
    lines = picture or first_choice(name, is_dog)
    widest = max(map(width, lines))
    coat = Style(COATS[crc32(name.encode()) // 10 % len(COATS)])
    return [line + " " * (widest - width(line)) for line in lines], coat
