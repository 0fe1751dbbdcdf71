"""A pack with categories of its own: their units, their numbers, and the cards with gaps."""

import re
from collections import Counter

from kats_and_dogs.core.text import plural, printable, shorten
from kats_and_dogs.dogs.deck.amounts import Amount, amount_of, decimal_marks
from kats_and_dogs.dogs.deck.cells import is_gap, to_name
from kats_and_dogs.dogs.deck.columns import Column
from kats_and_dogs.dogs.deck.headings import hints_at_low, usual_category, without_direction
from kats_and_dogs.dogs.deck.notes import Notes, quoted, some_of
from kats_and_dogs.dogs.deck.sheet import Sheet
from kats_and_dogs.dogs.engine.cards import LARGEST_VALUE, Category, Pack
from kats_and_dogs.dogs.engine.setup import MIN_CARDS

LONGEST_SPREAD = 200  # values kept to judge odds by, however big the pack

_MULTIPLE = re.compile(r"(?i) ?(k|m|b|bn|mn|thousand|[a-z]+illion)\b.*")


def own_pack(sheet: Sheet, columns: list[Column], line: int, notes: Notes) -> Pack:
    in_file = decimal_marks(a for c in sheet.columns if c.is_numbers for a in c.amounts)
    table = [_values(sheet, column, in_file, notes) for column in columns]
    categories = [_category(sheet, column, line, notes) for column in columns]
    rows = _whole_rows(sheet, columns, notes)
    if notes.faults:
        return Pack(())
    kept = [[values[row] for row in rows] for values in table]
    for index, values in enumerate(kept):
        power = _power(values)
        kept[index] = [value / 10.0**power for value in values] if power else values
        categories[index] = categories[index]._replace(spread=_spread(kept[index]), power=power)
    listed = [f"{c.name} ({'lower' if c.lower_wins else 'higher'} wins)" for c in categories]
    notes.mention(f"a pack with its own categories: {', '.join(listed)}")
    entries = map(sheet.entry, rows, zip(*kept, strict=True))
    return Pack(tuple(entries), tuple(categories))


def _category(sheet: Sheet, column: Column, line: int, notes: Notes) -> Category:
    name, is_low = without_direction(column.title)
    if is_low is None:  # Drool is low in any pack, unless the heading says otherwise
        is_low = bool((usual := usual_category(name)) and usual.lower_wins)
        if hints_at_low(name) and not is_low:
            notes.append(f"higher wins {quoted(name)}; if lower should, put (low) after it")
    if not name:
        notes.fault(line, f"column {column.number} needs a name before {quoted(column.title)}")
    name = to_name(name or "?", line, notes)
    prefix, suffix = _shared_unit(sheet, column, notes)
    return Category(name, is_low, (), True, printable(prefix), printable(suffix))


def _shared_unit(sheet: Sheet, column: Column, notes: Notes) -> tuple[str, str]:
    """What goes before and after its numbers. Nothing is converted, so they must all agree."""
    written = [amount for amount in column.amounts if amount.has_unit]
    if not written:
        return "", ""
    unit = Counter(amount.unit for amount in written).most_common(1)[0][0]
    spellings = Counter((a.prefix, a.suffix) for a in written if a.unit == unit)
    prefix, suffix = spellings.most_common(1)[0][0]
    bare = 0
    for name, cell in zip(sheet.names, column.cells, strict=True):
        amount = amount_of(cell)
        if not amount or amount.unit == unit or not amount.digits.strip("0.,"):
            continue
        if amount.has_unit or _MULTIPLE.fullmatch(suffix):  # 950 is not 950k
            problem = (
                f"{column.name} is {quoted(cell)}, but others are in {quoted(prefix + suffix)}"
            )
            notes.fault(name.number, f"{name.text}: {problem}; use one unit for the column")
        else:
            bare += 1
    if bare:
        which = f"{plural(bare, 'bare number')} under {quoted(column.name)}"
        notes.append(f"took {which} to be in {quoted(prefix + suffix)}")
    return prefix, suffix


def _values(sheet: Sheet, column: Column, in_file: set[str], notes: Notes) -> list[float]:
    """With 0 for a gap or a fault, neither of which reaches a card."""
    mark = _decimal_mark(sheet, column, in_file, notes)
    values: list[float] = []
    for name, cell in zip(sheet.names, column.cells, strict=True):
        try:
            values.append(0 if is_gap(cell) else _value(amount_of(cell), mark))
        except ValueError as error:
            notes.fault(name.number, f"{name.text}: {column.name} is {quoted(cell)} and {error}")
            values.append(0)
    return values


def _value(amount: Amount | None, decimal_mark: str | None) -> float:
    if not amount:
        raise ValueError("must be a number, or blank to leave the card out")
    return amount.value(decimal_mark)


def _decimal_mark(sheet: Sheet, column: Column, in_file: set[str], notes: Notes) -> str | None:
    """For numbers that read either way: as the column shows, or else as the whole file does."""
    doubtful = [amount for amount in column.amounts if amount.reads_either_way]
    shown = decimal_marks(column.amounts) or in_file
    if not doubtful or len(shown) > 1:
        return None
    if shown:
        (mark,) = shown
    elif len({amount.digits[-4] for amount in doubtful}) > 1:
        return None
    elif (
        doubtful[0].digits[-4] == "." or sheet.separator == "," or doubtful[0].prefix in ("£", "$")
    ):
        mark = "."  # where the decimal mark is a comma, spreadsheets put semicolons between cells
    else:
        return None
    if not decimal_marks(column.amounts) and (not shown or doubtful[0].digits[-4] != mark):
        example = doubtful[0]._replace(sign="")
        reading = f"{example.digits} under {quoted(column.name)} for {example.value(mark):g}"
        notes.append(f"took {reading}, and others like it in the same way")
    return mark


def _whole_rows(sheet: Sheet, columns: list[Column], notes: Notes) -> list[int]:
    rows, left_out = [], []
    for row, name in enumerate(sheet.names):
        if gap := next((column for column in columns if is_gap(column.cells[row])), None):
            left_out.append(f"{shorten(name.text, 20)} (no {shorten(gap.name, 14)})")
        else:
            rows.append(row)
    if left_out:
        gaps = f"{plural(len(left_out), 'card')} with a gap: {some_of(left_out)}"
        notes.append(f"left out {gaps}")
        if len(rows) < MIN_CARDS:
            problem = f"a game needs at least {MIN_CARDS} whole cards, and this has {len(rows)}"
            notes.fault(None, f"{problem}; fill in the {gaps}")
    return rows


def _power(values: list[float]) -> int:
    """The power of ten that brings them all within what a recording holds."""
    largest = max(map(abs, values))
    return 0 if largest < LARGEST_VALUE else len(str(int(largest))) - len(str(LARGEST_VALUE - 1))


def _spread(values: list[float]) -> tuple[float, ...]:
    ordered, count = sorted(values), min(len(values), LONGEST_SPREAD)
    return tuple(ordered[n * (len(values) - 1) // max(1, count - 1)] for n in range(count))
