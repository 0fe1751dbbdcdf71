"""A face and a coat for every name. A dog keeps its own in every game and on every machine."""

from zlib import crc32

from kats_and_dogs.term.style import Style
from kats_and_dogs.term.widgets import art

PORTRAIT_ROWS = 7
COATS = (180, 222, 173, 252, 215, 138, 230, 146)


def portrait(name: str) -> tuple[tuple[str, ...], Style]:
    """The gallery is one file, with a blank line after each drawing."""
    gallery, luck = art("dog-portraits"), crc32(name.encode())
    count = (len(gallery) + 1) // (PORTRAIT_ROWS + 1)
    first = luck % count * (PORTRAIT_ROWS + 1)
    return gallery[first : first + PORTRAIT_ROWS], Style(COATS[luck // count % len(COATS)])
