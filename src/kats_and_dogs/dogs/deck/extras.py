"""A card's fact and picture, cut to what a card and a recording can hold."""

import re
from pathlib import Path
from textwrap import dedent

from kats_and_dogs.core.errors import UserError
from kats_and_dogs.core.records import LONGEST_TEXT
from kats_and_dogs.core.text import printable, shorten, width
from kats_and_dogs.dogs.deck.cells import is_gap, one_line
from kats_and_dogs.dogs.deck.columns import ADDRESS, Column
from kats_and_dogs.dogs.deck.headings import FACT_WORDS, PICTURE_WORDS
from kats_and_dogs.dogs.deck.notes import Notes, quoted
from kats_and_dogs.dogs.deck.photos import take_photo, with_suffixes
from kats_and_dogs.dogs.deck.shelf import BUNDLED_PICTURE
from kats_and_dogs.dogs.deck.table import Table
from kats_and_dogs.dogs.engine.cards import PICTURE_COLUMNS, PICTURE_ROWS, Entry, Picture

# Any image is taken for a photo, so that one of the wrong kind gets a note that says so.
_IMAGE_FILE = re.compile(r"(?i)(?!https?://).{1,300}\.(png|jpe?g|gif|svg|webp|bmp|heic|tiff?|avif)")
_NOT_FETCHED = "No picture is fetched from an address. Save each photo beside the pack instead."


def take_extras(table: Table, folder: Path, notes: Notes) -> tuple[Table, list[Entry]]:
    """The table without its columns of facts and pictures, and its cards without their values."""
    facts, pictures = _column(table, FACT_WORDS), _column(table, PICTURE_WORDS)
    named = with_suffixes(pictures.cells, folder)
    cards = [
        Entry(name, (), _fact(fact, name, notes), _picture(picture, name, folder, notes))
        for (_, name), fact, picture in zip(table.names, facts.cells, named, strict=True)
    ]
    return table._replace(columns=[c for c in table.columns if c not in (facts, pictures)]), cards


def _column(table: Table, words: tuple[str, ...]) -> Column:
    found = (c for c in table.columns if c.plain_title in words and not c.is_numbers)
    return next(found, Column(0, "", [""] * len(table.names)))


def _fact(cell: str, name: str, notes: Notes) -> str:
    fact = "" if is_gap(cell) else one_line(cell)
    if len(fact) <= LONGEST_TEXT:
        return fact
    notes.warn(f"The fact about {name} is cut to {LONGEST_TEXT} letters.")
    return fact[: LONGEST_TEXT - 1] + "…"


def _picture(cell: str, name: str, folder: Path, notes: Notes) -> Picture:
    if is_gap(cell):
        return ()
    file = cell.strip().strip('"')  # Windows' "Copy as path" adds quotes
    if _IMAGE_FILE.fullmatch(file):
        try:
            return take_photo(file, folder)
        except UserError as error:
            notes.warn(f"The photo of {name}, {quoted(file)}, is left out: {error}.")
            return ()
    if ADDRESS.fullmatch(cell):
        if _NOT_FETCHED not in notes.warnings:
            notes.warn(_NOT_FETCHED)
        return ()
    return (cell,) if BUNDLED_PICTURE.fullmatch(cell) else _drawing(cell, name, notes)


def _drawing(cell: str, name: str, notes: Notes) -> Picture:
    stripped = "\n".join(line.rstrip()[:200].expandtabs(4) for line in cell.splitlines())
    lines = dedent(stripped).strip("\n").split("\n")
    safe = [printable(line) for line in lines[:PICTURE_ROWS]]
    kept = [shorten(line[: 2 * PICTURE_COLUMNS], PICTURE_COLUMNS) for line in safe]
    if kept != safe or len(lines) > PICTURE_ROWS:
        notes.warn(f"The picture of {name} is cut to {PICTURE_ROWS} lines of {PICTURE_COLUMNS}.")
    return tuple(kept) if any(map(width, kept)) else ()
