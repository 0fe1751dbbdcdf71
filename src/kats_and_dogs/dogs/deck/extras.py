"""A card's fact and picture, cut to what a card and a recording can hold."""

from textwrap import dedent

from kats_and_dogs.core.records import LONGEST_TEXT
from kats_and_dogs.core.text import printable, shorten, width
from kats_and_dogs.dogs.deck.cells import is_gap, one_line
from kats_and_dogs.dogs.deck.columns import ADDRESS, Column
from kats_and_dogs.dogs.deck.headings import FACT_WORDS, PICTURE_WORDS
from kats_and_dogs.dogs.deck.notes import Notes
from kats_and_dogs.dogs.deck.table import Table
from kats_and_dogs.dogs.engine.cards import PICTURE_COLUMNS, PICTURE_ROWS, Entry, Picture


def take_extras(table: Table, notes: Notes) -> tuple[Table, list[Entry]]:
    """The table without its columns of facts and pictures, and its cards without their values."""
    facts, pictures = _column(table, FACT_WORDS), _column(table, PICTURE_WORDS)
    if any(map(ADDRESS.fullmatch, pictures.filled)):
        notes.warn("A picture is drawn in text, so image files are left out.")
    cards = [
        Entry(name, (), _fact(fact, name, notes), _picture(picture, name, notes))
        for (_, name), fact, picture in zip(table.names, facts.cells, pictures.cells, strict=True)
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


def _picture(cell: str, name: str, notes: Notes) -> Picture:
    """No file or address that a deck names is ever opened."""
    if is_gap(cell) or ADDRESS.fullmatch(cell):
        return ()
    stripped = "\n".join(line.rstrip()[:200].expandtabs(4) for line in cell.splitlines())
    lines = dedent(stripped).strip("\n").split("\n")
    safe = [printable(line) for line in lines[:PICTURE_ROWS]]
    kept = [shorten(line[: 2 * PICTURE_COLUMNS], PICTURE_COLUMNS) for line in safe]
    if kept != safe or len(lines) > PICTURE_ROWS:
        notes.warn(f"The picture of {name} is cut to {PICTURE_ROWS} lines of {PICTURE_COLUMNS}.")
    return tuple(kept) if any(map(width, kept)) else ()
