"""A spreadsheet's own CSV, whose pictures and long texts would not survive being tidied."""

import csv
from collections.abc import Iterator

from kats_and_dogs.dogs.deck.cells import Row, Table, cell_of
from kats_and_dogs.dogs.deck.headings import FACT_WORDS, PICTURE_WORDS, plain_word
from kats_and_dogs.dogs.deck.layouts.separated import with_heading
from kats_and_dogs.dogs.deck.notes import Line, Notes
from kats_and_dogs.dogs.deck.tidying import (
    has_late_comment,
    is_comment,
    skip_comment,
    took_named_title,
)


def verbatim_table(lines: list[Line], notes: Notes) -> Table | None:
    if not any(line.text.count('"') % 2 or has_late_comment(line.text) for line in lines):
        return None
    for separator in "\t;,":
        comments: list[Line] = []
        try:
            rows = list(_rows(lines, separator, comments))
        except csv.Error:
            continue
        if _needs_keeping(rows):
            for comment in comments:
                is_among_cards = comment.number > rows[0].line
                if is_among_cards or not took_named_title(comment.text, notes):
                    skip_comment(comment, notes, is_among_cards)
            return with_heading(rows, notes)._replace(separator=separator)
    return None


def _rows(lines: list[Line], separator: str, comments: list[Line]) -> Iterator[Row]:
    """A comment is only a comment between rows: within a cell it may be part of a drawing."""
    starts: list[int] = []  # the line that the row being read began on

    def texts() -> Iterator[str]:
        for line in lines:
            if not starts and is_comment(line.text):
                comments.append(line)
            else:
                starts.append(line.number)
                yield line.text + "\n"

    for cells in csv.reader(texts(), delimiter=separator, skipinitialspace=True, strict=True):
        if any(map(str.strip, cells)):
            yield Row(starts[0], list(map(cell_of, cells)))
        starts.clear()


def _needs_keeping(rows: list[Row]) -> bool:
    table = [row.cells for row in rows if len(row.cells) > 1]
    if len(table) < 2 or len({len(cells) for cells in table}) > 1:
        return False
    for column in zip(*table, strict=True):
        if any(cell.count("\n") > 1 for cell in column):
            return True
        is_shown = any(plain_word(cell) in FACT_WORDS + PICTURE_WORDS for cell in column[:5])
        if is_shown and any("\n" in cell or has_late_comment(cell) for cell in column):
            return True
    return False
