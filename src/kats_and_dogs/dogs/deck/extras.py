"""A card's fact and picture, cut to what a card and a recording can hold."""

from textwrap import dedent

from kats_and_dogs.core.saves.shapes import LONGEST_TEXT
from kats_and_dogs.core.text import plural, printable, shorten, width
from kats_and_dogs.dogs.deck.cells import is_gap, one_line
from kats_and_dogs.dogs.deck.naming import is_address
from kats_and_dogs.dogs.deck.notes import Line, Notes
from kats_and_dogs.dogs.engine.cards import Picture

PICTURE_ROWS, PICTURE_COLUMNS = 7, 24


def to_fact(cell: str, name: Line, notes: Notes) -> str:
    fact = "" if is_gap(cell) else one_line(cell)
    if len(fact) <= LONGEST_TEXT:
        return fact
    notes.on(name.number, f"cut the fact about {name.text} to {LONGEST_TEXT} letters")
    return fact[: LONGEST_TEXT - 1] + "…"


def to_pictures(cells: list[str], names: list[Line], notes: Notes) -> list[Picture]:
    """No file or address that a deck names is ever opened."""
    drawings = ["" if is_gap(cell) or is_address(cell) else cell for cell in cells]
    if count := sum(is_address(cell) for cell in cells if cell):
        notes.append(f"left out {plural(count, 'image file')}: a picture is drawn in text")
    pairs = zip(drawings, names, strict=True)
    return [_picture(drawing, name, notes) if drawing else () for drawing, name in pairs]


def _picture(drawing: str, name: Line, notes: Notes) -> Picture:
    stripped = "\n".join(line.rstrip()[:200].expandtabs(4) for line in drawing.splitlines())
    lines = dedent(stripped).strip("\n").split("\n")
    safe = [printable(line) for line in lines[:PICTURE_ROWS]]
    kept = [shorten(line[: 2 * PICTURE_COLUMNS], PICTURE_COLUMNS) for line in safe]
    if kept != safe or len(lines) > PICTURE_ROWS:
        size = f"{PICTURE_ROWS} lines of {PICTURE_COLUMNS}"
        notes.on(name.number, f"cut the picture of {name.text} to {size}")
    return tuple(kept) if any(map(width, kept)) else ()
