"""A list of cards in JSON or TOML."""

import json
import re
from typing import Any

from kats_and_dogs.core import toml_file
from kats_and_dogs.core.errors import UserError
from kats_and_dogs.dogs.deck.cells import Row, Table, cell_of, check_size
from kats_and_dogs.dogs.deck.headings import PICTURE_WORDS, plain_word
from kats_and_dogs.dogs.deck.layouts.separated import with_heading
from kats_and_dogs.dogs.deck.notes import DeckError, Line, Notes, quoted

_ASIDE = re.compile(r"\s*(```|//|#|/\*.*\*/\s*$)")  # no line of JSON starts like these
_SURELY_JSON = re.compile(r"""\s*(\[\s*)?\{\s*["'}]""")
_SURELY_TOML = re.compile(r"^ {0,9}\[\[[\w. -]{1,80}\]\]", re.MULTILINE)
_PERHAPS_TOML = re.compile(r"""^ {0,9}[\w"'.-]{1,80} {0,20}=""", re.MULTILINE)
_EXAMPLE = '[{"name": "Rex", "speed": 4, "size": 7}, ...]'


def record_table(lines: list[Line], notes: Notes) -> Table | None:
    """None for any other text, including a list of names that only looks a bit like these."""
    text = "\n".join("" if _ASIDE.match(line.text) else line.text for line in lines)
    is_json = text.lstrip().startswith(("[", "{")) and (data := _json(text)) is not None
    if not is_json:
        text = "\n".join("" if line.text.startswith("```") else line.text for line in lines)
    if not is_json and (data := _toml(text, notes)) is None:
        return None
    if not (cards := _cards_in(data, notes)):
        if is_json or _SURELY_TOML.search(text):
            raise DeckError(
                None, f"there is no list of cards in this; it should be like {_EXAMPLE}"
            )
        return None
    notes.place = "card"
    notes.mention(f"read as {'JSON' if is_json else 'TOML'}")
    if all(isinstance(card, str) for card in cards):
        return Table(None, [Row(number, [card]) for number, card in enumerate(cards, 1)])
    if all(isinstance(card, list) for card in cards):
        notes.place = "row"
        rows = [Row(n, [_cell("", v) for v in card]) for n, card in enumerate(cards, 1) if card]
        return with_heading(rows, notes)
    return _keyed_table(cards, notes)


def _json(text: str) -> Any:
    try:
        try:
            return json.loads(text)
        except json.JSONDecodeError as error:
            if error.msg != "Extra data" or not text.lstrip().startswith("{"):
                raise
            return [_json_line(number, line) for number, line in _filled_lines(text)]
    except json.JSONDecodeError as error:
        if _SURELY_JSON.match(text):
            raise _broken_json(error.lineno, error) from None
        return None
    except (RecursionError, ValueError):
        raise DeckError(None, "this JSON is nested too deep, or has too long a number") from None


def _filled_lines(text: str) -> list[Line]:
    return [Line(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]


def _json_line(number: int, text: str) -> Any:
    try:
        return json.loads(text.rstrip(", "))
    except json.JSONDecodeError as error:
        raise _broken_json(number, error) from None


def _broken_json(line: int, error: json.JSONDecodeError) -> DeckError:
    problem = f"this is not JSON at column {error.colno} ({error.msg})"
    return DeckError(line, f"{problem}; check the quotes and commas just before there")


def _toml(text: str, notes: Notes) -> Any:
    if not _PERHAPS_TOML.search(text):
        return None
    try:
        data, complaints = toml_file.parse(text)
    except UserError as error:
        data, complaints = {}, [str(error)]
    if complaints and _SURELY_TOML.search(text):
        for complaint in complaints[:-1]:
            notes.fault(None, complaint)
        raise DeckError(None, f"{complaints[-1]}; text, and a key with spaces, go in quotes")
    return None if complaints else data


def _cards_in(data: Any, notes: Notes) -> list[Any]:
    """The list itself, the longest list within, or cards filed under their names."""
    if not isinstance(data, dict):
        return data if isinstance(data, list) else []
    groups = {key: value for key, value in data.items() if isinstance(value, list | dict)}
    if not groups:
        return []
    key = max(groups, key=lambda key: (_holds_cards(groups[key]), len(groups[key])))
    if isinstance(groups[key], list) or _holds_cards(groups[key]):
        cards, used = groups[key], {key}
    else:
        cards, used = groups, set(groups)
    titles = [
        k for word in ("title", "name") for k in data if k.lower() == word and k not in groups
    ]
    notes.title = cell_of(data[titles[0]]) if titles else ""
    notes += [f"skipped {quoted(k)}" for k in data if k not in used and k not in titles[:1]]
    if isinstance(cards, list):
        return cards
    return [
        {"name": name, **card} if isinstance(card, dict) else card for name, card in cards.items()
    ]


def _holds_cards(group: list[Any] | dict[str, Any]) -> bool:
    items = list(group.values()) if isinstance(group, dict) else group
    return len(items) > 1 and all(isinstance(item, dict) for item in items)


def _keyed_table(cards: list[Any], notes: Notes) -> Table:
    titles: dict[str, str] = {}
    records: dict[int, dict[str, str]] = {}
    for number, card in enumerate(cards, 1):
        if not isinstance(card, dict):
            notes.fault(number, f"this is not a card; each should be as in {_EXAMPLE}")
            continue
        fields = _flattened(card)
        records[number] = {key.lower(): _cell(key, value) for key, value in fields.items()}
        for key in fields:
            titles.setdefault(key.lower(), key)
    check_size(len(records), len(titles), 1)
    rows = [
        Row(n, [record.get(key, "") for key in titles] or [""]) for n, record in records.items()
    ]
    return Table(Row(1, list(titles.values())), rows)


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


def _cell(key: str, value: Any) -> str:
    if isinstance(value, list) and plain_word(key) in PICTURE_WORDS:
        return "".join(f"{line}\n" for line in value if isinstance(line, str))
    return "(a list)" if isinstance(value, list | dict) else cell_of(value)
