"""From a table to a pack: which of its columns are categories, and which of those play."""

import re
from collections.abc import Sequence
from pathlib import Path

from kats_and_dogs.dogs.deck.cells import LONGEST_NAME, is_gap
from kats_and_dogs.dogs.deck.columns import CODES, RANKING, ROW_NUMBERS, Column
from kats_and_dogs.dogs.deck.extras import take_extras
from kats_and_dogs.dogs.deck.headings import without_brackets, without_direction
from kats_and_dogs.dogs.deck.notes import DeckError, Notes, listed, quoted
from kats_and_dogs.dogs.deck.table import Table
from kats_and_dogs.dogs.deck.values import dog_value, own_values, shared_unit
from kats_and_dogs.dogs.engine.cards import (
    CATEGORY_COUNTS,
    DOG_CATEGORIES,
    LARGEST_VALUE,
    Category,
    Entry,
    Pack,
)
from kats_and_dogs.dogs.rules.classic import MIN_CARDS

FEWEST, MOST = min(CATEGORY_COUNTS), max(CATEGORY_COUNTS)
LONGEST_SPREAD = 200  # values kept to judge odds by, however big the pack
ADD_A_HEADING = "add a first line that names each column, such as Name,Speed,Weight"


def pack_of(table: Table, folder: Path, wanted: Sequence[str], notes: Notes) -> Pack:
    """`folder` is where its photos are, and `wanted` names the player's choice of categories."""
    table, cards = take_extras(table, folder, notes)
    if not table.has_heading:
        return _dog_pack(table, cards, _unheaded_columns(table, notes), wanted, notes)
    offered = _number_columns(table, notes)
    likely = _likely_categories(offered)
    if len(likely) < FEWEST and not any(column.dog_category for column in likely):
        _require_plain_names(table, likely)
    _tell_what_is_left_out(table, offered if wanted else likely, notes)
    dog_columns = {column.dog_category: column for column in likely if column.dog_category}
    if len(dog_columns) == len(likely):
        return _dog_pack(table, cards, dog_columns, wanted, notes)
    notes.offered = [column.name for column in offered]
    if wanted:
        return _own_pack(table, cards, [offered[n] for n in _chosen(wanted, notes.offered)], notes)
    if spare := listed([column.name for column in likely[MOST:]]):
        remedy = "Categories, beside Pack in the menu, chooses others"
        notes.warn(f"A card has room for six categories, which leaves out {spare}. {remedy}.")
    return _own_pack(table, cards, likely[:MOST], notes)


def _unheaded_columns(table: Table, notes: Notes) -> dict[Category, Column]:
    """With no heading, the columns of numbers can only be the usual four, in order."""
    columns = [column for column in table.columns if not column.is_text]
    if len(columns) > len(DOG_CATEGORIES):  # stray separators, rather than missing values
        columns = [column for column in columns if column.filled]
    by_category, trial = dict(zip(DOG_CATEGORIES, columns, strict=False)), Notes()
    for category, column in by_category.items():
        for name, cell in zip(table.names, column.cells, strict=True):
            dog_value(cell, category, name, trial)
    words = [quoted(c.filled[0]) for c in table.columns if c.is_text and c.filled]
    misfits = {line for line, _ in trial.faults}
    if 2 * len(misfits) > len(table.names) or columns[4:] or (words and not columns):
        example = trial.faults[0][1] if misfits else "a dog has four numbers"
        problem = f"there is no heading, and the values do not fit the dog categories ({example})"
        raise DeckError(None, f"{problem}; {ADD_A_HEADING}")
    if by_category:
        order = listed([category.name for category in by_category])
        notes.warn(f"There is no heading, so the numbers are read as {order}.")
    if words:
        notes.warn(
            f"A category needs numbers, so the cards leave out words such as {listed(words)}."
        )
    return by_category


def _number_columns(table: Table, notes: Notes) -> list[Column]:
    columns: dict[object, Column] = {}
    for column in table.columns:
        if column.name and (column.dog_category or column.is_numbers):
            first = columns.setdefault(column.dog_category or column.title.lower(), column)
            if first is not column:
                raise DeckError(None, f"the heading has {quoted(first.title)} twice; rename one")
        # Words in a workbook's margin do no harm, but in a text file they mean a stray comma.
        elif not column.name and (table.separator or not column.is_text):
            remedy = "name every column in the heading, and quote a name that has a comma"
            for name in (name for row, name in enumerate(table.names) if column.cells[row]):
                notes.fault(name.number, f"{name.text} has a value with no heading; {remedy}")
    return list(columns.values())


def _likely_categories(offered: list[Column]) -> list[Column]:
    """Without codes, columns of gaps and the like, unless there would be no game without them."""
    sure = [column for column in offered if not column.doubt()]
    fullest = max((len(column.filled) for column in sure), default=0)
    likely = [
        c for c in sure if 2 * len(c.filled) >= fullest or c.says_low is not None or c.dog_category
    ]
    if len(likely) >= FEWEST or all(column.dog_category for column in likely):
        return likely
    return [column for column in offered if column.doubt() != ROW_NUMBERS]


def _require_plain_names(table: Table, categories: list[Column]) -> None:
    """With too few categories, values are rolled only if the table plainly offers none."""
    others = [c for c in table.columns if c.name and c not in categories and not c.is_description()]
    others = [c for c in others if not (c.is_numbers and c.doubt() in (ROW_NUMBERS, CODES))]
    if missed := next((column for column in others if column.why_not_numbers()), None):
        raise DeckError(None, f"under {missed.name}, {missed.why_not_numbers()}")
    if categories or others:
        has = f"only {categories[0].name}" if categories else "none"
        words = f", with no numbers under {listed([c.name for c in others])}" if others else ""
        problem = f"a pack needs two or more columns of numbers, and this has {has}{words}"
        raise DeckError(None, f"{problem}; add some, or keep only the names to play as dogs")


def _tell_what_is_left_out(table: Table, kept: list[Column], notes: Notes) -> None:
    words = []
    for column in (c for c in table.columns if c.name and c not in kept):
        if column.is_numbers and column.doubt() != ROW_NUMBERS:
            why = f"which has {column.doubt() or 'too many gaps'}"
            remedy = "To play with it, put (high) or (low) after its heading"
            notes.warn(f"The cards leave out {column.name}, {why}. {remedy}.")
        elif why := column.why_not_numbers():
            notes.warn(f"The cards leave out {column.name}, because {why}.")
        elif not column.is_numbers:
            words.append(column.name)
    if words:
        notes.warn(f"The cards leave out {listed(words)}, because a category needs numbers.")


def _dog_pack(
    table: Table,
    cards: list[Entry],
    given: dict[Category, Column],
    wanted: Sequence[str],
    notes: Notes,
) -> Pack:
    """A pack with the usual four categories, whose missing values are left to the dice."""
    categories: tuple[Category, ...] = DOG_CATEGORIES
    if wanted:
        categories = tuple(categories[n] for n in _chosen(wanted, [c.name for c in categories]))
    entries = []
    for row, (card, name) in enumerate(zip(cards, table.names, strict=True)):
        cells = {c: given[c].cells[row] if c in given else "" for c in categories}
        values = tuple(dog_value(cell, category, name, notes) for category, cell in cells.items())
        entries.append(card._replace(values=values))
    if given and (unfinished := [entry.name for entry in entries if None in entry.values]):
        notes.warn(f"Missing values are rolled in each game, for {listed(unfinished, 5)}.")
    return Pack(tuple(entries), categories)


def _own_pack(table: Table, cards: list[Entry], columns: list[Column], notes: Notes) -> Pack:
    """A pack with categories of its own. A card that lacks a value is left out."""
    all_values = [own_values(table, column, notes) for column in columns]
    gaps = [[c.name for c in columns if is_gap(c.cells[row])] for row in range(len(cards))]
    rows = [row for row, missing in enumerate(gaps) if not missing]
    if short := listed([f"{cards[n].name[:20]} (no {g[0]})" for n, g in enumerate(gaps) if g], 5):
        notes.warn(f"Cards with a value missing are left out: {short}.")
        if len(rows) < MIN_CARDS:
            notes.fault(None, f"a game needs at least {MIN_CARDS} whole cards; fill in {short}")
    if notes.faults:
        return Pack(())
    categories, kept = [], []
    for column, every in zip(columns, all_values, strict=True):
        values = [every[row] for row in rows]
        # Huge values are held in units of a power of ten, to be within what a recording holds.
        power = max(0, len(str(int(max(map(abs, values))))) - len(str(LARGEST_VALUE - 1)))
        kept.append(values := [value / 10.0**power for value in values] if power else values)
        name, is_low = column.name[:LONGEST_NAME], _lower_wins(column, notes)
        categories.append(
            Category(name, is_low, _spread(values), True, *shared_unit(column), power)
        )
    entries = (cards[row]._replace(values=tuple(v)) for row, *v in zip(rows, *kept, strict=True))
    return Pack(tuple(entries), tuple(categories))


def _lower_wins(column: Column, notes: Notes) -> bool:
    if column.dog_category:  # Drool is low in any pack
        return column.dog_category.lower_wins
    may_be_low = RANKING.fullmatch(column.words) or re.search(r"(?i)\(.*\blow", column.name)
    if column.says_low is None and may_be_low:
        notes.warn(f"The highest {column.name} wins. For the lowest, put (low) after its heading.")
    return bool(column.says_low)


def _spread(values: list[float]) -> tuple[float, ...]:
    ordered, count = sorted(values), min(len(values), LONGEST_SPREAD)
    return tuple(ordered[n * (len(values) - 1) // max(1, count - 1)] for n in range(count))


def _chosen(wanted: Sequence[str], names: Sequence[str]) -> list[int]:
    """Their places among `names`. Each may be given whole, without its unit, or by its start."""
    keys = [_key(name) for name in names]
    words: list[str] = []
    for piece in filter(str.strip, re.split(r",(?![^()]*\))", ",".join(wanted))):
        is_rest = words and any(key.startswith(_key(f"{words[-1]},{piece}")) for key in keys)
        words.append(f"{words.pop()},{piece}" if is_rest else piece)  # a heading may have a comma
    places: list[int] = []
    for word in words:
        found = (
            [n for n, key in enumerate(keys) if key == _key(word)]
            or [n for n, name in enumerate(names) if _key(without_brackets(name)) == _key(word)]
            or [n for n, key in enumerate(keys) if key.startswith(_key(word))]
        )
        if len(found) != 1:
            problem = "could be more than one category" if found else "is not a category"
            among = listed([names[n] for n in found] or names, 30)
            raise DeckError(None, f"{quoted(word)} {problem}; choose from {among}")
        if found[0] in places:
            raise DeckError(None, f"{names[found[0]]} is chosen twice")
        places += found
    if len(places) not in CATEGORY_COUNTS:
        raise DeckError(None, f"a game has 2 to 6 categories, and you chose {len(places)}")
    return places


def _key(name: str) -> str:
    """A printed command puts `./` before a word that would pass for an option."""
    words = without_direction(name)[0].replace("_", " ").casefold().split()
    return "".join(words).removeprefix("./")
