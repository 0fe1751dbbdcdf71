"""A face and a coat for every name. A dog keeps its own in every game and on every machine."""

from collections.abc import Sequence
from zlib import crc32

from kats_and_dogs.term.style import Style
from kats_and_dogs.term.widgets import art

PORTRAIT_ROWS = 7
COATS = (180, 222, 173, 252, 215, 138, 230, 146)


def portrait(name: str, is_dog: bool = True) -> tuple[Sequence[str], Style]:
    """The cards of a pack with its own categories may be anything, so they get a rosette."""
    gallery, luck = art("dog-portraits"), crc32(name.encode())
    count = (len(gallery) + 1) // (PORTRAIT_ROWS + 1)  # a blank line follows each drawing
    first, coat = luck % count * (PORTRAIT_ROWS + 1), Style(COATS[luck // count % len(COATS)])
    if is_dog:
        return gallery[first : first + PORTRAIT_ROWS], coat
    initial = name[:1].upper() if name[:1].isascii() and name[:1].isalnum() else "*"
    return [line.replace("?", initial) + "   " for line in art("rosette")], coat
