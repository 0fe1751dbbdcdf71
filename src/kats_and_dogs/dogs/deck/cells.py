"""The rows of a deck file, and each cell as a name or as a number."""

import csv
import re
from typing import NamedTuple

from kats_and_dogs.core.text import printable
from kats_and_dogs.dogs.deck.notes import DeckError, Line, Notes, quoted

LONGEST_NAME = 150
LARGEST_VALUE = 10**15
BLANKS = ("", "-", "?", "n/a", "N/A")

_NUMBER = re.compile(r"[-+−]?(\d[\d,.]{0,40}|\.\d{1,40})([eE][-+]?\d{1,3})?")
_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?")
_QUOTES = {'"': '"', "'": "'", "“": "”", "‘": "’"}


class Row(NamedTuple):
    line: int
    cells: list[str]


class Table(NamedTuple):
    heading: Row | None
    rows: list[Row]


def split(line: Line, separator: str) -> Row:
    try:
        cells = next(csv.reader([line.text], delimiter=separator, skipinitialspace=True), [])
    except csv.Error:
        raise DeckError(line.number, "this line is too long to be a card") from None
    return Row(line.number, [unquoted(cell) for cell in cells or [""]])


def unquoted(text: str) -> str:
    text = text.strip()
    is_quoted = len(text) > 1 and _QUOTES.get(text[0]) == text[-1] and text[0] not in text[1:-1]
    return text[1:-1].strip() if is_quoted else text


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def starts_like_number(cell: str) -> bool:
    """True of `12 kg` and `£400` too, which must be refused and not taken for names."""
    return bool(re.match(r"\W*\d", cell))


def to_number(cell: str) -> float:
    """Raises `ValueError` with words to follow the cell in a message."""
    text = cell.replace("−", "-")
    if _THOUSANDS.fullmatch(text):
        if text.count(",") == 1 and "." not in text:
            readings = f"{text.replace(',', '')} or {text.replace(',', '.')}"
            raise ValueError(f"could mean {readings}; write it one of those ways")
        text = text.replace(",", "")
    try:
        value = float(text.replace(",", ".") if is_number(cell) else "")
    except ValueError:
        raise ValueError("must be a number") from None
    if abs(value) >= LARGEST_VALUE:
        raise ValueError("must have at most 15 digits")
    return int(value) if value.is_integer() else value


def to_name(cell: str, line: int, notes: Notes) -> str:
    spaced = " ".join(cell.split())
    name = printable(spaced).strip()
    if not name:
        raise DeckError(line, "this card has no name")
    if len(name) > LONGEST_NAME:
        raise DeckError(
            line, f"{quoted(name)} is too long: a name has up to {LONGEST_NAME} letters"
        )
    if name.count("?") > spaced.count("?"):
        notes.on(line, f"{quoted(name)} had control codes, which are shown as ?")
    return name
