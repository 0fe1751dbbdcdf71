"""A pack with the four usual categories, whose missing values are left to the dice."""

from collections.abc import Sequence
from contextlib import suppress

from kats_and_dogs.dogs.deck.amounts import amount_of
from kats_and_dogs.dogs.deck.cells import is_gap, is_number
from kats_and_dogs.dogs.deck.choosing import chosen
from kats_and_dogs.dogs.deck.columns import Column
from kats_and_dogs.dogs.deck.notes import Line, Notes, quoted
from kats_and_dogs.dogs.deck.sheet import Sheet
from kats_and_dogs.dogs.engine.cards import DOG_CATEGORIES, Category, Pack

DOG_NAMES = tuple(category.name for category in DOG_CATEGORIES)


def dog_pack(
    sheet: Sheet, columns: dict[Category, Column], wanted: Sequence[str], notes: Notes
) -> Pack:
    places = chosen(wanted, DOG_NAMES, notes) if wanted else range(len(DOG_CATEGORIES))
    categories = tuple(DOG_CATEGORIES[place] for place in places)
    blank = [""] * len(sheet.names)
    table = [(c, columns[c].cells if c in columns else blank) for c in categories]
    entries = [
        sheet.entry(row, tuple(_value(cells[row], c, name, notes) for c, cells in table))
        for row, name in enumerate(sheet.names)
    ]
    if columns and (missing := sum(entry.values.count(None) for entry in entries)):
        notes.append(f"missing values are rolled in each game: {missing} of them")
    return Pack(tuple(entries), categories)


def _value(cell: str, category: Category, name: Line, notes: Notes) -> float | None:
    if is_gap(cell):
        return None
    amount = amount_of(cell)
    if amount and amount.unit in ("", f"/{category.spread[-1]}"):
        with suppress(ValueError):
            if (value := amount.value(None if "," in cell else ".")) in category.spread:
                return value
    allowed = f"{category.spread[0]}-{category.spread[-1]}"
    allowed = allowed if cell.lstrip("-").isdecimal() else f"a whole number, {allowed}"
    shown = cell if is_number(cell) else quoted(cell)
    notes.fault(name.number, f"{name.text}: {category.name} is {shown} and must be {allowed}")
    return None
