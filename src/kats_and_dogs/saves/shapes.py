"""Turn untrusted JSON into typed records, by reading the records' own annotations.

Nothing is looked up by a name from the file except in a table of the allowed records, and a
value nested deeper than its annotation is the wrong shape like any other. Every number is
bounded: a plain `int` is a count, and any other says what it is `Within`.
"""

import re
from collections.abc import Callable
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from kats_and_dogs.core.dice import MAX_SEED
from kats_and_dogs.core.errors import UserError
from kats_and_dogs.core.text import printable

LONGEST_TEXT = 200
LARGEST_COUNT = 1_000_000
Reader = Callable[[Any], Any]
_CONTAINERS: dict[type, str] = {list: "a list", dict: "an object"}


def _wrong(value: object, wanted: str) -> UserError:
    found = _CONTAINERS.get(type(value)) or f"{value!r:.30}"
    return UserError(f"{found} where there should be {wanted}")


def _int_within(low: int, high: int) -> Reader:
    def read(value: Any) -> int:
        if type(value) is int and low <= value <= high:
            return value
        raise _wrong(value, f"a whole number from {low} to {high}")

    return read


def _read_float(value: Any) -> float:
    if type(value) in (int, float) and abs(value) <= MAX_SEED:  # false for NaN too
        return value  # type: ignore[no-any-return]
    raise _wrong(value, "a number")


def _read_str(value: Any) -> str:
    if type(value) is str and len(value) <= LONGEST_TEXT:
        return printable(value)
    raise _wrong(value, f"text of at most {LONGEST_TEXT} characters")


def _one_of(choices: tuple[Any, ...]) -> Reader:
    def read(value: Any) -> Any:
        if type(value) is type(choices[0]) and value in choices:
            return value
        raise _wrong(value, f"one of {', '.join(map(str, choices))}")

    return read


def _list_of(read_item: Reader) -> Reader:
    def read(value: Any) -> tuple[Any, ...]:
        if type(value) is not list:
            raise _wrong(value, "a list")
        return tuple(map(read_item, value))

    return read


def _row_of(shapes: list[Any], optional: int = 0) -> Reader:
    """Fields with defaults may be missing from the end, which lets a record grow."""
    readers = list(map(reader_for, shapes))
    lengths = range(len(readers) - optional, len(readers) + 1)

    def read(value: Any) -> tuple[Any, ...]:
        if type(value) is not list or len(value) not in lengths:
            raise _wrong(value, f"a list of {len(readers)} values")
        return tuple([reader(item) for reader, item in zip(readers, value, strict=False)])

    return read


@cache
def reader_for(shape: Any) -> Reader:
    """A function that returns its argument as a `shape`, or raises `UserError`."""
    simple = {
        int: _int_within(0, LARGEST_COUNT),
        float: _read_float,
        str: _read_str,
        bool: _one_of((True, False)),
    }
    origin, parts = get_origin(shape), get_args(shape)
    if shape in simple:
        return simple[shape]
    if origin is Annotated:
        return _int_within(parts[1].low, parts[1].high)
    if origin is Literal:
        return _one_of(parts)
    if origin in (Union, UnionType):
        (read,) = (reader_for(part) for part in parts if part is not NoneType)
        return lambda value: None if value is None else read(value)
    if origin is tuple:
        return _list_of(reader_for(parts[0])) if parts[-1] is ... else _row_of(list(parts))
    shapes, optional = _fields_of(shape)
    read_row = _row_of(list(shapes.values()), len(optional))
    return lambda value: shape(*read_row(value))


def _fields_of(record: Any) -> tuple[dict[str, Any], set[str]]:
    """The shape of each field of a dataclass or a named tuple, and which may be left out."""
    if not is_dataclass(record):
        return record.__annotations__, set(record._field_defaults)
    optional = {field.name for field in fields(record) if field.default is not MISSING}
    return {field.name: field.type for field in fields(record)}, optional


def read_object(value: Any, record: Any) -> Any:
    """A record from a JSON object with its field names as keys."""
    shapes, optional = _fields_of(record)
    if type(value) is not dict or not shapes.keys() - optional <= value.keys() <= shapes.keys():
        raise _wrong(value, f"an object with the keys {', '.join(shapes)}")
    return record(**{key: reader_for(shapes[key])(item) for key, item in value.items()})


@cache
def tag(record: type) -> str:
    """`KatMoved` is stored as `kat_moved`."""
    return re.sub("(?<!^)(?=[A-Z])", "_", record.__name__).lower()


def tagged(record: Any) -> list[Any]:
    """An action or an event as it is stored: its tag, then its fields in order."""
    kind: type = type(record)
    return [tag(kind), *vars(record).values()]


@cache
def tagged_reader(records: tuple[type, ...], what: str) -> Reader:
    known = {tag(record): record for record in records}

    def read(value: Any) -> Any:
        name = value[0] if type(value) is list and value else value
        if name is value or type(name) is not str or name not in known:
            raise _wrong(name, what)
        try:
            return reader_for(known[name])(value[1:])
        except UserError as error:
            raise UserError(f"{name} has {error}") from None

    return read
