"""What each escape sequence means, in the dialects of xterm, rxvt, PuTTY and the Linux console."""

import re

from kats_and_dogs.term.keys import Click, Input, Wheel

_ARROWS = {"A": "up", "B": "down", "C": "right", "D": "left"}
_BY_LETTER = {
    **_ARROWS,
    **{letter.lower(): key for letter, key in _ARROWS.items()},  # rxvt, with Shift or Ctrl
    "H": "home",
    "F": "end",
    "E": "5",
    "G": "5",
}
_BY_NUMBER = {"1": "home", "7": "home", "4": "end", "8": "end", "5": "pgup", "6": "pgdn"}
_NUMBER_PAD = {"M": "enter", **dict(zip("jklmnopqrstuvwxyX", "*+,-./0123456789=", strict=True))}

_KEY = re.compile(r"(?P<introducer>[\[O])(?P<number>\d*)(;(?P<modifiers>\d+))?(?P<final>\D)")
_MOUSE_PRESS = re.compile(r"\[<(\d+);(\d+);(\d+)M")
_ALT_OR_META = 0b1010  # in a key's modifiers, which are sent plus one
_MOUSE_MODIFIERS = 0b11100
_LEFT_BUTTON, _WHEEL = 0, {64: "up", 65: "down"}


def meaning(sequence: str) -> Input | None:
    """`sequence` is what followed Esc. Shift and Ctrl change nothing, and Alt makes it no key."""
    if press := _MOUSE_PRESS.fullmatch(sequence):
        return mouse_press(*map(int, press.groups()))
    key = _KEY.fullmatch(sequence)
    if not key or (int(key["modifiers"] or 1) - 1) & _ALT_OR_META:
        return None
    if key["final"] in "~^$@":  # all but the first are rxvt's, with Shift or Ctrl
        return _BY_NUMBER.get(key["number"])
    if key["introducer"] == "O" and key["final"] in _NUMBER_PAD:
        return _NUMBER_PAD[key["final"]]
    return _BY_LETTER.get(key["final"])


def mouse_press(button: int, column: int, row: int) -> Click | Wheel | None:
    """Columns and rows count from 1. The oldest form of report gives less past column 223."""
    button &= ~_MOUSE_MODIFIERS
    if button in _WHEEL:
        return Wheel(_WHEEL[button])
    if button == _LEFT_BUTTON and column > 0 and row > 0:
        return Click(column - 1, row - 1)
    return None
