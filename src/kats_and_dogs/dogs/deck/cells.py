"""Rows of cells, which every kind of file is turned into, and the numbers written in them."""

import re
from functools import lru_cache
from typing import NamedTuple

from kats_and_dogs.core.text import printable
from kats_and_dogs.dogs.deck.notes import DeckError
from kats_and_dogs.dogs.engine.cards import LARGEST_VALUE

LARGEST_DECK, MOST_COLUMNS, MOST_CELLS = 2**20, 200, 1_000_000
LONGEST_NAME = 150
BLANKS = ("", "-", "?", "n/a", "N/A")
UNSAVED_FORMULA = "=?"  # stands for a workbook's formula that was saved without its result
NESTED = "[...]"  # stands for a list within a card of JSON or TOML

_GAPS = {*BLANKS, "--", "–", "—", "na", "n.a.", "#n/a", "nan", "null", "none", "unknown", "tbc"}
_FAILED_FORMULAS = {"#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!"}
_QUOTES = {'"': '"', "'": "'", "“": "”", "‘": "’"}
_PLAIN = str.maketrans("−－．，％０１２３４５６７８９", "--.,%0123456789")
_MONEY = "$£€¥¢₠-₿"
_AMOUNT = re.compile(
    rf"""(?P<sign>[-+]?) (?P<prefix>(?:[A-Z]{{0,3}}[{_MONEY}]\ ?)?) (?P<late_sign>-?)
    (?P<digits>\d{{1,3}}(?:[ '’]\d{{3}})+(?:[.,]\d+)? | \d[\d,.]* | \.\d+)
    (?P<exponent>(?:[eE][-+]?\d{{1,3}})?)
    (?P<suffix>(?:\ ?(?:[^\W\d_]|[%°'"{_MONEY}]) (?:[^\W\d_]|[ /°.·^]){{0,14}} [23]? | \ ?/\ ?\d+)?)
    """,
    re.VERBOSE,
)
# By decimal mark. India groups its digits in twos, but for the last three.
_WELL_FORMED = {
    ".": re.compile(r"(\d*|[1-9]\d{0,2}(,\d{3})+|[1-9]\d?(,\d\d)+,\d{3})(\.\d*)?"),
    ",": re.compile(r"(\d*|[1-9]\d{0,2}(\.\d{3})+)(,\d*)?"),
}
# Short symbols, bits against bytes, and milli against mega.
_CASE_MATTERS = re.compile(r"(?i)(?!k[gm]|cm|lb|ft|hp).{0,2}|[kmgt]i?b(ps|/s.*|s)?|m(wh|hz|pa|ev)")
_NEAR_MISSES = {
    r"\d{1,4}[-/.]\d\d?[-/.]\d{1,4}.*": "a date; write just the year",
    r"\d+(:\d\d)+([.,]\d+)?\D*": "a time; write it as a number of seconds or of minutes",
    r"\W*[\d.,]+\D{0,9}([-–—]| to )\D{0,3}[\d.,]+\D*": "a range; write one number",
    r"\W*[\d.,]*\d[^\d.,]\D*\d.*": "two numbers; write one, in one unit",
    r"[<>~≈≤≥]\W*\d.*|[\d.,]+\+.*": "not exact; write just the number",
    re.escape(NESTED): 'a list inside the card; give each value its own key, as in "speed": 4',
}


class Line(NamedTuple):
    number: int
    text: str


class Row(NamedTuple):
    line: int
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))

    @property
    def value_count(self) -> int:
        return sum(map(is_value, self.cells))

    def cell(self, index: int) -> str:
        return self.cells[index] if index < len(self.cells) else ""


class Amount(NamedTuple):
    """A number as people write one: with a unit, thousands marks and either decimal mark."""

    sign: str
    digits: str  # with their points and commas
    exponent: str
    prefix: str
    suffix: str

    @property
    def unit(self) -> str:
        """The same for `1 year` and `2 Years`, but not for `m` and `M`, or `Mbps` and `MBps`."""
        unit = (self.prefix + self.suffix).replace(" ", "").rstrip(".")
        return unit if _CASE_MATTERS.fullmatch(unit) else unit.lower().removesuffix("s")

    @property
    def marks(self) -> list[str]:
        """The decimal marks with which it is a well-formed number."""
        return [mark for mark, shape in _WELL_FORMED.items() if shape.fullmatch(self.digits)]

    @property
    def reads_either_way(self) -> bool:
        """`1,200` and `1.200` are each twelve hundred to some, and just over one to others."""
        return not self.exponent and not self.digits.isdecimal() and len(self.marks) == 2

    def value(self, decimal_mark: str = ".") -> float:
        """`decimal_mark` counts only where the number does not show its own."""
        mark = decimal_mark if self.reads_either_way else self.marks[0]
        mark = "," if self.exponent and "." not in self.digits and "," in self.marks else mark
        digits = self.digits.replace("," if mark == "." else ".", "").replace(",", ".")
        value = float(self.sign + digits + self.exponent)
        return int(value) if value.is_integer() and abs(value) < LARGEST_VALUE else value


@lru_cache(maxsize=4096)
def amount_of(cell: str) -> Amount | None:
    if len(cell) > 60 or not (found := _AMOUNT.fullmatch(" ".join(cell.split()).translate(_PLAIN))):
        return None
    sign, digits = found["late_sign"] or found["sign"], re.sub("[ '’]", "", found["digits"])
    amount = Amount(sign, digits, found["exponent"], found["prefix"], found["suffix"])
    return amount if amount.marks else None


def near_miss(cell: str) -> str:
    """What a cell holds instead of one number, and the remedy; empty if it is nothing known."""
    return next((why for form, why in _NEAR_MISSES.items() if re.fullmatch(form, cell[:60])), "")


def is_number(cell: str) -> bool:
    return bool((amount := amount_of(cell)) and not amount.unit)


def is_value(cell: str) -> bool:
    """Whether it is meant as a number, readable or not: `12 kg`, `£400`, `7-10` or `1:23`."""
    return cell == UNSAVED_FORMULA or bool(re.match(r"([A-Z]{1,3}[$£¥])?\W*\d", cell))


def is_gap(cell: str) -> bool:
    """Ask only where a value should be: as a name, `Nan` is a name."""
    return cell.lower() in _GAPS or cell in _FAILED_FORMULAS


def cell_of(value: object) -> str:
    """A value from a file that knows its numbers from its text."""
    if isinstance(value, float) and re.fullmatch(r"-?\d+\.\d{3}", repr(value)):
        return f"{value}0"  # so that its point cannot be taken for a thousands mark
    text = "" if value is None else str(value)
    return text if "\n" in text.strip() else text.strip()  # a picture needs its indents


def unquoted(text: str) -> str:
    bare = text.strip()
    is_quoted = len(bare) > 1 and _QUOTES.get(bare[0]) == bare[-1] and bare[0] not in bare[1:-1]
    return cell_of(bare[1:-1] if is_quoted else text)


def one_line(text: str) -> str:
    """Safe to show. It is cut first, far past any limit, since making it safe is not linear."""
    return printable(" ".join(text.split())[:1000]).strip()


def check_size(rows: int, columns: int) -> None:
    """Call it before short rows are padded out, which could take the square of the file's size."""
    if columns > MOST_COLUMNS or rows * columns > MOST_CELLS:
        limits = f"{MOST_COLUMNS} columns and {MOST_CELLS:,} cells"
        raise DeckError(None, f"a pack has at most {limits}; delete some")
