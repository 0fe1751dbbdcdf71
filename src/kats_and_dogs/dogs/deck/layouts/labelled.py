"""A name, and then values with labels, such as `drool: 4`, beside it or under it."""

import re
from collections import Counter

from kats_and_dogs.dogs.deck.amounts import amount_of
from kats_and_dogs.dogs.deck.cells import Row, Table, check_size, unquoted
from kats_and_dogs.dogs.deck.headings import dog_category, plain_word
from kats_and_dogs.dogs.deck.notes import DeckError, Line, Notes, quoted
from kats_and_dogs.dogs.deck.tidying import SEPARATORS, looks_like_title
from kats_and_dogs.dogs.engine.cards import DOG_CATEGORIES

NAME_LABELS = ("name", "dog name", "dog")
LONGEST_LINE = 500

_PAIR = re.compile(r"([^\W\d][^:=,;\t]{0,40}?) ?[:=]\s*((?:[^,;\t]|(?<=\d),(?=\d))*)")
_WHOLE_LINE_PAIR = re.compile(
    r"(?i)\s*(fact|picture|\d[^:=,;\t]{0,40}(?=[:=] *\d[^:=]*$)) ?[:=](.+)"
)
_USUAL_LABEL = re.compile(rf"(?i)\b({'|'.join(c.name for c in DOG_CATEGORIES)}) *[:=]? *(?=\d)")


def labelled_table(lines: list[Line], notes: Notes) -> Table | None:
    parsed = [_parsed(line.text) for line in lines]
    if not _has_labels([pair for _, pairs in parsed for pair in pairs.items()]):
        return None
    are_sections = all(re.fullmatch(r"\[.+\]", name) for name, _ in parsed if name)  # as in INI
    titles: dict[str, str] = {}
    cards: list[tuple[Line, dict[str, str]]] = []
    for line, (name, pairs) in zip(lines, parsed, strict=True):
        if name:
            cards.append((Line(line.number, unquoted(name[1:-1] if are_sections else name)), {}))
        for label, value in pairs.items():
            if not cards or plain_word(label) in cards[-1][1]:
                raise DeckError(line.number, f"{quoted(label)} needs a card's name on a line above")
            cards[-1][1][plain_word(label)] = value
            titles.setdefault(plain_word(label), label)
    if not cards[0][1] and looks_like_title(parsed[0][0]):
        notes.took_title(cards.pop(0)[0])
    check_size(len(cards), len(titles), lines[0].number)
    rows = [Row(n, [name, *(given.get(key, "") for key in titles)]) for (n, name), given in cards]
    return Table(Row(lines[0].number, ["name", *titles.values()]), rows)


def _parsed(text: str) -> tuple[str, dict[str, str]]:
    """The name on a line, if there is one, and its values by label."""
    whole = _WHOLE_LINE_PAIR.fullmatch(text[:LONGEST_LINE])
    if whole and (whole[1].isalpha() or not _USUAL_LABEL.search(whole[0])):  # 50 Scent drool: 4
        return "", {whole[1].strip(): whole[2].strip()}
    text = _USUAL_LABEL.sub(r", \1: ", text[:LONGEST_LINE])  # these four need no colon
    found = {label.strip(): value.strip() for label, value in _PAIR.findall(text) if value.strip()}
    names = [found.pop(label) for label in list(found) if plain_word(label) in NAME_LABELS]
    before_values = text.partition(next(iter(found), "\n"))[0].strip(SEPARATORS + " :-")
    return names[0] if names else before_values, found


def _has_labels(pairs: list[tuple[str, str]]) -> bool:
    """`Rex: 4` is not a label and a value, which shows in that `Rex` does not come again."""
    repeats = Counter(plain_word(label) for label, value in pairs if amount_of(value))
    return any(count > 2 or dog_category(label) is not None for label, count in repeats.items())
