"""Work out how a deck file is laid out, and cut it into a heading and rows."""

import re
from collections import Counter
from typing import NamedTuple

from kats_and_dogs.dogs.deck.cells import (
    BLANKS,
    Row,
    is_number,
    split,
    starts_like_number,
    unquoted,
)
from kats_and_dogs.dogs.deck.headings import NAME_WORDS, dog_category, is_dog_heading, plain_word
from kats_and_dogs.dogs.deck.name_lists import name_rows
from kats_and_dogs.dogs.deck.notes import DeckError, Line, Notes, quoted
from kats_and_dogs.dogs.deck.tidying import SEPARATORS, looks_like_title
from kats_and_dogs.dogs.engine.cards import DOG_CATEGORIES

USE_COMMAS = "put commas between the columns, under a heading such as Name,Exercise,Drool"
_LABELLED = re.compile(r"([^\W\d][^:=,;\t]{0,40}?) ?[:=]\s*([^,;\t]*)")
_BARE_LABEL = re.compile(rf"(?i)\b({'|'.join(c.name for c in DOG_CATEGORIES)}) *[:=]? *(?=\d)")
_NAME_COLON = re.compile(r"^([^,;|\t:]+):(?= *\d+ *[,;|\t])")
_HEADING_WORD = re.compile(r"[^\s(]+(?: ?\([^)]{0,30}\))?")


class Table(NamedTuple):
    heading: Row | None
    rows: list[Row]


def table_of(lines: list[Line], notes: Notes) -> Table:
    if len(lines) == 1 and re.search(r"\d\s*;\s*[^\d\s]", lines[0].text) and "," in lines[0].text:
        lines = [Line(lines[0].number, card) for card in lines[0].text.split(";") if card.strip()]
    found = _blocks(lines, notes) or _separated(lines, notes) or _spaced(lines, notes)
    return found or Table(None, name_rows(lines, notes))


def _blocks(lines: list[Line], notes: Notes) -> Table | None:
    """A name, and then lines such as `drool: 4`."""
    lines = [Line(number, _BARE_LABEL.sub(r", \1: ", text[:500])) for number, text in lines]
    labelled = [_LABELLED.findall(line.text) for line in lines]
    repeats = Counter(
        plain_word(k) for pairs in labelled for k, value in pairs if is_number(value.strip())
    )
    labels = {
        label for label, count in repeats.items() if count > 2 or dog_category(label) is not None
    }
    if not labels:
        return None
    headings: dict[str, str] = {}
    cards: list[tuple[Line, dict[str, str]]] = []
    for line, pairs in zip(lines, labelled, strict=True):
        named = [value for label, value in pairs if plain_word(label) in NAME_WORDS[:4]]
        values = [
            (k, v.strip()) for k, v in pairs if v.strip() and plain_word(k) not in NAME_WORDS[:4]
        ]
        before = line.text.partition(values[0][0] if values else "\n")[0].strip(SEPARATORS + " :-")
        if name := named[0] if named else before:
            cards.append((Line(line.number, unquoted(name)), {}))
        for label, value in values:
            if not cards or plain_word(label) in cards[-1][1]:
                raise DeckError(line.number, f"{quoted(label)} needs a card's name on a line above")
            cards[-1][1][plain_word(label)] = value
            headings.setdefault(plain_word(label), label.strip())
    if not cards[0][1] and looks_like_title(cards[0][0].text):
        notes.skipped(cards.pop(0)[0], "a title")
    rows = [
        Row(name.number, [name.text, *(given.get(k, "") for k in headings)])
        for name, given in cards
    ]
    return Table(Row(lines[0].number, ["name", *headings.values()]), rows)


def _separated(lines: list[Line], notes: Notes) -> Table | None:
    """Columns with tabs, semicolons, bars or commas between them."""
    used = [mark for mark in SEPARATORS if any(mark in line.text.strip(mark) for line in lines)]
    most = max((sum(mark in line.text for line in lines) for mark in used), default=0)
    for mark in used if len(lines) > 1 else ():
        if 2 * sum(mark in line.text for line in lines) <= most:
            continue
        rows = [split(Line(n, _NAME_COLON.sub(rf"\1{mark}", text)), mark) for n, text in lines]
        counts = list(map(_value_count, rows))
        is_headed = any(_names_its_columns(row) for row in rows[:5])
        if is_headed or max(counts) > 1 or 2 * sum(counts) > len(rows):
            return _headed(rows, notes)
    return None


def _value_count(row: Row) -> int:
    return sum(map(starts_like_number, row.cells))


def _names_its_columns(row: Row) -> bool:
    filled = [cell for cell in row.cells if cell]
    known = [c for c in filled[:20] if plain_word(c) in NAME_WORDS or dog_category(c) is not None]
    return len(filled) > 1 and bool(known) and not any(map(is_number, filled))


def _headed(rows: list[Row], notes: Notes) -> Table:
    """The heading is among the rows before the first that has values, and so is any title."""
    counts = list(map(_value_count, rows))
    first = next((i for i, count in enumerate(counts) if count >= min(2, max(counts)) > 0), 5)
    wide = [i for i, row in enumerate(rows[:first]) if sum(map(bool, row.cells)) > 1]
    known = [i for i in wide if _names_its_columns(rows[i])]
    worded = [i for i in wide if not counts[i]]
    top = (
        known[0]
        if known
        else max(worded, key=lambda i: sum(map(bool, rows[i].cells)), default=None)
    )
    titles = top or 0
    while top is None and titles < first and looks_like_title(rows[titles].cells[0]):
        titles += 1
    for row in rows[:titles]:
        notes.skipped(Line(row.line, " ".join(filter(None, row.cells))), "a title")
    return Table(None, rows[titles:]) if top is None else Table(rows[top], rows[top + 1 :])


def _spaced(lines: list[Line], notes: Notes) -> Table | None:
    """Columns with only spaces between them, where a name may have spaces too."""
    counts = [sum(map(is_number, line.text.split())) for line in lines]
    first = next((index for index, count in enumerate(counts) if count > 1), None)
    top = next((i for i, line in enumerate(lines[:5]) if is_dog_heading(line.text)), None)
    if top is None and (first is None or len(lines) == 1):
        return None
    values = Counter(count for count in counts if count > 1).most_common(1)
    if (
        top is None
        and first
        and not counts[first - 1]
        and not looks_like_title(lines[first - 1].text)
    ):
        is_wide = len(_heading_words(lines[first - 1])) > min(values[0][0], 2)
        top = first - 1 if is_wide and all(counts[first:]) else None
    if top is None:
        if max(counts) < len(DOG_CATEGORIES) and 2 * sum(n > 1 for n in counts) <= len(lines):
            return None  # names that happen to have numbers in them
        rows = [_spaced_row(line, 0, len(DOG_CATEGORIES)) for line in lines]
        return _headed(rows, notes)
    for line in lines[:top]:
        notes.skipped(line, "a title")
    heading = _heading_words(lines[top])
    if values and len(heading) > values[0][0] + 1 and not is_dog_heading(lines[top].text):
        problem = f"the heading has {len(heading)} words for a name and {values[0][0]} values"
        raise DeckError(lines[top].number, f"{problem}; {USE_COMMAS}")
    names = [i for i, word in enumerate(heading) if plain_word(word) in NAME_WORDS] or [0]
    rows = [_spaced_row(line, names[0], len(heading) - names[0] - 1) for line in lines[top + 1 :]]
    return Table(Row(lines[top].number, heading), rows)


def _heading_words(line: Line) -> list[str]:
    text = line.text.strip()
    if len(apart := re.split(r" {2,}(?!\()", text)) > 2 and not is_dog_heading(text):
        return apart
    return _HEADING_WORD.findall(re.sub(r"(?i)\bdog name\b", "name", text))


def _spaced_row(line: Line, before: int, after: int) -> Row:
    """So many values `before` the name and so many `after`; the name is what is left."""
    words = line.text.split()
    if not any(map(is_number, words)):
        return Row(line.number, [*[""] * before, unquoted(line.text)])
    end = len(words) - after
    values = words[:before] + words[max(0, end) :]
    if end <= before or (after and not (is_number(words[end]) or words[end] in BLANKS)):
        given = sum(map(is_number, words))
        problem = f"{quoted(line.text)} has {given} of its {before + after} values"
        raise DeckError(line.number, f"{problem}, and which is which is unclear; {USE_COMMAS}")
    name = unquoted(" ".join(words[before:end]).rstrip(":"))
    return Row(line.number, [*values[:before], name, *values[before:]])
