"""A list of cards in JSON or TOML."""

import json
import re
from typing import Any

from kats_and_dogs.core.errors import UserError
from kats_and_dogs.core.files import toml_file
from kats_and_dogs.dogs.deck.cells import NESTED, Line, Row, cell_of, check_size
from kats_and_dogs.dogs.deck.headings import PICTURE_WORDS, plain_word
from kats_and_dogs.dogs.deck.notes import DeckError, Notes, listed, quoted
from kats_and_dogs.dogs.deck.table import Table, table_of, table_of_names, table_under

MOST_DOTS = 100  # on a line of TOML, whose parser's time grows with the square of a dotted name

_JSON_COMMENT = re.compile(r"^[ \t]*(//|#|/\*).*", re.MULTILINE)  # no line of JSON starts so
_SURELY_JSON = re.compile(r"""\s*+(\[\s*+)?\{\s*["'}]""")
_SURELY_TOML = re.compile(r"^ {0,9}\[\[[\w. -]{1,80}\]\]", re.MULTILINE)
_PERHAPS_TOML = re.compile(r"""^ {0,9}[\w"'.-]{1,80} {0,20}=""", re.MULTILINE)
_EXAMPLE = 'write each card like {"name": "Rex", "speed": 4, "size": 7}, in one list'


def record_table(text: str, notes: Notes) -> Table | None:
    """None for any other text, including a list of names that only looks a bit like these."""
    data = _json(_JSON_COMMENT.sub("", text))
    if data is None and (data := _toml(text)) is None:
        return None
    cards, others = _cards_in(data, notes)
    notes.place = "card"
    if cards and all(isinstance(card, dict) for card in cards):
        table = _keyed_table(cards, notes)
    elif cards and all(isinstance(card, list) and card for card in cards):
        notes.place = "row"
        table = table_of([Row(n, list(map(_cell, row))) for n, row in enumerate(cards, 1)], notes)
    elif cards and all(isinstance(card, str) for card in cards):
        table = table_of_names(
            [Line(n, name) for n, name in enumerate(cards, 1)], notes, in_quotes=True
        )
    else:
        raise DeckError(None, f"there is no list of cards in this; {_EXAMPLE}")
    if others and not (table.has_heading and table.columns):
        problem = f"the cards' values or headings seem to be kept apart, in {listed(others)}"
        raise DeckError(None, f"{problem}; {_EXAMPLE}")
    if others:
        notes.warn(f"The cards leave out these parts of the file: {listed(others)}.")
    return table


def _json(text: str) -> Any:
    """One value, or a list of those that follow each other."""
    decoder, values = json.JSONDecoder(object_pairs_hook=_without_clashes), []
    start = re.compile(r"[^\s,]")
    try:
        found = start.search(text)
        while found and found[0] in "[{":
            value, end = decoder.raw_decode(text, found.start())
            values.append(value)
            found = start.search(text, end)
        if found:
            raise json.JSONDecodeError("Extra data", text, found.start())
    except json.JSONDecodeError as error:
        if not _SURELY_JSON.match(text):
            return None
        problem = f"this is not JSON at column {error.colno} ({error.msg})"
        raise DeckError(error.lineno, f"{problem}; check the quotes and commas there") from None
    except (RecursionError, ValueError):
        raise DeckError(None, "this JSON is nested too deep, or has too long a number") from None
    return values[0] if len(values) == 1 else values or None


def _without_clashes(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """JSON's own rule would keep only the last."""
    entries: dict[str, Any] = {}
    for key, value in pairs:
        if entries.setdefault(key, value) is not value and entries[key] != value:
            raise DeckError(None, f"{quoted(key)} is there twice; rename or delete one")
    return entries


def _toml(text: str) -> Any:
    """None unless it holds tables or lists: `drool = 4` is also a value with a label."""
    if not (_SURELY_TOML.search(text) or _PERHAPS_TOML.search(text)):
        return None
    try:
        if any(line.count(".") > MOST_DOTS for line in text.split("\n")):
            raise UserError(f"a line of TOML may have up to {MOST_DOTS} dots")
        data = toml_file.parse(text)
    except UserError as error:
        if _SURELY_TOML.search(text):
            raise DeckError(None, f"{error}; text, and a key with spaces, go in quotes") from None
        return None
    return data if any(isinstance(value, list | dict) for value in data.values()) else None


def _cards_in(data: Any, notes: Notes) -> tuple[list[Any], list[str]]:
    """The list itself, the likeliest list within, or cards filed under their names.

    With them come the keys of any other lists and tables.
    """
    if isinstance(data, list):
        return data, []
    groups = {key: value for key, value in data.items() if isinstance(value, list | dict)}
    words = {key.lower(): value for key, value in data.items() if key not in groups}
    notes.title = cell_of(words.get("title", words.get("name")))
    if not groups:
        return [], []
    key = max(groups, key=lambda key: (key == "cards", _holds_cards(groups[key]), len(groups[key])))
    cards, others = groups[key], [quoted(other) for other in groups if other != key]
    if isinstance(cards, list):
        return cards, others
    if isinstance(cards.get("cards"), list):
        return cards["cards"], others
    if not _holds_cards(cards):
        cards, others = groups, []
    return [{"name": k, **v} if isinstance(v, dict) else None for k, v in cards.items()], others


def _holds_cards(group: list[Any] | dict[str, Any]) -> bool:
    items = list(group.values()) if isinstance(group, dict) else group
    return len(items) > 1 and all(isinstance(item, dict) for item in items)


def _keyed_table(cards: list[dict[str, Any]], notes: Notes) -> Table:
    titles: dict[str, str] = {}
    records = []
    for fields in map(_flattened, cards):
        records.append({key.lower(): _cell(value, key) for key, value in fields.items()})
        for key in fields:
            titles.setdefault(key.lower(), key)
    check_size(len(records), len(titles))
    rows = [Row(n, [record.get(key, "") for key in titles]) for n, record in enumerate(records, 1)]
    return table_under(Row(1, list(titles.values())), rows, notes)


def _flattened(card: dict[str, Any]) -> dict[str, Any]:
    """Values may be gathered under a key such as `stats`."""
    fields: dict[str, Any] = {}
    for key, value in card.items():
        if not isinstance(value, dict):
            fields[key] = value
            continue
        for inner, item in value.items():
            fields[f"{key[:100]} {inner}" if inner in card or inner in fields else inner] = item
    return fields


def _cell(value: Any, key: str = "") -> str:
    if isinstance(value, list) and plain_word(key) in PICTURE_WORDS:
        return "".join(f"{line}\n" for line in value if isinstance(line, str))
    return NESTED if isinstance(value, list | dict) else cell_of(value)
