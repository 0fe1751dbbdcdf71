"""From columns to a pack: which category each one is, and whether each value is allowed."""

import re
from contextlib import suppress

from kats_and_dogs.dogs.deck.cells import BLANKS, is_number, to_name, to_number
from kats_and_dogs.dogs.deck.headings import dog_category, plain_word, without_direction
from kats_and_dogs.dogs.deck.notes import DeckError, Line, Notes, quoted
from kats_and_dogs.dogs.deck.sheet import Column, Sheet
from kats_and_dogs.dogs.engine.cards import CATEGORY_COUNTS, DOG_CATEGORIES, Category, Entry, Pack

LONGEST_SPREAD = 200  # values kept to judge odds by, however big the pack


def pack_of(sheet: Sheet, notes: Notes) -> Pack:
    if sheet.heading_line is None:
        return _unheaded_pack(sheet, notes)
    return _headed_pack(sheet, sheet.heading_line, notes)


def _unheaded_pack(sheet: Sheet, notes: Notes) -> Pack:
    for column in sheet.columns:
        if column.is_text:
            notes.append(f"left out column {column.number}, which is not numbers")
    columns = [column for column in sheet.columns if not column.is_text]
    if len(columns) > len(DOG_CATEGORIES):  # stray separators, rather than missing values
        columns = [column for column in columns if column.filled]
    _refuse_any_cell(sheet, columns[len(DOG_CATEGORIES) :], "more than four values")
    by_category = dict(zip(DOG_CATEGORIES, columns, strict=False))
    if by_category:
        order = ", ".join(category.name for category in by_category)
        notes.append(f"with no heading, took the values for {order}")
    return _dog_pack(sheet, by_category, notes)


def _headed_pack(sheet: Sheet, line: int, notes: Notes) -> Pack:
    _refuse_any_cell(sheet, [c for c in sheet.columns if not c.title], "a value with no heading")
    columns: dict[Category | str, Column] = {}
    for column in sheet.columns:
        usual = _usual_category(column.title)
        if usual or (column.filled and not column.is_text):
            first = columns.setdefault(usual or column.title.lower(), column)
            if first is not column:
                raise DeckError(line, f"the heading has {quoted(first.title)} twice")
        elif column.title:
            notes.append(f"left out the column {quoted(column.title)}, which is not numbers")
    by_category = {key: column for key, column in columns.items() if isinstance(key, Category)}
    if len(by_category) < len(columns):
        return _own_pack(sheet, list(columns.values()), line, notes)
    for category, column in by_category.items():
        if plain_word(column.title) != category.name.lower():
            notes.on(line, f"took {quoted(column.title)} for {category.name}")
    return _dog_pack(sheet, by_category, notes)


def _usual_category(title: str) -> Category | None:
    """One of the four, unless the heading turns it upside down."""
    number, (_, is_low) = dog_category(title), without_direction(title)
    usual = None if number is None else DOG_CATEGORIES[number]
    return usual if usual and is_low in (None, usual.lower_wins) else None


def _refuse_any_cell(sheet: Sheet, columns: list[Column], what: str) -> None:
    for row, name in enumerate(sheet.names):
        if any(column.cells[row] for column in columns):
            remedy = "name every column in a heading, and quote a name that has a comma"
            raise DeckError(name.number, f"{name.text} has {what}; {remedy}")


def _dog_pack(sheet: Sheet, columns: dict[Category, Column], notes: Notes) -> Pack:
    blank = [""] * len(sheet.names)
    cells = [columns[c].cells if c in columns else blank for c in DOG_CATEGORIES]
    entries = [
        Entry(name.text, tuple(map(_dog_value, row, DOG_CATEGORIES, [name] * len(row))))
        for name, *row in zip(sheet.names, *cells, strict=True)
    ]
    if columns and (missing := sum(entry.values.count(None) for entry in entries)):
        notes.append(f"missing values are rolled in each game: {missing} of them")
    return Pack(tuple(entries))


def _dog_value(cell: str, category: Category, name: Line) -> float | None:
    if cell in BLANKS:
        return None
    with suppress(ValueError):
        if (value := to_number(cell)) in category.spread:
            return value
    allowed = f"{category.spread[0]}-{category.spread[-1]}"
    allowed = allowed if cell.lstrip("-").isdecimal() else f"a whole number, {allowed}"
    shown = cell if is_number(cell) else quoted(cell)
    raise DeckError(name.number, f"{name.text}: {category.name} is {shown} and must be {allowed}")


def _own_pack(sheet: Sheet, columns: list[Column], line: int, notes: Notes) -> Pack:
    if len(columns) not in CATEGORY_COUNTS:
        raise DeckError(line, f"a pack has 2 to 6 categories, and this has {len(columns)}")
    _refuse_mixed_marks(sheet, columns)
    categories, table, listed = [], [], []
    for column in columns:
        title, is_low = without_direction(column.title)
        if is_low is None:  # Drool is low in any pack, unless the heading says otherwise
            is_low = bool((usual := _usual_category(title)) and usual.lower_wins)
        title = to_name(title, line, notes)
        cells = zip(column.cells, sheet.names, strict=True)
        table.append([_own_value(cell, title, name) for cell, name in cells])
        categories.append(Category(title, is_low, _spread(table[-1]), is_from_pack=True))
        listed.append(f"{title} ({'lower' if is_low else 'higher'} wins)")
    notes.append(f"a pack with its own categories: {', '.join(listed)}")
    entries = map(Entry, (name.text for name in sheet.names), zip(*table, strict=True))
    return Pack(tuple(entries), tuple(categories))


def _refuse_mixed_marks(sheet: Sheet, columns: list[Column]) -> None:
    """Where a comma is the decimal mark, `1.200` is probably twelve hundred."""
    cells = [pair for column in columns for pair in zip(sheet.names, column.cells, strict=True)]
    if any(re.fullmatch(r"-?\d+,\d{1,2}", cell) for _, cell in cells):
        for name, cell in cells:
            if re.fullmatch(r"-?[1-9]\d{0,2}\.\d{3}", cell):
                problem = f"{cell} could mean {cell.replace('.', '')} or a fraction"
                raise DeckError(name.number, f"{name.text}: {problem}; leave out thousands marks")


def _own_value(cell: str, category: str, name: Line) -> float:
    if cell in BLANKS:
        problem = "blank, and a pack with its own categories needs a number in every cell"
    else:
        try:
            return to_number(cell)
        except ValueError as error:
            problem = f"{quoted(cell)} and {error}"
    raise DeckError(name.number, f"{name.text}: {category} is {problem}")


def _spread(values: list[float]) -> tuple[float, ...]:
    ordered, count = sorted(values), min(len(values), LONGEST_SPREAD)
    return tuple(ordered[n * (len(values) - 1) // max(1, count - 1)] for n in range(count))
