"""A table seen as columns: which one holds the names, and which are only numbering."""

from itertools import pairwise
from typing import NamedTuple

from kats_and_dogs.dogs.deck.cells import BLANKS, Row, Table, is_number, starts_like_number, to_name
from kats_and_dogs.dogs.deck.headings import NAME_WORDS, NUMBERING_WORDS, plain_word
from kats_and_dogs.dogs.deck.notes import DeckError, Line, Notes

SUMS = ("total", "totals", "sum", "average", "mean")
MOST_COLUMNS = 50


class Column(NamedTuple):
    number: int  # from 1
    title: str
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell not in BLANKS]

    @property
    def is_text(self) -> bool:
        return 2 * sum(map(starts_like_number, self.filled)) < len(self.filled)

    @property
    def counts_up(self) -> bool:
        numbers = [int(cell) for cell in self.filled if cell.isdecimal() and len(cell) < 9]
        return len(numbers) == len(self.filled) and all(b == a + 1 for a, b in pairwise(numbers))


class Sheet(NamedTuple):
    heading_line: int | None
    names: list[Line]  # each card's name, and the line it is on
    columns: list[Column]  # all the others, but for numbering


def sheet_of(table: Table, notes: Notes) -> Sheet:
    heading, rows = table.heading, _card_rows(table, notes)
    if not rows:
        return Sheet(None, [], [])
    widest = max([heading or rows[0], *rows], key=_filled_width)
    if (width := max(1, _filled_width(widest))) > MOST_COLUMNS:
        raise DeckError(widest.line, f"a deck has at most {MOST_COLUMNS} columns")
    columns = [
        Column(index + 1, _cell(heading, index), [_cell(row, index) for row in rows])
        for index in range(width)
    ]
    names = _name_column(columns, rows[0].line)
    pairs = zip(rows, names.cells, strict=True)
    return Sheet(
        heading.line if heading else None,
        [Line(row.line, to_name(cell, row.line, notes)) for row, cell in pairs],
        [column for column in columns if column is not names and not _is_numbering(column, names)],
    )


def _card_rows(table: Table, notes: Notes) -> list[Row]:
    """Without the heading repeated, the units under it, or the totals at the foot."""
    heading = table.heading
    rows = [row for row in table.rows if not heading or row.cells != heading.cells]
    if heading and rows and rows[0].cells[0] in BLANKS and not any(map(is_number, rows[0].cells)):
        notes.on(rows.pop(0).line, "skipped a row with no name and no values")
    if len(rows) > 1 and rows[-1].cells[0].lower() in SUMS and any(map(is_number, rows[-1].cells)):
        notes.on(rows.pop().line, "skipped a row of totals")
    return rows


def _filled_width(row: Row) -> int:
    return max((index + 1 for index, cell in enumerate(row.cells) if cell), default=0)


def _cell(row: Row | None, index: int) -> str:
    return row.cells[index] if row and index < len(row.cells) else ""


def _name_column(columns: list[Column], line: int) -> Column:
    """By its heading if possible, else the first that is words."""
    titled = [c for word in NAME_WORDS for c in columns if plain_word(c.title) == word and c.filled]
    likely = [c for c in titled if c.is_text] + titled + [c for c in columns if c.is_text]
    if not likely and len(columns) > 1:
        raise DeckError(line, "there is no column of names; head one with Name")
    return (likely or columns)[0]


def _is_numbering(column: Column, names: Column) -> bool:
    if column.title:
        return column.title.lower() in NUMBERING_WORDS
    return column.number == names.number - 1 == 1 and column.counts_up
