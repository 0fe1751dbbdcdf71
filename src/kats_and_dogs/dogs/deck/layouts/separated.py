"""Columns with tabs, semicolons, bars or commas between them."""

import re
from itertools import zip_longest

from kats_and_dogs.dogs.deck.amounts import amount_of
from kats_and_dogs.dogs.deck.cells import Row, Table, is_gap, is_number, split, starts_like_number
from kats_and_dogs.dogs.deck.headings import NAME_WORDS, dog_category, plain_word
from kats_and_dogs.dogs.deck.notes import Line, Notes
from kats_and_dogs.dogs.deck.tidying import SEPARATORS, looks_like_title, took_named_title

TOP_ROWS = 5  # among which a heading is looked for, if no values show where the cards begin

_YEAR = re.compile(r"(1[5-9]|20)\d\d")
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
            return with_heading(rows, notes)._replace(separator=mark)
    return None


def with_heading(rows: list[Row], notes: Notes) -> Table:
    """The heading, if there is one, is above the first row with values, and so is any title."""
    counts = list(map(_value_count, rows))
    enough = max(1, min(2, max(counts, default=0)))
    for index, row in enumerate(rows[:TOP_ROWS]):
        below = next((rows[i] for i in range(index + 1, len(rows)) if counts[i] >= enough), None)
        if counts[index] and below and _heads(row, below):
            counts[index] = 0
        if counts[index] >= enough:
            break
    above = rows[: next((i for i, count in enumerate(counts) if count >= enough), TOP_ROWS)]
    worded = [
        row for row, count in zip(above, counts, strict=False) if _width(row) > 1 and not count
    ]
    heading = next(filter(_names_its_columns, above), None) or max(worded, key=_width, default=None)
    start = rows.index(heading) if heading else 0
    while not heading and start < len(above) and looks_like_title(rows[start].cells[0]):
        start += 1
    for row in rows[:start]:
        text = " ".join(filter(None, row.cells))
        if not took_named_title(text, notes):
            notes.took_title(Line(row.line, text))
    return Table(heading, rows[start + 1 :] if heading else rows[start:])


def _heads(row: Row, below: Row) -> bool:
    """`0-60 mph`, `100m` and `2024` are headings where they are unlike what is under them."""
    pairs = list(zip_longest(row.cells, below.cells, fillvalue=""))
    if _width(row) < 2 or any(cell and is_gap(cell) for cell in row.cells):
        return False
    return all(_is_unlike(cell, under) for cell, under in pairs if starts_like_number(cell))


def _is_unlike(cell: str, under: str) -> bool:
    top, value = amount_of(cell), amount_of(under)
    if top and not top.has_unit:
        return bool(_YEAR.fullmatch(cell)) and not _YEAR.fullmatch(under)
    if not value:
        return not starts_like_number(under)
    return not top or top.unit != value.unit


def _width(row: Row) -> int:
    return sum(map(bool, row.cells))


def _value_count(row: Row) -> int:
    return sum(map(starts_like_number, row.cells))


def _names_its_columns(row: Row) -> bool:
    is_known = any(
        plain_word(c) in NAME_WORDS or dog_category(c) is not None for c in row.cells[:20]
    )
    return is_known and _width(row) > 1 and not any(map(is_number, row.cells))
