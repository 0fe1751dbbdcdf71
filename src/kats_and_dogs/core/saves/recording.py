"""The lines of a recording, written and read. docs/recordings.md describes the format."""

import json
import os
import stat
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

from kats_and_dogs.core.errors import UserError, reason
from kats_and_dogs.core.game import AnyGame, Result, Setup
from kats_and_dogs.core.saves.shapes import read_object, tagged, tagged_reader

FORMAT = 1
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


def line_for(game: AnyGame, action: Any, events: Sequence[Any]) -> bytes:
    """The header if `action` is None, else the line for an action just taken."""
    record: dict[str, Any]
    if action is None:
        record = {"format": FORMAT, "game": game.name, "setup": game.setup._asdict()}
    else:
        record = {"action": tagged(action)}
    record["events"] = list(map(tagged, events))
    if result := game.result():
        record["result"] = result._asdict()
    return _encode(record).encode() + b"\n"


def damaged(path: Path, line: int, error: UserError) -> UserError:
    return UserError(f"{path}, line {line}: {error}")


def read_recording(path: Path, game_type: type[AnyGame]) -> Recording:
    """Check the shape of every line. Whether they make sense is for the game to check."""
    read_action = tagged_reader(game_type.action_type, "an action")
    read_event = tagged_reader(game_type.event_type, "an event")
    number = 1
    with _opened(path) as file:
        try:
            setup, header = _read_header(file, game_type)
            steps, length = [Step(1, None, list(map(read_event, header["events"])))], file.tell()
            while line := file.readline(LONGEST_LINE + 1):
                number += 1
                if (record := _parse(line)) is not None:
                    _check_keys(record, {"action", "events"})
                    events = list(map(read_event, record["events"]))
                    steps.append(Step(number, read_action(record["action"]), events))
                    length = file.tell()
        except UserError as error:
            raise damaged(path, number, error) from None
    return Recording(path, setup, steps, length)


def read_outline(path: Path, game_type: type[AnyGame]) -> tuple[Setup, Result | None]:
    """The setup and the result alone, which is quick however long the game was."""
    with _opened(path) as file:
        try:
            setup, _ = _read_header(file, game_type)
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


def _read_header(file: BinaryIO, game_type: type[AnyGame]) -> tuple[Setup, dict[str, Any]]:
    try:
        header = _parse(file.readline(LONGEST_LINE + 1))
    except UserError as error:
        raise UserError(f"this is not a recording ({error})") from None
    if not header or type(header.get("format")) is not int or header["format"] < 1:
        raise UserError("this is not a recording")
    if header["format"] > FORMAT:
        raise UserError(
            f"this recording has a newer format ({header['format']!r:.9}) than this version "
            f"reads ({FORMAT}); upgrade to open it"
        )
    _check_keys(header, {"format", "game", "setup", "events"})
    if header["game"] != game_type.name:
        raise UserError(f"this is a recording of {header['game']!r:.20}, not of {game_type.name!r}")
    return read_object(header["setup"], game_type.setup_type).checked(), header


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
    if record.keys() - {"result"} != keys or type(record["events"]) is not list:
        raise UserError(f"the line should have {', '.join(sorted(keys))}, with events as a list")
    if "result" in record:
        read_object(record["result"], Result)
