"""The lines of a recording, written and read. docs/recordings.md describes the format."""

import json
import os
import stat
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

from kats_and_dogs.core.errors import RuleFault, UserError, reason
from kats_and_dogs.core.game import AnyGame, Result, Setup
from kats_and_dogs.core.saves.shapes import read_object, tagged, tagged_reader
from kats_and_dogs.core.saves.upgrades import FORMAT, upgraded_header

MEGABYTE = 2**20
LARGEST_FILE, LONGEST_LINE = 128 * MEGABYTE, MEGABYTE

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
        if not result.mode:
            del record["result"]["mode"]
    line = _encode(record).encode() + b"\n"
    try:
        if action is None:
            _read_opening(line, type(game))
        else:
            _read_step(_parse(line) or {}, 0, type(game))
    except UserError as error:
        raise RuleFault(error) from error
    return line


def damaged(path: Path, line: int, error: UserError) -> UserError:
    return UserError(f"{path}, line {line}: {error}")


def read_recording(path: Path, game_type: type[AnyGame]) -> Recording:
    """Check the shape of every line. Whether they make sense is for the game to check."""
    number = 1
    with _opened(path) as file:
        try:
            setup, opening, version = _read_opening(file.readline(LONGEST_LINE + 1), game_type)
            steps, length = [opening], file.tell()
            while line := file.readline(LONGEST_LINE + 1):
                number += 1
                if (record := _parse(line)) is not None:
                    version = _format_of(record) if "format" in record else version
                    steps.append(_read_step(record, number, game_type))
                    length = file.tell()
        except UserError as error:
            raise damaged(path, number, error) from None
    return Recording(path, setup, steps, length, version)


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


def _parse(line: bytes) -> dict[str, Any] | None:
    """None for a blank line, and for a last line that was cut off as it was being written."""
    if len(line) > LONGEST_LINE:
        raise UserError(f"the line is over {LONGEST_LINE // MEGABYTE} MB")
    try:
        record = json.loads(line.decode().removeprefix("\ufeff"))
    except RecursionError:
        raise UserError("the line is nested too deeply") from None
    except ValueError:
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
