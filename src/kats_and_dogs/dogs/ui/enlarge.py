"""Enlarge a drawing made of characters, by redrawing each character's stroke on a larger tile."""

import re
from collections.abc import Sequence

# Each character at twice and at three times its size. Commas are strokes too, so rows part at `¦`.
_TILES = {
    "/": (" /¦/ ", "  /¦ / ¦/  "),
    "\\": ("\\ ¦ \\", "\\  ¦ \\ ¦  \\"),
    "|": ("│ ¦│ ", " │ ¦ │ ¦ │ "),
    "_": ("  ¦__", "   ¦   ¦___"),
    "-": ("__¦  ", "   ¦───¦   "),
    "=": ("__¦──", "   ¦═══¦   "),
    "~": ("  ¦≈≈", "   ¦≈≈≈¦   "),
    "(": (" /¦ \\", "  /¦ ( ¦  \\"),
    ")": ("\\ ¦/ ", "\\  ¦ ) ¦/  "),
    "{": (" /¦ \\", "  /¦ < ¦  \\"),
    "}": ("\\ ¦/ ", "\\  ¦ > ¦/  "),
    "[": ("┌─¦└─", " ┌─¦ │ ¦ └─"),
    "]": ("─┐¦─┘", "─┐ ¦ │ ¦─┘ "),
    "<": (".'¦'.", " .'¦<  ¦ '."),
    ">": ("'.¦.'", "'. ¦  >¦.' "),
    "^": ("/\\¦  ", " ^ ¦/ \\¦   "),
    "v": ("  ¦\\/", "   ¦\\ /¦ v "),
    "V": ("││¦\\/", "│ │¦\\ /¦ v "),
    "W": ("/\\¦\\/", "/ \\¦\\ /¦ v "),
    "U": ("││¦╰╯", "│ │¦│ │¦╰─╯"),
    "o": ("▄▄¦▀▀", "▄▄▄¦██▀¦   "),
    "O": ("▄▄¦██", "▄█▄¦███¦ ▀ "),
    ".": ("  ¦..", "   ¦   ¦ . "),
    ",": ("  ¦ ,", "   ¦   ¦ , "),
    "'": ("''¦  ", " ' ¦   ¦   "),
    '"': ('""¦  ', '"""¦   ¦   '),
    ":": (". ¦. ", " . ¦   ¦ ' "),
    "*": ("\\/¦/\\", "\\│/¦─*─¦/│\\"),
    "+": ("┼┼¦┼┼", " │ ¦─┼─¦ │ "),
    "!": ("│ ¦. ", " │ ¦ │ ¦ . "),
    "#": ("▓▓¦▓▓", "▓▓▓¦▓▓▓¦▓▓▓"),
}
_NOSE_TILES = {
    "(": (" ▄¦ ▀", "  ▄¦  ▀¦   "),
    "_": ("██¦██", "███¦███¦   "),
    ")": ("▄ ¦▀ ", "▄  ¦▀  ¦   "),
}
_NOSE = re.compile(r"\(__?\)")
_BEADS = re.compile("[oO](?:[0=]?[oO])+")  # a necklace or a wig, and not a row of eyes
_WORD = re.compile(r"[A-Za-z0-9?]*[A-NP-TX-Za-np-uw-z0-9?][A-Za-z0-9?]*")  # not only eyes and teeth
LARGEST = 3


def enlarged(lines: Sequence[str], scale: int) -> list[str]:
    if scale == 1:
        return list(lines)
    return ["".join(row) for line in lines for row in zip(*_tiles(line, scale), strict=True)]


def _tiles(line: str, scale: int) -> list[list[str]]:
    tiles = [_tile(char, scale) for char in line]
    for beads in _BEADS.finditer(line):
        tiles[beads.start() : beads.end()] = [[char * scale] * scale for char in beads[0]]
    for word in _WORD.finditer(line):
        tiles[word.start() : word.end()] = [_letter(char, scale) for char in word[0]]
    # The nose is the pair of brackets in the middle of a face, and is filled in.
    for nose in _NOSE.finditer(line):
        if line.count("(_") == 1 and abs(nose.start() + nose.end() - len(line)) <= len(line) // 2:
            tiles[nose.start() : nose.end()] = [
                _NOSE_TILES[c][scale - 2].split("¦") for c in nose[0]
            ]
    return tiles


def _tile(char: str, scale: int) -> list[str]:
    """A character that is no stroke is a texture, and fills its tile."""
    return _TILES[char][scale - 2].split("¦") if char in _TILES else [char * scale] * scale


def _letter(char: str, scale: int) -> list[str]:
    return [(char if row == 1 else "").center(scale) for row in range(scale)]
