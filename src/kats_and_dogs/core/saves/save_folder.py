"""Where one game's recordings are kept.

Unfinished games have a folder of their own, so the menu opens as quickly after a thousand games
as after one.
"""

import os
import time
from contextlib import suppress
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import Literal

from kats_and_dogs.core.errors import UserError
from kats_and_dogs.core.folders import data_folder

Place = Literal["playing", "finished", "abandoned"]
SUFFIX = ".jsonl"


class SaveFolder:
    def __init__(self, game_name: str) -> None:
        self._game_name = game_name
        self._copy: Path | None = None

    @cached_property
    def path(self) -> Path:
        return data_folder() / self._game_name

    def exists(self) -> bool:
        """False until this game has first been played."""
        return os.path.isdir(self.path)

    def create(self) -> None:
        with suppress(OSError):
            self.path.mkdir(parents=True, exist_ok=True)

    def new_path(self) -> Path:
        """Named by the time in UTC, so that names sort in the order the games began."""
        seconds, nanoseconds = divmod(time.time_ns(), 10**9)
        stamp = time.strftime("%Y-%m-%d-%H%M%S", time.gmtime(seconds))
        return self.path / "playing" / f"{stamp}-{nanoseconds:09}-{os.urandom(2).hex()}{SUFFIX}"

    def has(self, place: Place) -> bool:
        with suppress(OSError), os.scandir(self.path / place) as entries:
            return any(map(_last_played, entries))
        return False

    def paths(self, *places: Place) -> list[Path]:
        """The most recently played first."""
        found = []
        for place in places:
            with suppress(OSError), os.scandir(self.path / place) as entries:
                found += [(when, entry.path) for entry in entries if (when := _last_played(entry))]
        return [Path(path) for _, path in sorted(found, reverse=True)]

    def move(self, path: Path, place: Place) -> Path:
        """Return where the recording is now, which on a bad disk is where it was."""
        with suppress(OSError):
            (self.path / place).mkdir(exist_ok=True)
            if not (self.path / place / path.name).exists():
                return path.rename(self.path / place / path.name)
        return path

    def copy_to(self, path: Path) -> None:
        """Record at `path` too, as `--record` asks."""
        if os.path.lexists(path):
            raise UserError(f"{path} already exists; give --record a new name, or remove it first")
        if not (os.path.isdir(path.parent) and os.access(path.parent, os.W_OK)):
            raise UserError(f"cannot record to {path}: {path.parent} is not a writable folder")
        self._copy = path

    def copy_path(self) -> Path | None:
        """The first game gets the name asked for, and later ones `name-2`, `name-3`..."""
        if not (asked := self._copy):
            return None
        names = (asked.with_stem(f"{asked.stem}-{n}") if n > 1 else asked for n in count(1))
        return next(path for path in names if not os.path.lexists(path))


def _last_played(entry: os.DirEntry[str]) -> int:
    """0 for what is no recording. An empty file is a game that was stopped before it began."""
    with suppress(OSError):
        if entry.name.endswith(SUFFIX) and (facts := entry.stat()).st_size:
            return facts.st_mtime_ns or 1
    return 0
