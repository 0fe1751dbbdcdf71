"""Every symbol that the screens use beyond ASCII, with its ASCII stand-in."""

import unicodedata
from functools import cache

_STAND_INS = {
    "╭╮╰╯┌┐└┘├┤┬┴┼╔╗╚╝╪╫": "+",
    "─–—": "-",
    "═≡": "=",
    "│║▌▐¦": "|",
    "█▓▀▄■▪▟▙▛▜": "#",
    "▒▞▚": "%",
    "░·∙…": ".",
    "∴": ":",
    "▲↑": "^",
    "▼↓": "v",
    "►→»": ">",
    "◄←«": "<",
    "↗↙": "/",
    "↖↘": "\\",
    "♥●☼★": "*",
    "○□": "o",
    "♣": "&",
    "♪≈": "~",
    "×": "x",
    "▂▗▖": "_",
    "◣": "\\",
    "◢": "/",
    "∞": "8",
    "∩": "n",
    "‘’": "'",
    "“”": '"',
}
_TO_ASCII = {glyph: plain for glyphs, plain in _STAND_INS.items() for glyph in glyphs}

# Text made only of these takes one column a character, so it can be stretched or squeezed.
NARROW = frozenset(map(chr, range(32, 127))) | frozenset(_TO_ASCII)


@cache
def to_ascii(cell: str) -> str:
    """One ASCII character for a cell: its stand-in, the letter without its accent, or `?`."""
    if cell in _TO_ASCII:
        return _TO_ASCII[cell]
    bare = unicodedata.normalize("NFD", cell)[:1]
    return bare if bare and bare.isascii() else "?"
