"""Find the table among a file's rows: its title, its heading, its cards and their names."""

import re
from itertools import pairwise
from typing import NamedTuple

from kats_and_dogs.dogs.deck import cells
from kats_and_dogs.dogs.deck.cells import Line, Row, amount_of, is_value
from kats_and_dogs.dogs.deck.columns import Column, name_column
from kats_and_dogs.dogs.deck.headings import NAME_WORDS, dog_category, is_column_word, plain_word
from kats_and_dogs.dogs.deck.notes import DeckError, Notes, listed, quoted

NO_CARDS = "there is a heading but no cards; put a row under it for each card"
ONE_CARD_A_ROW = "put each card on one row, under a heading such as Name,Speed,Weight"

_TOTALS = ("total", "totals", "grand total", "sum", "average", "mean")
_OTHER_SUMS = ("max", "min", "maximum", "minimum", "highest", "lowest", "median", "count")
_FOOTNOTE = re.compile(r"(?i)(sources?|notes?|checked|made by|updated)\b|.*:( |$)")
_YEAR = re.compile(r"(1[5-9]|20)\d\d")
_TITLE = re.compile(
    r"(?i)(([\w']+ ){0,3}(dogs|names|breeds|cards|(dog|name) list|top trumps)|name|dog( name)?"
    r"|breed)( list| \d{4})?|list of .*|[-=*~]{2}.*[-=*~]{2}|\[[^,]*\]|.*:"
)
# A number that is not part of a word or a control code, and does not open a name as it does in
# `50 Scent`; the mark after a label; a rating in stars; or a piece of a program.
_SIGN_OF_A_VALUE = re.compile(
    r"(?!^\d+ ?[A-Z][a-z]{2})(?<![\w.])(?<!\x1b\[)\d+|\w ?[:=]\s|[★⭐]+|[{}<>]"
)


class Table(NamedTuple):
    names: list[Line]  # each card's name, and the line that it is on
    columns: list[Column]  # all but the names
    has_heading: bool = False
    separator: str = ""  # between the columns of a text file


def table_of_names(lines: list[Line], notes: Notes, in_quotes: bool = False) -> Table:
    """Their values will be rolled, so they must plainly have none of their own."""
    names = [Line(number, cells.unquoted(text)) for number, text in lines]
    suspects = []
    for line, name in zip(lines, names, strict=True):
        signs = len(_SIGN_OF_A_VALUE.findall(name.text[:200]))
        if signs > 1 or (signs and name == line and not in_quotes):  # "Fiat 500" is a name
            suspects += [name] * min(2, signs)
    if len(suspects) >= max(3, len(names) / 5) and not are_numbered([n.text for n in names]):
        problem = f"{quoted(suspects[0].text)} and others seem to hold values; {ONE_CARD_A_ROW}"
        remedy = "If they are only names, put each in double quotes"
        raise DeckError(suspects[0].number, f"{problem}. {remedy}")
    return Table([_checked_name(name, notes) for name in names], [])


def are_numbered(names: list[str]) -> bool:
    """Whether they are like `Dog 1` and `Dog 2`: all else is alike, or their numbers count up."""
    found = list(filter(None, (re.fullmatch(r"(\D+)(\d{1,6})", name[:200]) for name in names)))
    are_alike = len(found) == len(names) and len({name[1] for name in found}) == 1
    counts_up = all(int(b[2]) == int(a[2]) + 1 for a, b in pairwise(found))
    return are_alike or (counts_up and 2 * len(found) > len(names))


def table_of(rows: list[Row], notes: Notes, separator: str = "") -> Table:
    """For rows that may have a title and a heading above the cards."""
    heading = _heading(rows)
    top = rows.index(heading) if heading else _title_rows(rows)
    for row in rows[:top]:
        take_title(Line(row.line, " ".join(row.filled)), notes)
    return table_under(heading, rows[top + bool(heading) :], notes, separator)


def table_under(heading: Row | None, rows: list[Row], notes: Notes, separator: str = "") -> Table:
    rows = [row for row in rows if not heading or row.cells != heading.cells]  # as on each page
    if not (rows := _above_the_foot(rows, notes)):
        raise DeckError(heading.line if heading else None, NO_CARDS)
    if unsaved := next((row for row in rows if cells.UNSAVED_FORMULA in row.cells), None):
        remedy = "open it in Excel or LibreOffice, recalculate, and save it again"
        raise DeckError(unsaved.line, f"its formulas were saved without their results; {remedy}")
    at = name_column(_columns(heading, rows), notes).number - 1
    cards = []
    for row in rows:
        # Units under the heading, and remarks below the cards, have neither a name nor values.
        if row.cell(at) in cells.BLANKS and len(list(filter(amount_of, row.cells))) < 2:
            notes.skip(row.line, " ".join(row.filled))
        else:
            cards.append(row)
    if heading:
        _check_direction(heading, cards, at)
    names = [_checked_name(Line(row.line, row.cell(at)), notes) for row in cards]
    others = [column for column in _columns(heading, cards) if column.number != at + 1]
    if at and others and not others[0].title and others[0].counts_up():
        del others[0]  # numbering
    return Table(names, others, heading is not None, separator)


def looks_like_title(text: str) -> bool:
    return bool(_TITLE.fullmatch(text[:200].strip(' \t,;|"')))


def take_title(line: Line, notes: Notes) -> None:
    if notes.title:
        notes.skip(*line)
    elif plain_word(line.text) not in NAME_WORDS:
        notes.title = re.sub(r"(?i)^title ?: *", "", line.text.strip(' \t,;|:=-*~[]"#'))


def names_its_columns(row: Row) -> bool:
    is_known = any(plain_word(cell) in NAME_WORDS or dog_category(cell) for cell in row.cells[:20])
    return is_known and len(row.filled) > 1 and not any(map(cells.is_number, row.cells))


def _heading(rows: list[Row]) -> Row | None:
    """The row above the first card with values that best names that card's columns."""
    enough = 2 if any(row.value_count > 1 for row in rows) else 1
    valued = [index for index, row in enumerate(rows) if row.value_count >= enough]
    if len(valued) > 1 and _could_head(rows[valued[0]], rows[valued[1]]):
        del valued[0]
    above, card = (rows[: valued[0]], rows[valued[0]]) if valued else (rows[:10], Row(0, []))

    def fitness(row: Row) -> tuple[int, ...]:
        titled = sum(is_value(card.cell(n)) for n, title in enumerate(row.cells) if title)
        return titled, names_its_columns(row), not row.value_count, len(row.filled)

    return max((row for row in above if _could_head(row, card)), key=fitness, default=None)


def _title_rows(rows: list[Row]) -> int:
    """With no heading, bare words above the cards are a title, unless some cards are as bare."""
    first = next((n for n, row in enumerate(rows) if len(row.filled) > 1), 0)
    if all(row.value_count for row in rows[first:]):
        return first
    return int(first > 0 and looks_like_title("".join(rows[0].filled)))


def _could_head(row: Row, card: Row) -> bool:
    if len(row.filled) < 2 or all(map(cells.is_gap, row.cells[1:])):
        return False
    is_unlike = all(_is_title(top, card.cell(n)) for n, top in enumerate(row.cells))
    return is_unlike or plain_word(row.cells[0]) == "name"


def _is_title(top: str, under: str) -> bool:
    """`0-60 mph`, `100m` and `2024` are titles where they are unlike what is under them."""
    if cells.is_number(top):
        return bool(_YEAR.fullmatch(top)) and not _YEAR.fullmatch(under)
    title, value = amount_of(top), amount_of(under)
    if not value:
        return not (is_value(top) and is_value(under))
    return not title or title.unit != value.unit


def _above_the_foot(rows: list[Row], notes: Notes) -> list[Row]:
    """Without the totals and footnotes that follow the cards."""
    end = len(rows)
    for index in range(len(rows) - 1, 0, -1):
        row = rows[index]
        label = "".join(row.filled[:1]).lower().rstrip(":")
        is_short = len(row.filled) < len(rows[0].filled) and row.value_count < 2
        if (label in _TOTALS and row.value_count) or (is_short and _FOOTNOTE.match(row.cell(0))):
            end = index
        elif not is_short and label not in _OTHER_SUMS:  # Max is a dog, unless under a total
            break
    for row in rows[end:]:
        notes.skip(row.line, " ".join(row.filled))
    return rows[:end]


def _columns(heading: Row | None, rows: list[Row]) -> list[Column]:
    top = heading or Row(0, [])
    width = 1 + max((n for r in [top, *rows] for n, cell in enumerate(r.cells) if cell), default=0)
    cells.check_size(len(rows), width)
    return [Column(n + 1, top.cell(n), [row.cell(n) for row in rows]) for n in range(width)]


def _check_direction(heading: Row, rows: list[Row], names_at: int) -> None:
    """The table is on its side if its names read like categories, or each row has its own unit."""
    titles = [cell for n, cell in enumerate(heading.cells) if cell and n != names_at]
    names = [row.cell(names_at) for row in rows[:50]]
    units = [{amount.unit for amount in map(amount_of, row.cells) if amount} for row in rows[:50]]
    is_on_its_side = (
        plain_word(heading.cell(names_at)) in ("stat", "stats", "attribute")
        or 2 * sum(map(is_column_word, names)) >= max(4, len(names))
        or (all(len(unit) == 1 for unit in units) and len(set().union(*units)) > 2)
    )
    if is_on_its_side and len(titles) > max(2, 2 * sum(map(is_column_word, titles))):
        problem = f"the cards ({listed(titles, 2)}) run across the top"
        raise DeckError(heading.line, f"{problem}; {ONE_CARD_A_ROW}")


def _checked_name(line: Line, notes: Notes) -> Line:
    name = cells.one_line(line.text)
    if not name:
        notes.fault(line.number, "this card has no name")
    elif len(name) > cells.LONGEST_NAME:
        notes.fault(line.number, f"a name has up to {cells.LONGEST_NAME} letters: {quoted(name)}")
    elif name.count("?") > line.text.count("?"):
        notes.warn(f"The name {quoted(name)} has control codes, which are shown as ?")
    return Line(line.number, name[: cells.LONGEST_NAME])
