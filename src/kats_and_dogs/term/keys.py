"""What a terminal gives the screen manager: named keys, clicks, the wheel and pasted text.

A key is a lower-case string: one character, or one of `NAMED_KEYS`.
"""

from typing import NamedTuple


class Click(NamedTuple):
    x: int
    y: int


class Wheel(NamedTuple):
    direction: str  # "up" or "down"


class Paste(NamedTuple):
    text: str


Input = str | Click | Wheel | Paste

RESIZE = "resize"  # the picture must be drawn again, perhaps at a new size
NAMED_KEYS = (
    *("up", "down", "left", "right", "home", "end", "pgup", "pgdn"),
    *("enter", "esc", "tab", "space", "backspace"),
)

_CONTROLS = {
    "\b": "backspace",
    "\x7f": "backspace",
    "\t": "tab",
    "\n": "enter",
    "\r": "enter",
    "\x1b": "esc",
    " ": "space",
    "\f": RESIZE,  # Ctrl-L
}


def character_key(char: str) -> str | None:
    """The key for a typed character. Caps Lock changes nothing."""
    if char in _CONTROLS:
        return _CONTROLS[char]
    return char.lower()[0] if char.isprintable() else None
