"""Read a deck file as people really write one. docs/decks.md lists what is understood.

A workbook, records or lines of text become a `Table` of names and columns, and that becomes a
`Pack`. What is not understood is refused with its cause.
"""

import re
import stat
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from kats_and_dogs.core.errors import UserError, reason
from kats_and_dogs.core.files.decoding import decoded
from kats_and_dogs.core.text import plural
from kats_and_dogs.dogs.deck.cells import LARGEST_DECK, LONGEST_NAME, one_line
from kats_and_dogs.dogs.deck.location import holds_bundled_dogs
from kats_and_dogs.dogs.deck.notes import Deck, DeckError, Notes, Unreadable, at_most, listed
from kats_and_dogs.dogs.deck.packs import pack_of
from kats_and_dogs.dogs.deck.records import record_table
from kats_and_dogs.dogs.deck.shelf import BUNDLED, bundled_packs
from kats_and_dogs.dogs.deck.table import Table
from kats_and_dogs.dogs.deck.text import text_table
from kats_and_dogs.dogs.engine.cards import Pack
from kats_and_dogs.dogs.rules.classic import MIN_CARDS

SAVE_AGAIN = "save the cards as .xlsx, or as .csv or .txt in UTF-8"

_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_DOCUMENTS = {
    rb"%PDF-": "a PDF",
    rb"\{\\rtf": "a rich text document",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a": "an image",
    rb"\x1f\x8b": "a compressed file",
    rb"(?i)\W{0,9}<(!doctype|html|table|\?xml)": "a web page or XML",
}
# Only the first of a run of CRs looks for an LF, or each would search the rest of the run.
_LINE_END = re.compile("(?<!\r)\r+\n|[\r\x0c\x85\u2028\u2029]")
# Byte-order marks, the fences and colours of pasted text, and DOS's end-of-file mark.
_LITTER = re.compile(r"(?m)\ufeff|^```\w*$|\x1b\[[\d;]{0,20}m|\x1a\Z")


def read_deck(path: Path, categories: Sequence[str] = ()) -> Deck:
    notes = Notes()
    try:
        pack = _pack(_table(path, notes), path.parent, categories, notes)
    except DeckError as error:
        notes.fault(*error.fault)
    if notes.faults:
        raise Unreadable(str(path), notes)
    pack = pack._replace(title=one_line(notes.title)[:LONGEST_NAME])
    return Deck(path, pack, at_most(notes.warnings, "more note"), notes.offered)


def _pack(table: Table, folder: Path, categories: Sequence[str], notes: Notes) -> Pack:
    if (count := len(table.names)) < MIN_CARDS:
        notes.fault(None, f"it has {plural(count, 'card')}, and a game needs at least {MIN_CARDS}")
    pack = pack_of(table, folder, categories, notes)
    counts = Counter(entry.name.casefold() for entry in pack.entries)
    twins = {e.name.casefold(): e.name for e in pack.entries if counts[e.name.casefold()] > 1}
    if twins:
        notes.warn(f"There is more than one card called {listed(list(twins.values()))}.")
    return pack


def _table(path: Path, notes: Notes) -> Table:
    data = _bytes_of(path)
    if data.startswith(_WORKBOOKS):
        from kats_and_dogs.dogs.deck.workbook import workbook_table  # slow to import

        return workbook_table(data, notes)
    is_ours = path in bundled_packs().values() or holds_bundled_dogs(path)
    text = data.decode() if is_ours else _text_of(data, notes)
    text = _LITTER.sub("", _LINE_END.sub("\n", text))
    return record_table(text, notes) or text_table(text, notes)


def _bytes_of(path: Path) -> bytes:
    try:
        if not stat.S_ISREG(path.stat().st_mode):
            kind = "a folder" if path.is_dir() else "not an ordinary file"
            raise DeckError(None, f"this is {kind}; a pack is a text file or a workbook")
        with path.open("rb") as file:
            data = file.read(LARGEST_DECK + 1)
    except FileNotFoundError:
        packs = ", ".join(BUNDLED)
        raise DeckError(None, f"no such file, and not one of the packs ({packs})") from None
    except OSError as error:
        raise DeckError(None, f"{reason(error)}; a pack must be a readable file") from None
    if len(data) > LARGEST_DECK:
        raise DeckError(None, "this is over 1 MB, the limit for a pack; delete some rows")
    return data


def _text_of(data: bytes, notes: Notes) -> str:
    for start, kind in _DOCUMENTS.items():
        if re.match(start, data):
            raise DeckError(None, f"this is {kind}; {SAVE_AGAIN}")
    try:
        text = decoded(data)
    except UserError as error:
        raise DeckError(None, f"{error}; {SAVE_AGAIN}") from None
    if "\0" in text:
        raise DeckError(None, f"this is a binary file; {SAVE_AGAIN}")
    if len(text) == len(data) and not text.isascii():  # a byte a letter, so a code page was guessed
        notes.warn("If any letters look wrong, save the file again as UTF-8.")
    return text
