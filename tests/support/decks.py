"""Decks written on the spot."""

from io import BytesIO
from pathlib import Path

from kats_and_dogs.dogs.deck.reader import read_deck


def written(content, name="deck.txt"):
    Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
    return Path(name)


def read(content, *categories):
    return read_deck(written(content), categories)


def cards(pack):
    return [(entry.name, entry.values) for entry in pack.entries]


def names(pack):
    return [category.name for category in pack.categories]


def workbook(formats=(), **sheets):
    """`formats` are the number formats of the columns."""
    from openpyxl import Workbook

    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
        for column, style in zip(sheet.columns, formats, strict=False):
            for cell in column:
                cell.number_format = style
    book.save(data := BytesIO())
    return data.getvalue()
