"""The lines of a recording, written and read. docs/recordings.md describes the format."""

import json
import os
import re
import stat
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

from kats_and_dogs.core.errors import RuleFault, UserError, reason
from kats_and_dogs.core.game import AnyGame, Result, Setup
from kats_and_dogs.saves.excess import MEGABYTE, Excess, too_deep, too_long
from kats_and_dogs.saves.shapes import read_object, tagged, tagged_reader
from kats_and_dogs.saves.upgrades import FORMAT, upgraded_header

LARGEST_FILE, LONGEST_LINE = 64 * MEGABYTE, MEGABYTE
DEEPEST = 16  # lists and objects within each other

_FILLED_LINE = re.compile(rb"\S.*\n?")
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Step(NamedTuple):
    line: int
    action: Any  # None for the opening
    events: list[Any]


class Recording(NamedTuple):
    path: Path
    setup: Setup
    steps: list[Step]  # the opening first
    length: int  # in bytes, without a torn last line
    format: int  # of its last line


def line_for(game: AnyGame, action: Any, events: Sequence[Any], says_format: bool = False) -> bytes:
    """The header if `action` is None, else the line for an action just taken.

    It is read back before it is returned, so that no line is ever saved that would be refused.
    """
    record: dict[str, Any] = {"format": FORMAT} if says_format or action is None else {}
    if action is None:
        record |= {"game": game.name, "setup": vars(game.setup)}
    else:
        record["action"] = tagged(action)
    record["events"] = list(map(tagged, events))
    if result := game.result():
        record["result"] = dict(vars(result))
        for optional in ("mode", "winner"):
            if not record["result"][optional]:
                del record["result"][optional]
    line = _encode(record).encode() + b"\n"
    try:
        if action is None:
            _read_opening(line, type(game))
        else:
            _check_limits(line)
            _read_step(_parse(line) or {}, 0, type(game))
    except UserError as error:
        raise RuleFault(error) from error
    return line


def damaged(path: Path, line: int, error: UserError) -> UserError:
    return UserError(f"{path}, line {line}: {error}")


def read_recording(path: Path, game_type: type[AnyGame]) -> Recording:
    """Check the shape of every line. Whether they make sense is for the game to check."""
    with _opened(path) as file:
        header, rest = file.readline(LONGEST_LINE + 1), file.read()
    number = 1
    try:
        setup, opening, version = _read_opening(header, game_type)
        if excess := _excess_in(rest):  # at once, however far down it is
            number += excess.line
            raise UserError(excess.complaint)
        steps, length = [opening], len(header)
        for number, line in _filled_lines(rest, first=2):
            if (record := _parse(line[0])) is not None:
                version = _format_of(record) if "format" in record else version
                steps.append(_read_step(record, number, game_type))
                length = len(header) + line.end()
    except UserError as error:
        raise damaged(path, number, error) from None
    return Recording(path, setup, steps, length, version)


def _filled_lines(data: bytes, first: int) -> Iterator[tuple[int, re.Match[bytes]]]:
    """Each with its number. Blank lines cost next to nothing, however many there are."""
    number, counted_to = first, 0
    for line in _FILLED_LINE.finditer(data):
        number += data.count(b"\n", counted_to, line.start())
        counted_to = line.start()
        yield number, line


def _read_opening(line: bytes, game_type: type[AnyGame]) -> tuple[Setup, Step, int]:
    setup, header = _read_header(line, game_type)
    return setup, Step(1, None, _read_events(header, game_type)), header["format"]


def _read_step(record: dict[str, Any], number: int, game_type: type[AnyGame]) -> Step:
    _check_keys(record, {"action", "events"})
    action = tagged_reader(game_type.action_types, "an action")(record["action"])
    return Step(number, action, _read_events(record, game_type))


def _read_events(record: dict[str, Any], game_type: type[AnyGame]) -> list[Any]:
    return list(map(tagged_reader(game_type.event_types, "an event"), record["events"]))


def read_outline(path: Path, game_type: type[AnyGame]) -> tuple[Setup, Result | None]:
    """The setup and the result alone, which is quick however long the game was."""
    with _opened(path) as file:
        try:
            setup, _ = _read_header(file.readline(LONGEST_LINE + 1), game_type)
        except UserError as error:
            raise damaged(path, 1, error) from None
        file.seek(max(0, file.seek(0, os.SEEK_END) - 4096))
        _, found, rest = file.read().rpartition(b'"result":')
    try:
        return setup, read_object(json.loads(rest.strip()[:-1]), Result) if found else None
    except (ValueError, RecursionError, UserError):
        return setup, None


@contextmanager
def _opened(path: Path) -> Iterator[BinaryIO]:
    try:
        facts = path.stat()
        if not stat.S_ISREG(facts.st_mode):
            raise UserError(f"{path} is not a file, so it is not a recording")
        if facts.st_size > LARGEST_FILE:
            raise UserError(f"{path} is over {LARGEST_FILE // MEGABYTE} MB, a recording's limit")
        with path.open("rb") as file:
            yield file
    except OSError as error:
        raise UserError(f"cannot read {path}: {reason(error)}") from None


def _read_header(line: bytes, game_type: type[AnyGame]) -> tuple[Setup, dict[str, Any]]:
    try:
        _check_limits(line)
        header = _parse(line) or {}
    except UserError as error:
        raise UserError(f"this is not a recording ({error})") from None
    _format_of(header)
    _check_keys(header, {"game", "setup", "events"})
    if header["game"] != game_type.name:
        raise UserError(f"this is a recording of {header['game']!r:.20}, not of {game_type.name!r}")
    read_object(header["setup"], game_type.setup_type)  # so that an upgrade can trust it
    header = upgraded_header(header)
    return read_object(header["setup"], game_type.setup_type).checked(), header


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


def _excess_in(data: bytes) -> Excess | None:
    return too_long(data, LONGEST_LINE) or too_deep(data, DEEPEST)


def _check_limits(line: bytes) -> None:
    if excess := _excess_in(line):
        raise UserError(excess.complaint)


def _parse(line: bytes) -> dict[str, Any] | None:
    """None for a blank line, and for a last line that was cut off as it was being written."""
    try:
        record = json.loads(line.decode().removeprefix("\ufeff"))
    except (ValueError, RecursionError):  # brackets that never close can slip past the limit
        if line.strip() and line.endswith(b"\n"):
            raise UserError("the line is not JSON") from None
        return None
    if type(record) is not dict:
        raise UserError("the line is not a JSON object")
    return record


def _check_keys(record: dict[str, Any], keys: set[str]) -> None:
    if record.keys() - {"format", "result"} != keys or type(record["events"]) is not list:
        raise UserError(f"the line should have {', '.join(sorted(keys))}, with events as a list")
    if "result" in record:
        read_object(record["result"], Result)
