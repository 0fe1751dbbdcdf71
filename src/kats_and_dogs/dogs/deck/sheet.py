"""A table seen as columns: the names, the facts and pictures, and the rest."""

from typing import NamedTuple

from kats_and_dogs.dogs.deck.amounts import amount_of
from kats_and_dogs.dogs.deck.cells import BLANKS, Row, Table, check_size, to_name
from kats_and_dogs.dogs.deck.columns import Column
from kats_and_dogs.dogs.deck.extras import to_fact, to_pictures
from kats_and_dogs.dogs.deck.headings import (
    FACT_WORDS,
    LONGEST_HEADING,
    NO_CARDS,
    PICTURE_WORDS,
    plain_word,
)
from kats_and_dogs.dogs.deck.naming import name_column
from kats_and_dogs.dogs.deck.notes import DeckError, Line, Notes
from kats_and_dogs.dogs.engine.cards import Entry, Picture

SUMS = ("total", "totals", "grand total", "sum", "average", "mean")


class Sheet(NamedTuple):
    heading_line: int | None
    names: list[Line]  # each card's name, and the line it is on
    facts: list[str]
    pictures: list[Picture]
    columns: list[Column]  # all the others, but for numbering that has no heading
    names_at: int = 1  # the number of their column
    separator: str = ""

    def entry(self, row: int, values: tuple[float | None, ...]) -> Entry:
        return Entry(self.names[row].text, values, self.facts[row], self.pictures[row])


def sheet_of(table: Table, notes: Notes) -> Sheet:
    heading, rows = table.heading, _card_rows(table, notes)
    if heading and not rows and not notes.faults:
        raise DeckError(heading.line, NO_CARDS)
    if not rows:
        return Sheet(None, [], [], [], [])
    widest = max([heading or rows[0], *rows], key=_filled_width)
    check_size(len(rows), width := max(1, _filled_width(widest)), widest.line)
    columns = [
        Column(index + 1, _title(heading, index), [_cell(row, index) for row in rows])
        for index in range(width)
    ]
    named = name_column(columns, rows[0].line, notes)
    pairs = zip(rows, named.cells, strict=True)
    names = [Line(row.line, to_name(cell, row.line, notes)) for row, cell in pairs]
    others = [c for c in columns if c is not named and not _is_bare_numbering(c, named)]
    facts, pictures = (_take(others, words, len(rows)) for words in (FACT_WORDS, PICTURE_WORDS))
    return Sheet(
        heading.line if heading else None,
        names,
        [to_fact(cell, name, notes) for cell, name in zip(facts, names, strict=True)],
        to_pictures(pictures, names, notes),
        others,
        named.number,
        table.separator,
    )


def _card_rows(table: Table, notes: Notes) -> list[Row]:
    """Without the heading repeated, the units under it, or the totals at the foot."""
    heading = table.heading
    rows = [row for row in table.rows if not heading or row.cells != heading.cells]
    if heading and rows and rows[0].cells[0] in BLANKS and not any(map(amount_of, rows[0].cells)):
        notes.on(rows.pop(0).line, "skipped a row with no name and no values")
    if len(rows) > 1 and _is_totals(rows[-1]):
        notes.on(rows.pop().line, "skipped a row of totals")
    return rows


def _is_totals(row: Row) -> bool:
    label = next(filter(None, row.cells), "").lower().rstrip(":")
    return label in SUMS and any(map(amount_of, row.cells))


def _filled_width(row: Row) -> int:
    return max((index + 1 for index, cell in enumerate(row.cells) if cell), default=0)


def _cell(row: Row | None, index: int) -> str:
    return row.cells[index] if row and index < len(row.cells) else ""


def _title(heading: Row | None, index: int) -> str:
    return " ".join(_cell(heading, index).split())[:LONGEST_HEADING]


def _is_bare_numbering(column: Column, names: Column) -> bool:
    return not column.title and column.number == 1 < names.number and column.counts_up


def _take(columns: list[Column], words: tuple[str, ...], rows: int) -> list[str]:
    """Remove the column of text with such a heading, and return its cells."""
    for column in columns:
        if plain_word(column.title) in words and not column.is_numbers:
            columns.remove(column)
            return column.cells
    return [""] * rows
