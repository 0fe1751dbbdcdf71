"""Read a deck file as people really write one. docs/decks.md lists what is understood.

bytes -> lines (decoding) -> cards' lines (tidying) -> rows (layouts) -> sheet -> pack
"""

from pathlib import Path
from typing import NamedTuple

from kats_and_dogs.core.errors import UserError
from kats_and_dogs.core.text import plural, printable
from kats_and_dogs.dogs.deck.decoding import lines_of, read_bytes
from kats_and_dogs.dogs.deck.layouts import table_of
from kats_and_dogs.dogs.deck.notes import DeckError, Notes
from kats_and_dogs.dogs.deck.packs import pack_of
from kats_and_dogs.dogs.deck.sheet import sheet_of
from kats_and_dogs.dogs.deck.tidying import tidy
from kats_and_dogs.dogs.engine.cards import Pack
from kats_and_dogs.dogs.engine.setup import MIN_CARDS

MOST_NOTES = 40


class Deck(NamedTuple):
    path: Path
    pack: Pack
    notes: list[str]  # everything that was assumed, skipped or is worth a second look


def read_deck(path: Path) -> Deck:
    notes = Notes()
    try:
        pack = understand(read_bytes(path), notes)
    except DeckError as error:
        place = f"{path}, line {error.line}" if error.line else f"{path}"
        raise UserError(printable(f"{place}: {error}")) from None
    if len(notes) > MOST_NOTES:
        notes[MOST_NOTES:] = [f"and {plural(len(notes) - MOST_NOTES, 'more note')}"]
    return Deck(path, pack, list(map(printable, notes)))


def understand(data: bytes, notes: Notes) -> Pack:
    lines = tidy(lines_of(data, notes), notes)
    pack = pack_of(sheet_of(table_of(lines, notes), notes), notes) if lines else Pack(())
    if (count := len(pack.entries)) < MIN_CARDS:
        raise DeckError(
            None, f"it has {plural(count, 'dog')}, and a game needs at least {MIN_CARDS}"
        )
    spellings: dict[str, list[str]] = {}
    for entry in pack.entries:
        spellings.setdefault(entry.name.casefold(), []).append(entry.name)
    # Before the notes about single lines, which may be too many to show.
    notes[1:1] = [
        f"{names[0]} is repeated: there are {len(names)} cards with that name"
        for names in spellings.values()
        if len(names) > 1
    ]
    return pack
