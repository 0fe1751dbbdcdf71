"""Read a deck file as people really write one. docs/decks.md lists what is understood.

bytes -> lines (decoding) -> rows (layouts, or workbook) -> sheet -> pack
"""

from collections.abc import Sequence
from math import inf
from pathlib import Path
from typing import NamedTuple

from kats_and_dogs.core.errors import UserError
from kats_and_dogs.core.text import plural, printable
from kats_and_dogs.dogs.deck.cells import LONGEST_NAME, one_line
from kats_and_dogs.dogs.deck.decoding import lines_of, read_bytes
from kats_and_dogs.dogs.deck.gallery import illustrated
from kats_and_dogs.dogs.deck.layouts import table_of
from kats_and_dogs.dogs.deck.notes import DeckError, Notes
from kats_and_dogs.dogs.deck.packs import pack_of
from kats_and_dogs.dogs.deck.sheet import sheet_of
from kats_and_dogs.dogs.deck.workbook import ZIP_MARK, workbook_table
from kats_and_dogs.dogs.engine.cards import Pack
from kats_and_dogs.dogs.engine.setup import MIN_CARDS

MOST_NOTES = 40


class Deck(NamedTuple):
    path: Path
    pack: Pack
    notes: list[str]  # how the file was read
    warnings: list[str]  # those of the notes that tell of something assumed or skipped
    offered: list[str]  # every column that could be a category, if the pack has its own


class Unreadable(UserError):
    def __init__(self, name: str, notes: Notes) -> None:
        faults = sorted(dict.fromkeys(notes.faults), key=lambda fault: fault.line or inf)
        said = [f"{notes.place} {line}: {problem}" if line else problem for line, problem in faults]
        self.name, self.faults = printable(name), _at_most(said, "more fault")
        first, *others = self.faults
        opening = f"{name}, {first}" if faults[0].line else f"{name}: {first}"
        super().__init__(printable(". ".join([opening, *(o[0].upper() + o[1:] for o in others)])))


def read_deck(path: Path, categories: Sequence[str] = ()) -> Deck:
    notes = Notes()
    try:
        pack = _pack_of(read_bytes(path), categories, notes)
    except DeckError as error:
        notes.fault(*error.fault)
    if notes.faults:
        raise Unreadable(str(path), notes)
    # Notes on single lines go last, since there may be too many to show.
    notes.sort(key=lambda note: note.startswith(f"{notes.place} "))
    warnings = [note for note in notes if note not in notes.routine]
    pack = illustrated(pack._replace(title=one_line(notes.title)[:LONGEST_NAME]))
    return Deck(
        path, pack, _at_most(notes, "more note"), _at_most(warnings, "more note"), notes.offered
    )


def _pack_of(data: bytes, categories: Sequence[str], notes: Notes) -> Pack:
    if data.startswith(ZIP_MARK):
        table = workbook_table(data, notes)
    else:
        table = table_of(lines_of(data, notes), notes)
    sheet = sheet_of(table, notes)
    if (count := len(sheet.names)) < MIN_CARDS and (count or not notes.faults):
        notes.fault(None, f"it has {plural(count, 'card')}, and a game needs at least {MIN_CARDS}")
    pack = pack_of(sheet, categories, notes)
    spellings: dict[str, list[str]] = {}
    for entry in pack.entries:
        spellings.setdefault(entry.name.casefold(), []).append(entry.name)
    notes += [
        f"{names[0]} is repeated: there are {len(names)} cards with that name"
        for names in spellings.values()
        if len(names) > 1
    ]
    return pack


def _at_most(remarks: Sequence[str], noun: str) -> list[str]:
    more = [f"and {plural(len(remarks) - MOST_NOTES, noun)}"] if len(remarks) > MOST_NOTES else []
    return [*map(printable, remarks[:MOST_NOTES]), *more]
