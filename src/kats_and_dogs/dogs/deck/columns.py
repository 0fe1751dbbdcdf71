"""From a heading and rows to a pack: which column is what, and whether each value is allowed."""

import re
from itertools import pairwise

from kats_and_dogs.dogs.deck import headings
from kats_and_dogs.dogs.deck.cells import (
    BLANKS,
    Row,
    is_number,
    starts_like_number,
    to_name,
    to_number,
)
from kats_and_dogs.dogs.deck.layouts import Table
from kats_and_dogs.dogs.deck.notes import DeckError, Notes, quoted
from kats_and_dogs.dogs.engine.cards import CATEGORY_COUNTS, DOG_CATEGORIES, Category, Entry, Pack

SUMS = ("total", "totals", "sum", "average", "mean")
MOST_COLUMNS = 50
LONGEST_SPREAD = 200  # values kept to judge odds by, however big the pack


def pack_of(table: Table, notes: Notes) -> Pack:
    heading = table.heading
    rows = [row for row in table.rows if not heading or row.cells != heading.cells]
    if heading and rows and rows[0].cells[0] in BLANKS and not any(map(is_number, rows[0].cells)):
        notes.on(rows.pop(0).line, "skipped a row with no name and no values")
    if len(rows) > 1 and rows[-1].cells[0].lower() in SUMS and any(map(is_number, rows[-1].cells)):
        notes.on(rows.pop().line, "skipped a row of totals")
    if not rows:
        return Pack(())
    sheet = Sheet(heading, rows, notes)
    return sheet.headed_pack(heading) if heading else sheet.unheaded_pack()


def _filled_width(row: Row) -> int:
    return max((index + 1 for index, cell in enumerate(row.cells) if cell), default=0)


class Sheet:
    def __init__(self, heading: Row | None, rows: list[Row], notes: Notes) -> None:
        widest = max([heading or rows[0], *rows], key=_filled_width)
        width = max(1, _filled_width(widest))
        if width > MOST_COLUMNS:
            raise DeckError(widest.line, f"a deck has at most {MOST_COLUMNS} columns")
        self._rows = [Row(row.line, [*row.cells, *[""] * width][:width]) for row in rows]
        self._notes = notes
        self._titles = [*(heading.cells if heading else []), *[""] * width][:width]
        self._name_column = self._find_names(width)
        self._names = [to_name(row.cells[self._name_column], row.line, notes) for row in self._rows]
        self._others = [
            column
            for column in range(width)
            if column != self._name_column and not self._is_numbering(column)
        ]

    def _cells(self, column: int) -> list[str]:
        return [row.cells[column] for row in self._rows if row.cells[column] not in BLANKS]

    def _is_text(self, column: int) -> bool:
        cells = self._cells(column)
        return 2 * sum(map(starts_like_number, cells)) < len(cells)

    def _find_names(self, width: int) -> int:
        words = list(map(headings.plain_word, self._titles))
        titled = [words.index(word) for word in headings.NAME_WORDS if word in words]
        worded = [column for column in range(width) if self._is_text(column)]
        likely = [c for c in titled if c in worded] + [c for c in titled if self._cells(c)] + worded
        if not likely and width > 1:
            raise DeckError(self._rows[0].line, "there is no column of names; head one with Name")
        return likely[0] if likely else 0

    def _is_numbering(self, column: int) -> bool:
        title, cells = self._titles[column].lower(), self._cells(column)
        if title or column > self._name_column:
            return title in headings.NUMBERING_WORDS
        numbers = [int(cell) for cell in cells if cell.isdecimal() and len(cell) < 9]
        is_lone = len(self._titles) - 1 != len(DOG_CATEGORIES) or self._name_column == 1
        return (
            is_lone and len(numbers) == len(cells) and all(b == a + 1 for a, b in pairwise(numbers))
        )

    def unheaded_pack(self) -> Pack:
        columns = [column for column in self._others if not self._is_text(column)]
        if len(columns) > len(DOG_CATEGORIES):
            columns = [column for column in columns if self._cells(column)]
        for column in sorted(set(self._others) - set(columns)):
            if self._cells(column):
                self._notes.append(f"left out column {column + 1}, which is not numbers")
        self._refuse_cells_in(columns[len(DOG_CATEGORIES) :], "more than four values")
        if columns:
            order = ", ".join(category.name for category in DOG_CATEGORIES[: len(columns)])
            self._notes.append(f"with no heading, took the values for {order}")
        return self._dog_pack(dict(enumerate(columns)))

    def headed_pack(self, heading: Row) -> Pack:
        self._refuse_cells_in(
            [c for c in self._others if not self._titles[c]], "a value with no heading"
        )
        columns = []
        for column in self._others:
            title = self._titles[column]
            if headings.dog_category(title) is not None or (
                self._cells(column) and not self._is_text(column)
            ):
                columns.append(column)
            elif title:
                self._notes.append(f"left out the column {quoted(title)}, which is not numbers")
        titles = [self._titles[column] for column in columns]
        usual = list(map(_usual_category, titles))
        meanings = [t.lower() if n is None else n for t, n in zip(titles, usual, strict=True)]
        if twice := next(
            (t for t, m in zip(titles, meanings, strict=True) if meanings.count(m) > 1), None
        ):
            raise DeckError(heading.line, f"the heading has {quoted(twice)} twice")
        if None not in usual:
            for title, number in zip(titles, usual, strict=True):
                if headings.plain_word(title) != (name := DOG_CATEGORIES[number or 0].name).lower():
                    self._notes.on(heading.line, f"took {quoted(title)} for {name}")
            return self._dog_pack({n or 0: c for n, c in zip(usual, columns, strict=True)})
        if len(columns) not in CATEGORY_COUNTS:
            raise DeckError(
                heading.line, f"a pack has 2 to 6 categories, and this has {len(columns)}"
            )
        return self._own_pack(heading, columns)

    def _refuse_cells_in(self, columns: list[int], what: str) -> None:
        for row, name in zip(self._rows, self._names, strict=True):
            if any(row.cells[column] for column in columns):
                remedy = "name every column in a heading, and quote a name that has a comma"
                raise DeckError(row.line, f"{name} has {what}; {remedy}")

    def _dog_pack(self, columns: dict[int, int]) -> Pack:
        """`columns` gives the column, if any, of each of the four categories."""
        entries = []
        for row, name in zip(self._rows, self._names, strict=True):
            cells = [
                row.cells[columns[n]] if n in columns else "" for n in range(len(DOG_CATEGORIES))
            ]
            pairs = zip(cells, DOG_CATEGORIES, strict=True)
            entries.append(Entry(name, tuple(_dog_value(*pair, name, row.line) for pair in pairs)))
        if columns and (missing := sum(entry.values.count(None) for entry in entries)):
            self._notes.append(f"missing values are rolled in each game: {missing} of them")
        return Pack(tuple(entries))

    def _refuse_mixed_marks(self, columns: list[int]) -> None:
        """Where a comma is the decimal mark, `1.200` is probably twelve hundred."""
        cells = [(row.line, row.cells[column]) for row in self._rows for column in columns]
        if any(re.fullmatch(r"-?\d+,\d{1,2}", cell) for _, cell in cells):
            for line, cell in cells:
                if re.fullmatch(r"-?[1-9]\d{0,2}\.\d{3}", cell):
                    readings = f"{cell.replace('.', '')} or a fraction"
                    raise DeckError(
                        line, f"{cell} could mean {readings}; leave out thousands marks"
                    )

    def _own_pack(self, heading: Row, columns: list[int]) -> Pack:
        self._refuse_mixed_marks(columns)
        categories, table = [], []
        for column in columns:
            title, is_low = headings.without_direction(self._titles[column])
            usual = headings.dog_category(title)
            if is_low is None:
                is_low = usual is not None and DOG_CATEGORIES[usual].lower_wins
            title = to_name(title, heading.line, self._notes)
            pairs = zip(self._rows, self._names, strict=True)
            table.append(
                [_own_value(row.cells[column], title, name, row.line) for row, name in pairs]
            )
            categories.append(Category(title, is_low, _spread(table[-1]), is_from_pack=True))
        listed = ", ".join(
            f"{c.name} ({'lower' if c.lower_wins else 'higher'} wins)" for c in categories
        )
        self._notes.append(f"a pack with its own categories: {listed}")
        entries = map(Entry, self._names, zip(*table, strict=True))
        return Pack(tuple(entries), tuple(categories))


def _usual_category(title: str) -> int | None:
    """One of the four, unless the heading turns it upside down."""
    number, (_, is_low) = headings.dog_category(title), headings.without_direction(title)
    return (
        number
        if number is not None and is_low in (None, DOG_CATEGORIES[number].lower_wins)
        else None
    )


def _dog_value(cell: str, category: Category, name: str, line: int) -> float | None:
    if cell in BLANKS:
        return None
    try:
        if (value := to_number(cell)) in category.spread:
            return value
    except ValueError:
        pass
    allowed = f"{category.spread[0]}-{category.spread[-1]}"
    allowed = allowed if cell.lstrip("-").isdecimal() else f"a whole number, {allowed}"
    shown = cell if is_number(cell) else quoted(cell)
    raise DeckError(line, f"{name}: {category.name} is {shown} and must be {allowed}")


def _own_value(cell: str, category: str, name: str, line: int) -> float:
    if cell in BLANKS:
        why = "a pack with its own categories needs a number in every cell"
        raise DeckError(line, f"{name}: {category} is blank, and {why}")
    try:
        return to_number(cell)
    except ValueError as problem:
        raise DeckError(line, f"{name}: {category} is {quoted(cell)} and {problem}") from None


def _spread(values: list[float]) -> tuple[float, ...]:
    ordered, count = sorted(values), min(len(values), LONGEST_SPREAD)
    return tuple(ordered[n * (len(values) - 1) // max(1, count - 1)] for n in range(count))
