"""The lines of a recording, written and read. docs/recordings.md describes the format."""

import json
import os
import re
import stat
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any, BinaryIO, Generic, NamedTuple, TypeVar, Union

import msgspec

from kats_and_dogs.core.errors import RuleFault, UserError, reason, require
from kats_and_dogs.core.game import AnyGame, Result, Setup
from kats_and_dogs.core.records import LONGEST_TEXT
from kats_and_dogs.core.text import printable
from kats_and_dogs.saves.upgrades import FORMAT, upgraded_header, upgraded_result

MEGABYTE = 2**20
LARGEST_FILE, LONGEST_LINE = 64 * MEGABYTE, MEGABYTE

_LINE_TOO_LONG = f"the line is over {LONGEST_LINE // MEGABYTE} MB"
_NON_BLANK_LINE = re.compile(rb"\S.*\n?")
_PERHAPS_UNPRINTABLE = re.compile(rb"[\\\x7f-\xff]")  # an escape, or anything but plain ASCII
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode

SetupT = TypeVar("SetupT")
ActionT = TypeVar("ActionT")
EventT = TypeVar("EventT")


class _Header(msgspec.Struct, Generic[SetupT, EventT], forbid_unknown_fields=True):
    format: int
    game: str
    setup: SetupT
    events: list[EventT]
    result: Result | None = None


class _Line(msgspec.Struct, Generic[ActionT, EventT], forbid_unknown_fields=True):
    action: ActionT
    events: list[EventT]
    format: int = 0  # given when a game is resumed by a release with a newer format
    result: Result | None = None


class Step(NamedTuple):
    """One line of a recording: an action, and the events that came of it."""

    line: int  # its number in the file
    action: Any  # None for the opening
    events: list[Any]


class Recording(NamedTuple):
    path: Path
    setup: Setup
    steps: list[Step]  # the opening first
    length: int  # in bytes, without a torn last line
    format: int  # of its last line
    game_type: type[AnyGame]


def line_for(game: AnyGame, action: Any, events: Sequence[Any], says_format: bool = False) -> bytes:
    """The header if `action` is None, else the line for an action just taken.

    It is read back before it is returned, so that no line is ever saved that would be refused.
    """
    record: dict[str, Any] = {"format": FORMAT} if says_format or action is None else {}
    record |= {"game": game.name, "setup": game.setup} if action is None else {"action": action}
    record["events"] = events
    if result := game.result():
        record["result"] = result
    line = _encode(msgspec.to_builtins(record)).encode() + b"\n"
    try:
        _convert(_parse(line), _line_types(type(game))[action is not None])
    except UserError as error:
        raise RuleFault(error) from error
    return line


def damaged(path: Path, line: int, error: UserError) -> UserError:
    return UserError(f"{path}, line {line}: {error}")


def read_recording(path: Path, game_type: type[AnyGame]) -> Recording:
    """Check the shape of every line. Whether they make sense is for the game to check."""
    with _opened(path) as file:
        first_line, rest = file.readline(LONGEST_LINE + 1), file.read()
    number = 1
    try:
        fields, game_type = _read_header(first_line, game_type)
        header_type, line_type = _line_types(game_type)
        header = _convert(fields, header_type)
        setup, version = header.setup.checked(), header.format
        if (start := _first_overlong_line(rest)) is not None:  # before reading what leads up to it
            number = 2 + rest.count(b"\n", 0, start)
            raise UserError(_LINE_TOO_LONG)
        steps, length = [Step(1, None, header.events)], len(first_line)
        for number, found in _non_blank_lines(rest, first=2):
            if (record := _parse(found[0])) is not None:
                version = _format_of(record) if "format" in record else version
                line = _convert(record, line_type)
                steps.append(Step(number, line.action, line.events))
                length = len(first_line) + found.end()
    except UserError as error:
        raise damaged(path, number, error) from None
    return Recording(path, setup, steps, length, version, game_type)


def read_outline(path: Path, game_type: type[AnyGame]) -> tuple[Setup, Result | None]:
    """The setup and the result alone, which is quick however long the game was."""
    with _opened(path) as file:
        try:
            header, game_type = _read_header(file.readline(LONGEST_LINE + 1), game_type)
            setup = _convert(header["setup"], game_type.setup_type).checked()
        except UserError as error:
            raise damaged(path, 1, error) from None
        file.seek(max(0, file.seek(0, os.SEEK_END) - 4096))
        _, found, rest = file.read().rpartition(b'"result":')
    try:
        result = _convert(_parse(rest.strip()[:-1]), Result) if found else None
    except UserError:
        return setup, None
    return setup, result and upgraded_result(result, header)


@cache
def _line_types(game_type: type[AnyGame]) -> tuple[Any, Any]:
    """The types of this game's header and of its other lines."""
    union: Any = Union
    header: Any = _Header
    line: Any = _Line
    event = union[game_type.event_types]
    return header[game_type.setup_type, event], line[union[game_type.action_types], event]


def _convert(value: Any, expected_type: Any) -> Any:
    try:
        return msgspec.convert(value, expected_type)
    except msgspec.ValidationError as error:
        raise UserError(f"this does not fit the format: {error!s:.200}") from None


def _first_overlong_line(data: bytes) -> int | None:
    """Where it starts. The search jumps to the last line end that one line could reach."""
    start = 0
    while len(data) - start > LONGEST_LINE:
        if (end := data.rfind(b"\n", start, start + LONGEST_LINE)) < 0:
            return start
        start = end + 1
    return None


def _non_blank_lines(data: bytes, first: int) -> Iterator[tuple[int, re.Match[bytes]]]:
    """Each line with its number. A regex skips blank ones, so millions of them are quick."""
    number, counted_to = first, 0
    for line in _NON_BLANK_LINE.finditer(data):
        number += data.count(b"\n", counted_to, line.start())
        counted_to = line.start()
        yield number, line


@contextmanager
def _opened(path: Path) -> Iterator[BinaryIO]:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise UserError(f"{path} is not a file, so it is not a recording")
        if status.st_size > LARGEST_FILE:
            raise UserError(f"{path} is over {LARGEST_FILE // MEGABYTE} MB, a recording's limit")
        with path.open("rb") as file:
            yield file
    except OSError as error:
        raise UserError(f"cannot read {path}: {reason(error)}") from None


def _read_header(line: bytes, game_type: type[AnyGame]) -> tuple[dict[str, Any], type[AnyGame]]:
    """The header in today's format, with its events not yet checked; and the class to play it."""
    try:
        header = _parse(line) or {}
    except UserError as error:
        raise UserError(f"this is not a recording ({error})") from None
    _format_of(header)
    if (game := _convert(header, _Header).game) != game_type.name:
        raise UserError(f"this is a recording of {game!r:.20}, not of {game_type.name!r}")
    if isinstance(header["setup"], dict):
        game_type = game_type.type_for(header["setup"])
    _convert(header["setup"], game_type.setup_type)  # so that an upgrade can trust it
    return upgraded_header(header), game_type


def _format_of(record: dict[str, Any]) -> int:
    version = record.get("format")
    if type(version) is not int or version < 1:
        raise UserError("this is not a recording")
    if version > FORMAT:
        raise UserError(
            f"this recording has a newer format ({version!r:.9}) than this version "
            f"reads ({FORMAT}); upgrade to open it"
        )
    return version


def _parse(line: bytes) -> dict[str, Any] | None:
    """None for a blank line, and for a last line that was cut off as it was being written."""
    require(len(line) <= LONGEST_LINE, _LINE_TOO_LONG)
    try:
        record = json.loads(line.decode("utf-8-sig"))
        if _PERHAPS_UNPRINTABLE.search(line):
            record = _made_printable(record)
    except RecursionError:
        raise UserError("the line is nested too deep") from None
    except ValueError:
        if line.strip() and line.endswith(b"\n"):
            raise UserError("the line is not JSON") from None
        return None
    if type(record) is not dict:
        raise UserError("the line is not a JSON object")
    return record


def _made_printable(value: Any) -> Any:
    """No text from a recording may act on the terminal."""
    match value:
        case str() if len(value) <= LONGEST_TEXT:
            return printable(value)
        case list():
            return [_made_printable(item) for item in value]
        case dict():
            return {_made_printable(key): _made_printable(item) for key, item in value.items()}
    return value
