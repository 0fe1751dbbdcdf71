"""Columns with tabs, semicolons, bars or commas between them."""

import re

from kats_and_dogs.dogs.deck.cells import Row, Table, is_number, split, starts_like_number
from kats_and_dogs.dogs.deck.headings import NAME_WORDS, dog_category, plain_word
from kats_and_dogs.dogs.deck.notes import Line, Notes
from kats_and_dogs.dogs.deck.tidying import SEPARATORS, looks_like_title

TOP_ROWS = 5  # among which a heading is looked for, if no values show where the cards begin

_NAME_COLON = re.compile(r"^([^,;|\t:]+):(?= *\d+ *[,;|\t])")


def separated_table(lines: list[Line], notes: Notes) -> Table | None:
    used = [mark for mark in SEPARATORS if any(mark in line.text.strip(mark) for line in lines)]
    spread = {mark: sum(mark in line.text for line in lines) for mark in used}
    likely = [mark for mark in used if 2 * spread[mark] > max(spread.values())]
    for mark in likely if len(lines) > 1 else ():
        rows = [split(Line(n, _NAME_COLON.sub(rf"\1{mark}", text)), mark) for n, text in lines]
        counts = list(map(_value_count, rows))
        has_values = max(counts) > 1 or 2 * sum(counts) > len(rows)
        if has_values or any(map(_names_its_columns, rows[:TOP_ROWS])):
            return with_heading(rows, notes)
    return None


def with_heading(rows: list[Row], notes: Notes) -> Table:
    """The heading, if there is one, is above the first row with values, and so is any title."""
    counts = list(map(_value_count, rows))
    enough = max(1, min(2, max(counts)))
    above = rows[: next((i for i, count in enumerate(counts) if count >= enough), TOP_ROWS)]
    worded = [row for row in above if _width(row) > 1 and not _value_count(row)]
    heading = next(filter(_names_its_columns, above), None) or max(worded, key=_width, default=None)
    start = rows.index(heading) if heading else 0
    while not heading and start < len(above) and looks_like_title(rows[start].cells[0]):
        start += 1
    for row in rows[:start]:
        notes.skipped(Line(row.line, " ".join(filter(None, row.cells))), "a title")
    return Table(heading, rows[start + 1 :] if heading else rows[start:])


def _width(row: Row) -> int:
    return sum(map(bool, row.cells))


def _value_count(row: Row) -> int:
    return sum(map(starts_like_number, row.cells))


def _names_its_columns(row: Row) -> bool:
    is_known = any(
        plain_word(c) in NAME_WORDS or dog_category(c) is not None for c in row.cells[:20]
    )
    return is_known and _width(row) > 1 and not any(map(is_number, row.cells))
