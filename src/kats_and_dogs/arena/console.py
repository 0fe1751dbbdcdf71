"""A watched game, and what its bot printed, written as it goes in case the bot never comes back."""

import json
import sys
from io import TextIOBase
from pathlib import Path

RECORDING, PRINTED = "game.jsonl", "printed.jsonl"
MOST_PRINTED = 4000  # characters for one move


class Notes(TextIOBase):
    """It takes the place of standard output and standard error, in a process of its own."""

    def __init__(self, folder: Path) -> None:
        self._recording = (folder / RECORDING).open("wb", buffering=0)
        self._printed = (folder / PRINTED).open("wb", buffering=0)
        self._steps, self._room = 0, MOST_PRINTED
        sys.stdout = sys.stderr = self

    def add(self, line: bytes) -> None:
        self._recording.write(line)
        self._steps, self._room = self._steps + 1, MOST_PRINTED

    def write(self, text: str) -> int:
        if kept := text[: self._room]:
            self._printed.write(json.dumps([self._steps, kept]).encode() + b"\n")
            self._room -= len(kept)
        return len(text)


def printed_in(folder: Path) -> dict[int, str]:
    """By how many steps, the opening included, came before it."""
    found: dict[int, str] = {}
    for line in (folder / PRINTED).read_bytes().split(b"\n")[:-1]:
        steps, text = json.loads(line)
        found[steps] = found.get(steps, "") + text
    return found
