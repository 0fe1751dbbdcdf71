"""Where one game's recordings are kept.

Unfinished games have a folder of their own, so the menu opens as quickly after a thousand games
as after one.
"""

import os
import time
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import Literal

from kats_and_dogs.core.errors import UserError
from kats_and_dogs.core.files.folders import data_folders

Place = Literal["playing", "finished", "abandoned"]
SUFFIX = ".jsonl"
_LONGEST_STEM = 60  # characters, which leaves room for a number in a name of 255 bytes


class SaveFolder:
    def __init__(self, game_name: str) -> None:
        self._game_name = game_name
        self._copies: Iterator[Path] = iter(())

    @cached_property
    def roots(self) -> list[Path]:
        """Every folder that may hold this game's files. New ones go in the first."""
        return [folder / self._game_name for folder in data_folders()]

    @property
    def path(self) -> Path:
        return self.roots[0]

    def exists(self) -> bool:
        """False until this game has first been played."""
        return any(map(os.path.isdir, self.roots))

    def create(self) -> None:
        with suppress(OSError):
            self.path.mkdir(parents=True, exist_ok=True)

    def new_path(self) -> Path:
        """Named by the time in UTC, so that names sort in the order the games began."""
        seconds, nanoseconds = divmod(time.time_ns(), 10**9)
        stamp = time.strftime("%Y-%m-%d-%H%M%S", time.gmtime(seconds))
        return self.path / "playing" / f"{stamp}-{nanoseconds:09}-{os.urandom(2).hex()}{SUFFIX}"

    def each(self, place: Place) -> Iterator[Path]:
        """The recordings in no order. Unlike `paths`, it is quick if only a few are wanted."""
        return (Path(entry.path) for entry in self._entries(place) if _last_played(entry))

    def paths(self, *places: Place) -> list[Path]:
        """The most recently played first."""
        entries = (entry for place in places for entry in self._entries(place))
        found = [(when, entry.path) for entry in entries if (when := _last_played(entry))]
        return [Path(path) for _, path in sorted(found, reverse=True)]

    def _entries(self, place: Place) -> Iterator[os.DirEntry[str]]:
        for root in self.roots:
            with suppress(OSError), os.scandir(root / place) as entries:
                yield from entries

    def move(self, path: Path, place: Place) -> Path:
        """Move a recording and return its new path, or its old one if the move failed.

        If its name is taken there, it becomes `name-2`, `name-3`...
        """
        folder = path.parent.with_name(place)  # under the same root, and so on the same disk
        if path.parent != folder:
            with suppress(OSError):
                folder.mkdir(exist_ok=True)
                for name in free_names(folder / path.name):
                    with suppress(FileExistsError):  # another copy of the game got there first
                        return _rename(path, name)
        return path

    def copy_to(self, path: Path) -> None:
        """Record at `path` too, as `--record` asks."""
        if os.path.lexists(path):
            raise UserError(f"{path} already exists; give --record a new name, or remove it first")
        if not (os.path.isdir(path.parent) and os.access(path.parent, os.W_OK)):
            raise UserError(f"cannot record to {path}: {path.parent} is not a writable folder")
        self._copies = free_names(path)

    def copy_path(self) -> Path | None:
        """The first game gets the name asked for, and later ones `name-2`, `name-3`..."""
        return next(self._copies, None)


def free_names(wanted: Path) -> Iterator[Path]:
    """Those of `name`, `name-2`, `name-3`... that no file has."""
    stem = wanted.stem[:_LONGEST_STEM]
    names = (wanted.with_stem(f"{stem}-{n}") if n > 1 else wanted for n in count(1))
    return (path for path in names if not os.path.lexists(path))


def _rename(path: Path, name: Path) -> Path:
    """A rename would silently overwrite, so the name is first reserved with an empty file."""
    name.touch(exist_ok=False)
    try:
        return path.replace(name)
    except OSError:
        name.unlink()
        raise


def _last_played(entry: os.DirEntry[str]) -> int:
    """When it was last changed. 0 if it is not a recording, or is empty and so never began."""
    with suppress(OSError):
        if entry.name.endswith(SUFFIX) and (status := entry.stat()).st_size:
            return status.st_mtime_ns or 1
    return 0
