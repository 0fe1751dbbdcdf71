"""Named keys, and the decoding of escape sequences that curses hands over raw.

A key is a lower-case string: one character, or one of `NAMED_KEYS`.
"""

from collections.abc import Callable
from typing import NamedTuple


class Click(NamedTuple):
    x: int
    y: int


RESIZE = "resize"
NAMED_KEYS = (
    *("up", "down", "left", "right", "home", "end", "pgup", "pgdn"),
    *("enter", "esc", "tab", "space", "backspace"),
)

_CONTROLS = {8: "backspace", 127: "backspace", 9: "tab", 10: "enter", 13: "enter", 32: "space"}
_BY_LETTER = {
    "A": "up",
    "B": "down",
    "C": "right",
    "D": "left",
    "H": "home",
    "F": "end",
    "E": "5",
    "G": "5",
}
_BY_NUMBER = {"1": "home", "7": "home", "4": "end", "8": "end", "5": "pgup", "6": "pgdn"}
_NUMBER_PAD = {"M": "enter", "n": ".", **{chr(ord("p") + n): str(n) for n in range(10)}}
_LONGEST_SEQUENCE = 24

NextByte = Callable[[], int | None]


def character_key(code: int) -> str | None:
    """The key for a typed character. Caps Lock changes nothing."""
    if code in _CONTROLS:
        return _CONTROLS[code]
    return chr(code).lower() if chr(code).isprintable() else None


def read_utf8(first: int, next_byte: NextByte) -> str | None:
    """Finish a character such as `é`, which arrives a byte at a time."""
    length = 2 if first < 0xE0 else 3 if first < 0xF0 else 4
    rest = [next_byte() or 0 for _ in range(length - 1)] if first >= 0xC0 else []
    char = bytes([first, *rest]).decode(errors="ignore")
    return character_key(ord(char)) if len(char) == 1 else None


def read_sequence(introducer: str, next_byte: NextByte) -> str | Click | None:
    """Decode what follows `ESC [` or `ESC O`. An unknown sequence is swallowed whole."""
    body = ""
    while len(body) < _LONGEST_SEQUENCE and (code := next_byte()) is not None:
        char = chr(code)
        if introducer == "[" and not body and char == "[":  # a Linux console function key
            next_byte()
            return None
        if introducer == "[" and not body and char == "M":  # the oldest form of mouse report
            button, x, y = ((next_byte() or 0) - 32 for _ in range(3))
            return Click(x - 1, y - 1) if button == 0 else None
        if "@" <= char <= "~":
            return _sequence_key(introducer, body, char)
        body += char
    return None


def _sequence_key(introducer: str, body: str, final: str) -> str | Click | None:
    if body.startswith("<"):
        numbers = body[1:].split(";")
        if final == "M" and len(numbers) == 3 and all(map(str.isdecimal, numbers)):
            button, x, y = map(int, numbers)
            return Click(x - 1, y - 1) if button == 0 else None
        return None
    if introducer == "O" and final in _NUMBER_PAD:
        return _NUMBER_PAD[final]
    return _BY_NUMBER.get(body.partition(";")[0]) if final == "~" else _BY_LETTER.get(final)
