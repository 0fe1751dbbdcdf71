"""From a file to its lines of text, whatever saved it."""

import codecs
import re
import stat
from pathlib import Path

from kats_and_dogs.core.errors import reason
from kats_and_dogs.dogs.deck.notes import DeckError, Line, Notes
from kats_and_dogs.dogs.deck.shelf import BUNDLED

LARGEST_DECK = 2**20
SAVE_AS_TEXT = "save it as .txt, .csv or .xlsx"

_MARKS = {  # UTF-32's first, because it begins like UTF-16's
    codecs.BOM_UTF32_LE: "UTF-32",
    codecs.BOM_UTF32_BE: "UTF-32",
    codecs.BOM_UTF16_LE: "UTF-16",
    codecs.BOM_UTF16_BE: "UTF-16",
}
_DOCUMENTS = {
    b"%PDF-": "a PDF",
    b"{\\rtf": "a rich text document",
    b"\xd0\xcf\x11\xe0": "an old Office file (.xls or .doc), or one with a password",
    b"\x89PNG": "an image",
    b"\xff\xd8\xff": "an image",
    b"\x1f\x8b": "a compressed file",
    b"<!DOCTYPE html": "a web page",
    b"<!doctype html": "a web page",
    b"<html": "a web page",
    b"<?xml": "XML",
}
# Only the first of a run of CRs looks for an LF, or each would search the rest of the run.
_LINE_END = re.compile("(?<!\r)\r+\n|[\n\r\x0c\x85\u2028\u2029]")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1a\x1c-\x1f]")


def read_bytes(path: Path) -> bytes:
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            kind = "a folder" if path.is_dir() else "not an ordinary file"
            raise DeckError(None, f"this is {kind}; a deck is a text file or a workbook")
        with path.open("rb") as file:
            data = file.read(LARGEST_DECK + 1)
    except FileNotFoundError:
        packs = ", ".join(BUNDLED)
        raise DeckError(None, f"no such file, and not one of the packs ({packs})") from None
    except OSError as error:
        raise DeckError(None, f"{reason(error)}; a deck must be a readable file") from None
    if len(data) > LARGEST_DECK:
        raise DeckError(None, "this is over 1 MB, the limit for a deck; delete some rows")
    return data


def lines_of(data: bytes, notes: Notes) -> list[Line]:
    text = _decode(data, notes).rstrip("\x1a")  # DOS's end-of-file mark
    if "\0" in text or len(_CONTROL.findall(text)) > 2 + len(text) // 20:
        raise DeckError(None, f"this is a binary file; {SAVE_AS_TEXT}")
    return [Line(*entry) for entry in enumerate(_LINE_END.split(text.replace("\ufeff", "")), 1)]


def _decode(data: bytes, notes: Notes) -> str:
    for start, kind in _DOCUMENTS.items():
        if data.startswith(start):
            raise DeckError(None, f"this is {kind}; {SAVE_AS_TEXT}")
    if wide := _wide_encoding(data):
        try:
            notes.mention(f"read as {wide}")
            return data.decode(wide)
        except UnicodeError:
            raise DeckError(None, f"this is binary, or damaged {wide}; {SAVE_AS_TEXT}") from None
    try:
        text = data.decode()
    except UnicodeError:
        notes.append("read as Windows-1252 where it is not UTF-8; check any accents")
        lines = data.removeprefix(codecs.BOM_UTF8).splitlines(keepends=True)
        return "".join(_decode_line(number, line) for number, line in enumerate(lines, 1))
    notes.mention("read as UTF-8")
    return text


def _wide_encoding(data: bytes) -> str | None:
    """By its byte-order mark, or else by a zero in every other byte of mostly Latin text."""
    if marked := next((name for mark, name in _MARKS.items() if data.startswith(mark)), None):
        return marked
    even, odd = data[::2].count(0), data[1::2].count(0)
    if max(even, odd) > len(data) // 4 and min(even, odd) <= len(data) // 40:
        return "UTF-16-LE" if odd > even else "UTF-16-BE"
    return None


def _decode_line(number: int, line: bytes) -> str:
    """Line by line, since a file that two programs have added to can hold both."""
    for encoding in ("utf-8", "cp1252"):
        try:
            return line.decode(encoding)
        except UnicodeError:
            continue
    raise DeckError(number, f"this is not UTF-8, UTF-16 or Windows-1252 text; {SAVE_AS_TEXT}")
