"""A deck that is only names: one to a line, or many."""

import re
from itertools import takewhile

from kats_and_dogs.dogs.deck.cells import Row, is_number, split, unquoted
from kats_and_dogs.dogs.deck.headings import NO_CARDS, is_column_word
from kats_and_dogs.dogs.deck.notes import DeckError, Line, Notes, quoted
from kats_and_dogs.dogs.deck.tidying import SEPARATORS, looks_like_title
from kats_and_dogs.dogs.engine.cards import DOG_CATEGORIES
from kats_and_dogs.dogs.engine.setup import MIN_CARDS

_BETWEEN_QUOTES = re.compile(r"""["'’”] ?[,;] ?["'‘“]""")
_LIST_BRACKETS = re.compile(r"""^(\w+ ?= ?)?\[(?=["']|[^\]]*,)|(?<=["'])\]$""")


def name_rows(lines: list[Line], notes: Notes) -> list[Row]:
    """A row for each name."""
    titles = list(takewhile(lambda line: looks_like_title(line.text), lines[:-1]))
    for title in titles:
        notes.took_title(title)
    lines = [Line(number, _bare(text)) for number, text in lines[len(titles) :]]
    numbers = {line.number for line in lines}
    apart = [line for line in lines if not {line.number - 1, line.number + 1} & numbers]
    for line in apart if len(apart) < len(lines) - 1 else ():
        notes.on(line.number, f"took {quoted(line.text)} for a name; if it is not, put # before it")
    names = [Line(line.number, name) for line in lines for name in _names_on(line, lines, notes)]
    if len(lines) == 1 < len(names) and not any(is_number(name.text) for name in names):
        if any(is_column_word(name.text) for name in names):
            raise DeckError(lines[0].number, NO_CARDS)
        notes.on(lines[0].number, f"took the only line for {len(names)} names, not for a heading")
    return _with_values(names, notes) or [Row(number, [name]) for number, name in names]


def _bare(text: str) -> str:
    text = text.strip(SEPARATORS + " ")
    opened = _LIST_BRACKETS.sub("", text)
    return opened.removesuffix("]") if opened != text else text


def _names_on(line: Line, lines: list[Line], notes: Notes) -> list[str]:
    if _BETWEEN_QUOTES.search(line.text):
        pieces = _BETWEEN_QUOTES.split(line.text.strip("\"'‘’“”"))
        return [piece for piece in pieces if piece.strip()]
    separator = next((mark for mark in SEPARATORS if mark in line.text), None)
    if not separator:
        words = line.text.split()
        if len(lines) > 1 or len(words) < MIN_CARDS:
            return [unquoted(line.text)] if unquoted(line.text) else []
        notes.on(line.number, "took each word for a name; put commas between longer names")
        return words
    names = [cell for cell in split(line, separator).cells if cell]
    if len(names) == 2 and separator == "," and len(lines) >= MIN_CARDS:
        notes.on(line.number, f"took {quoted(line.text)} for one name; if two, use two lines")
        return [line.text]
    if len(names) > 2 and len(last_two := re.split(r"(?:^| )(?:and|&) ", names[-1])) == 2:
        notes.on(line.number, 'took "and" for the end of the list')
        names[-1:] = filter(None, last_two)
    if len(names) > 1 and len(lines) > 1:
        notes.on(line.number, f"took this for {len(names)} names; if one, put it in double quotes")
    return names


def _with_values(names: list[Line], notes: Notes) -> list[Row]:
    """A name and then its four values, over and over, with nothing to mark where a card ends."""
    stride = len(DOG_CATEGORIES) + 1
    numbers = [is_number(name.text) for name in names]
    if numbers == [False, *[True] * (stride - 1)] * (len(names) // stride):
        cards = [names[first : first + stride] for first in range(0, len(names), stride)]
        return [Row(card[0].number, [cell.text for cell in card]) for card in cards]
    if 2 * sum(numbers) > len(names):
        problem = "this is mostly bare numbers, so it is not a list of names"
        raise DeckError(None, f"{problem}; put each card on one row, under a heading")
    for name in names:
        if is_number(name.text):
            notes.on(name.number, f"took the number {name.text} for a name")
    return []
