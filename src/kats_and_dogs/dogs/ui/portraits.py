"""The picture on a card, and its colour."""

from zlib import crc32

from kats_and_dogs.core.text import width
from kats_and_dogs.dogs.deck.gallery import first_choice
from kats_and_dogs.dogs.engine.cards import PICTURE_ROWS, Picture
from kats_and_dogs.term.style import Style

PORTRAIT_ROWS = PICTURE_ROWS
COATS = (180, 222, 173, 252, 215, 138, 230, 146)


def portrait(name: str, is_dog: bool = True, picture: Picture = ()) -> tuple[list[str], Style]:
    """Its lines, all of one width. A card from an old recording has no `picture` of its own."""
    lines = picture or first_choice(name, is_dog)
    widest = max(map(width, lines))
    coat = Style(COATS[crc32(name.encode()) // 10 % len(COATS)])
    return [line + " " * (widest - width(line)) for line in lines], coat
