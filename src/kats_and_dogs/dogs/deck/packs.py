"""From columns to a pack: which of them are categories, and which of those play."""

from collections.abc import Sequence

from kats_and_dogs.dogs.deck.cells import one_line
from kats_and_dogs.dogs.deck.choosing import chosen
from kats_and_dogs.dogs.deck.columns import Column
from kats_and_dogs.dogs.deck.dog_packs import dog_pack
from kats_and_dogs.dogs.deck.headings import NUMBERING_WORDS, plain_word, usual_category
from kats_and_dogs.dogs.deck.notes import DeckError, Notes, quoted, some_of
from kats_and_dogs.dogs.deck.own_packs import own_pack
from kats_and_dogs.dogs.deck.sheet import Sheet
from kats_and_dogs.dogs.engine.cards import CATEGORY_COUNTS, DOG_CATEGORIES, Pack

FEWEST, MOST = min(CATEGORY_COUNTS), max(CATEGORY_COUNTS)
ADD_A_HEADING = "add a first line that names each column, such as Name,Speed,Weight"


def pack_of(sheet: Sheet, wanted: Sequence[str], notes: Notes) -> Pack:
    if sheet.heading_line is None:
        return _unheaded_pack(sheet, wanted, notes)
    return _headed_pack(sheet, sheet.heading_line, wanted, notes)


def _unheaded_pack(sheet: Sheet, wanted: Sequence[str], notes: Notes) -> Pack:
    for column in sheet.columns:
        if column.is_text:
            notes.append(f"left out column {column.number}, which is not numbers")
    columns = [column for column in sheet.columns if not column.is_text]
    if len(columns) > len(DOG_CATEGORIES):  # stray separators, rather than missing values
        columns = [column for column in columns if column.filled]
    earlier = len(notes.faults)
    _refuse_any_cell(sheet, columns[len(DOG_CATEGORIES) :], "more than four values", notes)
    by_category = dict(zip(DOG_CATEGORIES, columns, strict=False))
    if by_category:
        order = ", ".join(category.name for category in by_category)
        notes.append(f"with no heading, took the values for {order}")
    pack = dog_pack(sheet, by_category, wanted, notes)
    misfits = [fault for fault in notes.faults[earlier:] if fault.line]
    if 2 * len({fault.line for fault in misfits}) > len(sheet.names):
        del notes.faults[earlier:]
        problem = "there is no heading, and the values do not fit the dog categories"
        raise DeckError(
            None, f"{problem} ({misfits[0].problem.partition(';')[0]}); {ADD_A_HEADING}"
        )
    return pack


def _headed_pack(sheet: Sheet, line: int, wanted: Sequence[str], notes: Notes) -> Pack:
    untitled = [column for column in sheet.columns if not column.title]
    _refuse_any_cell(sheet, untitled, "a value with no heading", notes)
    offered = _number_columns(sheet, line, notes)
    doubts = {
        column: column.doubt(is_first=column.number == 1 < sheet.names_at)
        for column in offered
        if not usual_category(column.title)
    }
    likely = [column for column in offered if not doubts.get(column)]
    by_category = {usual: c for c in likely if (usual := usual_category(c.title))}
    is_dogs = len(by_category) == len(likely)
    if not is_dogs and len(likely) < FEWEST:  # a doubtful category is better than no game
        likely = [c for c in offered if c in likely or c.title.lower() not in NUMBERING_WORDS]
    if not wanted:
        for column in offered:
            if column not in likely:
                notes.append(f"left out the column {quoted(column.title)}: {doubts[column]}")
    if is_dogs:
        for category, column in by_category.items():
            if plain_word(column.title) != category.name.lower():
                notes.on(line, f"took {quoted(column.title)} for {category.name}")
        return dog_pack(sheet, by_category, wanted, notes)
    notes.offered = [one_line(column.name) for column in offered]
    if wanted:
        playing = [offered[place] for place in chosen(wanted, notes.offered, notes)]
    else:
        playing = _first_six(likely, line, notes)
    return own_pack(sheet, playing, line, notes)


def _number_columns(sheet: Sheet, line: int, notes: Notes) -> list[Column]:
    columns: dict[object, Column] = {}
    others = []
    for column in filter(lambda column: column.title, sheet.columns):
        usual = usual_category(column.title)
        if not usual and not column.is_numbers:
            others.append(quoted(column.title))
        elif (first := columns.setdefault(usual or column.title.lower(), column)) is not column:
            notes.fault(line, f"the heading has {quoted(first.title)} twice; rename one")
    if others:
        notes.append(f"left out what is not numbers: {some_of(others)}")
    return list(columns.values())


def _first_six(columns: list[Column], line: int, notes: Notes) -> list[Column]:
    if len(columns) < FEWEST:
        problem = f"a pack has {FEWEST} to {MOST} categories, and this has {len(columns)}"
        notes.fault(line, f"{problem}; add another column of numbers")
    if spare := [column.name for column in columns[MOST:]]:
        remedy = "--categories or the set-up screen picks others"
        notes.append(f"the first six categories play, and not {some_of(spare)}; {remedy}")
    return columns[:MOST]


def _refuse_any_cell(sheet: Sheet, columns: list[Column], what: str, notes: Notes) -> None:
    remedy = "name every column in a heading, and quote a name that has a comma"
    for row, name in enumerate(sheet.names):
        if any(column.cells[row] for column in columns):
            notes.fault(name.number, f"{name.text} has {what}; {remedy}")
