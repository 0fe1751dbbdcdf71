"""Columns with only spaces between them, where a name may have spaces too."""

import re
from collections import Counter

from kats_and_dogs.dogs.deck.cells import BLANKS, Row, Table, check_size, is_number, unquoted
from kats_and_dogs.dogs.deck.headings import NAME_WORDS, is_dog_heading, plain_word
from kats_and_dogs.dogs.deck.layouts.separated import TOP_ROWS, with_heading
from kats_and_dogs.dogs.deck.notes import DeckError, Line, Notes, quoted
from kats_and_dogs.dogs.deck.tidying import looks_like_title
from kats_and_dogs.dogs.engine.cards import DOG_CATEGORIES

USE_COMMAS = "put commas between the columns, under a heading such as Name,Exercise,Drool"


def spaced_table(lines: list[Line], notes: Notes) -> Table | None:
    counts = [sum(map(is_number, line.text.split())) for line in lines]
    several = [count for count in counts if count > 1]
    top = _heading_index(lines, counts)
    if top is None:
        is_mostly_values = max(counts) >= len(DOG_CATEGORIES) or 2 * len(several) > len(lines)
        if len(lines) == 1 or not is_mostly_values:
            return None  # names that happen to have numbers in them
        return with_heading(_rows(lines, 0, len(DOG_CATEGORIES), notes), notes)
    for line in lines[:top]:
        notes.took_title(line)
    titles, tally = _titles(lines[top]), Counter(sorted(several))
    values = max(tally, key=tally.__getitem__, default=0)
    check_size(len(lines), len(titles), lines[top].number)
    if len(titles) > values + 1 and not is_dog_heading(lines[top].text):
        problem = f"the heading has {len(titles)} words for a name and {values} values"
        raise DeckError(lines[top].number, f"{problem}; {USE_COMMAS}")
    before = next((i for i, title in enumerate(titles) if plain_word(title) in NAME_WORDS), 0)
    rows = _rows(lines[top + 1 :], before, len(titles) - before - 1, notes)
    return Table(Row(lines[top].number, titles), rows)


def _heading_index(lines: list[Line], counts: list[int]) -> int | None:
    """The usual column names; or a line of several words, with only values under it."""
    for index, line in enumerate(lines[:TOP_ROWS]):
        if is_dog_heading(line.text):
            return index
    first = next((index for index, count in enumerate(counts) if count > 1), 0)
    if not first or counts[first - 1] or not all(counts[first:]):
        return None
    above = lines[first - 1]
    return first - 1 if len(_titles(above)) > 2 and not looks_like_title(above.text) else None


def _titles(line: Line) -> list[str]:
    """Two spaces set apart titles such as `Top speed`; a mark in brackets stays with its word."""
    text = line.text.strip()
    if len(apart := re.split(r" {2,}(?!\()", text)) > 2 and not is_dog_heading(text):
        return apart
    return re.findall(r"[^\s(]+(?: ?\([^)]{0,30}\))?", re.sub(r"(?i)\bdog name\b", "name", text))


def _rows(lines: list[Line], before: int, after: int, notes: Notes) -> list[Row]:
    rows = []
    for line in lines:
        try:
            rows.append(_row(line, before, after))
        except DeckError as error:
            notes.fault(*error.fault)
    return rows


def _row(line: Line, before: int, after: int) -> Row:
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
