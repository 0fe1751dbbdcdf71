"""Text from outside: made harmless, measured in terminal columns, cut and wrapped."""

import sys
import unicodedata
from functools import lru_cache

from kats_and_dogs.core.errors import UserError

# ncurses lays text out by the C library's widths, so frames are straight only if ours are the same.
# Other tables differ from them, as over the vowel signs of Hindi and Tamil. Windows has none.
if sys.platform == "win32":
    from wcwidth import wcwidth
else:
    from cwcwidth import wcwidth

# Controls, surrogates and unassigned code points act on a terminal or have no agreed width.
_UNSAFE = frozenset({"Cc", "Cs", "Co", "Cn", "Zl", "Zp"})
# Terminals disagree on the width of joined emoji, so the marks that join them are left out.
_EMOJI_MARKS = frozenset(map(chr, [0x20E3, *range(0xFE00, 0xFE10), *range(0x1F3FB, 0x1F400)]))


def printable(text: str) -> str:
    """The text with `?` for each control code, and without invisible formatting marks."""
    if text.isprintable() and text.isascii():
        return text
    kept = []
    for char in unicodedata.normalize("NFC", text):
        category = unicodedata.category(char)
        if category in _UNSAFE:
            kept.append("?")
        elif category != "Cf" and char not in _EMOJI_MARKS:
            kept.append(char)
    return "".join(kept)


@lru_cache(maxsize=4096)
def char_width(char: str) -> int:
    """The columns that it takes. One that the locale lacks is drawn as a one-column stand-in."""
    columns: int = wcwidth(char)
    return 1 if columns < 0 else columns


@lru_cache(maxsize=1024)  # a screen measures the same words in every frame
def width(text: str) -> int:
    return sum(map(char_width, text))


def _head(text: str, columns: int) -> str:
    used = 0
    for index, char in enumerate(text):
        used += char_width(char)
        if used > columns:
            return text[:index]
    return text


def shorten(text: str, columns: int) -> str:
    """The text, ending in an ellipsis if it would not fit."""
    return text if width(text) <= columns else _head(text, columns - 1) + "…"


def tail(text: str, columns: int) -> str:
    """The text, starting with an ellipsis if it would not fit: for paths, whose end matters."""
    return shorten(text[::-1], columns)[::-1]


def wrap(text: str, columns: int) -> list[str]:
    """Break between words, or within one that is longer than a line."""
    if width(text) <= columns:
        return [text]
    lines = [""]
    for word in text.split():
        if lines[-1] and width(lines[-1]) + 1 + width(word) <= columns:
            lines[-1] += " " + word
            continue
        if not lines[-1]:
            lines.pop()
        while word:
            piece = _head(word, columns) or word[0]
            lines.append(piece)
            word = word[len(piece) :]
    return lines


def sentence(text: str) -> str:
    """Give text a capital and a full stop. Errors lack them, since they follow `kats: `."""
    first_word = text.partition(" ")[0]
    text = text[0].upper() + text[1:] if first_word.isalpha() else text
    return text if text.endswith((".", "!", "?")) else f"{text}."


def plural(count: int, noun: str) -> str:
    return f"{count} {noun}" if count == 1 else f"{count} {noun}s"


def whole_number(text: str) -> int | None:
    """The number that `text` spells with digits and perhaps a sign, or None."""
    text = text.strip()
    digits = text[1:] if text[:1] in ("+", "-") else text
    return int(text) if digits.isdecimal() and len(digits) <= 100 else None


def number_within(text: str, low: int, high: int) -> int:
    number = whole_number(text)
    if number is None or not low <= number <= high:
        raise UserError(f"{text!r} is not a whole number from {low} to {high}")
    return number
