"""The rows of a deck file, and each cell as a name or as a number."""

import csv
import re
from typing import NamedTuple

from kats_and_dogs.core.text import printable
from kats_and_dogs.dogs.deck.notes import DeckError, Line, Notes, quoted

LONGEST_NAME = 150
MOST_COLUMNS, MOST_CELLS = 200, 1_000_000
BLANKS = ("", "-", "?", "n/a", "N/A")
_GAPS = {*BLANKS, "--", "–", "—", "na", "n.a.", "#n/a", "nan", "null", "none", "unknown", "tbc"}

_NUMBER = re.compile(r"[-+−]?(\d[\d,.]{0,40}|\.\d{1,40})([eE][-+]?\d{1,3})?")
_FAILED_FORMULAS = {"#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!"}
_QUOTES = {'"': '"', "'": "'", "“": "”", "‘": "’"}


class Row(NamedTuple):
    line: int
    cells: list[str]


class Table(NamedTuple):
    heading: Row | None
    rows: list[Row]
    separator: str = ""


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


def is_gap(cell: str) -> bool:
    """Where a value should be. As a name, `Nan` is a name."""
    return cell.lower() in _GAPS or cell in _FAILED_FORMULAS


def starts_like_number(cell: str) -> bool:
    """True of `12 kg`, `£400` and `0-60` too."""
    return bool(re.match(r"\W*\d", cell))


def check_size(rows: int, columns: int, line: int) -> None:
    """Before short rows are padded out, which could take the square of the file's size."""
    if columns > MOST_COLUMNS:
        raise DeckError(line, f"a deck has at most {MOST_COLUMNS} columns; delete some")
    if rows * columns > MOST_CELLS:
        raise DeckError(None, f"a deck has at most {MOST_CELLS:,} cells; delete some rows")


def cell_of(value: object) -> str:
    """A value from a file that knows its numbers from its text."""
    if isinstance(value, float) and re.fullmatch(r"-?\d+\.\d{3}", repr(value)):
        return f"{value}0"  # so that its point cannot be taken for a thousands mark
    text = "" if value is None else str(value)
    return text if "\n" in text.strip() else text.strip()  # a picture needs its indents


def one_line(text: str) -> str:
    """Safe to show. It is cut first, far past any limit, since making it safe is not linear."""
    return printable(" ".join(text.split())[:1000]).strip()


def to_name(cell: str, line: int, notes: Notes) -> str:
    name = one_line(cell)
    if not name:
        notes.fault(line, "this card has no name")
    elif len(name) > LONGEST_NAME:
        notes.fault(line, f"{quoted(name)} is too long: a name has up to {LONGEST_NAME} letters")
    elif name.count("?") > cell.count("?"):
        notes.on(line, f"{quoted(name)} had control codes, which are shown as ?")
    return name[:LONGEST_NAME]
