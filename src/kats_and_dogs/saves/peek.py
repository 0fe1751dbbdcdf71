"""Tell how far a recording got by reading only its start or its end. This finds no damage."""

import json
import os
from codecs import BOM_UTF8
from pathlib import Path
from typing import Any

from kats_and_dogs.core.game import AnyGame
from kats_and_dogs.core.records import tag
from kats_and_dogs.saves.recording import LONGEST_LINE

_USUAL_LINE = 4096  # bytes
_MOST_NOTES = 1000  # a game with more notes than this counts as played


def is_unplayed(path: Path, game_type: type[AnyGame]) -> bool:
    """True for a header, whole or cut short, with no move after it.

    A file that might hold more counts as played, so the user will be told what is wrong with it.
    """
    notes = [tag(kind) for kind in game_type.note_types]
    try:
        with path.open("rb") as file:
            header = file.readline(LONGEST_LINE + 1).removeprefix(BOM_UTF8)
            start = header.lstrip(b"\0")[:1]  # a power cut can leave zeros for what it lost
            if start not in (b"{", b"") or b'"action":[' in header:
                return False
            for _ in range(_MOST_NOTES):
                line = file.readline(LONGEST_LINE + 1)
                action = _tag_of(_as_object(line).get("action"))
                if not action and not line.endswith(b"\n"):  # the end, or a torn last line
                    return not file.read(1)
                if line.strip() and action not in notes:
                    return False
    except OSError:
        pass
    return False


def has_ended(path: Path) -> bool:
    """True if the last event on the last line is `ended`."""
    try:
        events = _as_object(_last_line(path)).get("events")
    except OSError:
        return False
    return type(events) is list and bool(events) and _tag_of(events[-1]) == "ended"


def _last_line(path: Path) -> bytes:
    with path.open("rb") as file:
        size = file.seek(0, os.SEEK_END)
        for reach in (_USUAL_LINE, LONGEST_LINE + _USUAL_LINE):
            file.seek(max(0, size - reach))
            _, is_whole, line = file.read(reach).rstrip().rpartition(b"\n")
            if is_whole:
                return line
    return b""


def _as_object(line: bytes) -> dict[str, Any]:
    try:
        record = json.loads(line)
    except (ValueError, RecursionError):
        return {}
    return record if type(record) is dict else {}


def _tag_of(tagged: object) -> object:
    return tagged[0] if type(tagged) is list and tagged else None
