"""Work out how a deck file is laid out, and cut it into a heading and rows."""

import re

from kats_and_dogs.dogs.deck.cells import Table
from kats_and_dogs.dogs.deck.layouts.labelled import labelled_table
from kats_and_dogs.dogs.deck.layouts.name_lists import name_rows
from kats_and_dogs.dogs.deck.layouts.records import record_table
from kats_and_dogs.dogs.deck.layouts.separated import separated_table
from kats_and_dogs.dogs.deck.layouts.spaced import spaced_table
from kats_and_dogs.dogs.deck.layouts.verbatim import verbatim_table
from kats_and_dogs.dogs.deck.notes import Line, Notes
from kats_and_dogs.dogs.deck.tidying import tidy


def table_of(raw_lines: list[Line], notes: Notes) -> Table:
    """The layouts are tried from the most particular to the least."""
    if table := record_table(raw_lines, notes) or verbatim_table(raw_lines, notes):
        return table
    if not (lines := tidy(raw_lines, notes)):
        return Table(None, [])
    (number, text), *others = lines
    if not others and "," in text and re.search(r"\d\s*;\s*[^\d\s]", text):  # Rex,4,71;Bob,3,29
        lines = [Line(number, card) for card in text.split(";") if card.strip()]
    for layout in (labelled_table, separated_table, spaced_table):
        if table := layout(lines, notes):
            return table
    return Table(None, name_rows(lines, notes))
