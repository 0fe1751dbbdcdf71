"""The numbers in one column, and the unit that they share."""

import re
from collections import Counter
from collections.abc import Iterable

from kats_and_dogs.dogs.deck.cells import Amount, Line, amount_of, is_gap, is_number, near_miss
from kats_and_dogs.dogs.deck.columns import Column
from kats_and_dogs.dogs.deck.headings import UNIT_IN_BRACKETS
from kats_and_dogs.dogs.deck.notes import Notes, quoted
from kats_and_dogs.dogs.deck.table import Table
from kats_and_dogs.dogs.engine.cards import LARGEST_POWER, LARGEST_VALUE, Category

_MULTIPLE = re.compile(r"(?i) ?(k|m|b|bn|mn|thousand|[a-z]+illion)\b")


def dog_value(cell: str, category: Category, name: Line, notes: Notes) -> float | None:
    """A value in one of the usual four categories, or None to have it rolled."""
    amount, least, most = amount_of(cell), category.spread[0], category.spread[-1]
    if amount and amount.unit in ("", f"/{most}") and amount.value() in category.spread:
        return amount.value()
    if not is_gap(cell):
        allowed = f"{'' if cell.lstrip('-').isdecimal() else 'a whole number, '}{least}-{most}"
        shown = cell if is_number(cell) else quoted(cell)
        notes.fault(name.number, f"{name.text}: {category.name} is {shown} and must be {allowed}")
    return None


def own_values(table: Table, column: Column, notes: Notes) -> list[float]:
    """With 0 for a gap or a fault, neither of which reaches a card."""
    mark, (prefix, suffix) = _decimal_mark(table, column, notes), shared_unit(column)
    usual = Amount("", "1", "", prefix, suffix)
    values: list[float] = []
    for name, cell in zip(table.names, column.cells, strict=True):
        amount = amount_of(cell)
        values.append(value := amount.value(mark or ".") if amount else 0)
        if not amount and not is_gap(cell):
            why = f"which is {near_miss(cell) or 'not a number; write one, or leave it blank'}"
        elif abs(value) >= LARGEST_VALUE * 10.0**LARGEST_POWER:
            why = "which is too large"
        elif amount and amount.reads_either_way and not mark:
            whole, fraction = re.sub("[.,]", "", amount.digits), amount.digits.replace(",", ".")
            why = f"which could mean {whole} or {fraction}0; write it one of those ways"
        elif amount and value and not _is_in_unit(amount, usual, column):
            why = f"but others are in {quoted(prefix + suffix)}; use one unit for the column"
        else:
            continue
        notes.fault(name.number, f"{name.text}: {column.name} is {quoted(cell)}, {why}")
    is_scale = usual.unit in column.name or usual.unit.startswith("/")
    if 2 * sum(not amount.unit for amount in column.amounts) > len(column.amounts) and not is_scale:
        notes.warn(f"Only some cards give {column.name} in {usual.unit}, but all will show it.")
    return values


def shared_unit(column: Column) -> tuple[str, str]:
    """What is most often written before and after its numbers."""
    spellings = Counter((amount.prefix, amount.suffix) for amount in column.amounts if amount.unit)
    return max(spellings, key=lambda spelling: spellings[spelling], default=("", ""))


def _is_in_unit(amount: Amount, usual: Amount, column: Column) -> bool:
    """A bare number may be, but 950 is not 950k, 0.8 is not 0.8%, nor 5 under (kg) 5 g."""
    if amount.unit or not usual.unit:
        return amount.unit == usual.unit
    if in_heading := re.search(UNIT_IN_BRACKETS, column.name):
        return in_heading[1] == (usual.prefix + usual.suffix).strip()
    return not (_MULTIPLE.match(usual.suffix) or (usual.unit == "%" and abs(amount.value()) < 1))


def _decimal_mark(table: Table, column: Column, notes: Notes) -> str | None:
    """The mark by which to read numbers such as `1,200` and `1.200`, if there is any telling."""
    if not (doubtful := [amount for amount in column.amounts if amount.reads_either_way]):
        return None
    in_column = _marks_shown(column.amounts)
    in_file = in_column or _marks_shown(a for c in table.columns if c.is_numbers for a in c.amounts)
    marks = in_file or ({"."} if _is_point_likely(doubtful, column, table.separator) else set())
    if len(marks) != 1:
        return None
    (mark,), example = marks, doubtful[0]._replace(sign="")
    if not in_column and (not in_file or mark not in example.digits):
        reading = f"{example.digits} is read as {example.value(mark):g}"
        notes.warn(f"Check the numbers under {column.name}: {reading}.")
    return mark


def _marks_shown(amounts: Iterable[Amount]) -> set[str]:
    """`9.5` and `1,200,000` both show that the decimal mark is a point."""
    return {marks[0] for amount in amounts if len(marks := amount.marks) == 1}


def _is_point_likely(doubtful: list[Amount], column: Column, separator: str) -> bool:
    """Where the decimal mark is a comma, spreadsheets put semicolons between the columns."""
    written, first = {amount.digits[-4] for amount in doubtful}, doubtful[0]
    if "," in written:
        return written == {","} and (separator == "," or first.prefix in ("£", "$"))
    is_money = re.search("[€$£]|EUR|kr|zł", first.prefix + first.suffix + column.title)
    has_hundreds = any(a.digits.isdecimal() and len(a.digits) == 3 for a in column.amounts)
    is_continental = separator == ";" and 2 * len(doubtful) > len(column.amounts)
    return not (is_money or has_hundreds or is_continental)
