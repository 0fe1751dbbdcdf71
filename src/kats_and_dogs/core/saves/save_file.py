"""A recording that is open for writing, by this process alone."""

import os
import sys
from contextlib import suppress
from pathlib import Path

from kats_and_dogs.core.errors import UserError, reason
from kats_and_dogs.core.saves.recording import LARGEST_FILE

_FLAGS = os.O_WRONLY | os.O_APPEND | getattr(os, "O_BINARY", 0)


class InUse(UserError):
    """Another copy of the game is playing this recording."""


def _lock(descriptor: int) -> bool:
    """The system lets go of the lock however the process ends, so none is ever stale."""
    try:
        if sys.platform == "win32":
            import msvcrt

            # A Windows lock keeps readers out too, so it goes beyond the end of any recording.
            os.lseek(descriptor, 2 * LARGEST_FILE, os.SEEK_SET)
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        # Some Unix network drives have no locks at all, and there saving matters more.
        return sys.platform != "win32" and not isinstance(error, BlockingIOError)
    return True


class SaveFile:
    """Never raises for a bad disk. It keeps what it could not write, and tries again next time."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.trouble = ""  # why the last write failed
        self._descriptor: int | None = None
        self._is_new = True
        self._unwritten = b""
        self._length = 0

    def claim(self) -> None:
        """Take over an existing file, before reading it, so that nobody else can add to it."""
        self._is_new = False
        try:
            self._open(_FLAGS)
        except OSError as error:
            self.trouble = reason(error)

    def keep(self, length: int) -> None:
        """Go on from the first `length` bytes of a claimed file, dropping a torn last line."""
        self._length = length
        if self._descriptor is not None:
            try:
                if self.path.stat().st_size > length:
                    os.ftruncate(self._descriptor, length)
                with self.path.open("rb") as file:
                    file.seek(length - 1)
                    if file.read(1) != b"\n":
                        self.write(b"\n")
            except OSError as error:
                self.close()
                self.trouble = reason(error)

    def write(self, line: bytes) -> None:
        """Once this returns the system has the line, and killing the process cannot lose it."""
        self._length += len(line)
        if self._length > LARGEST_FILE:
            self.trouble = "the recording has reached its size limit"
            return
        self._unwritten += line
        try:
            if self._is_new:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                self._open(_FLAGS | os.O_CREAT | os.O_EXCL)
                self._is_new = False
            while self._unwritten and self._descriptor is not None:
                self._unwritten = self._unwritten[os.write(self._descriptor, self._unwritten) :]
                self.trouble = ""
        except OSError as error:
            self.trouble = reason(error)
        except InUse as error:
            self.trouble = str(error)

    def _open(self, flags: int) -> None:
        descriptor = os.open(self.path, flags, 0o666)
        if not _lock(descriptor):
            os.close(descriptor)
            raise InUse("that game is being played in another window")
        self._descriptor = descriptor

    def close(self) -> None:
        descriptor, self._descriptor = self._descriptor, None
        if descriptor is not None:
            with suppress(OSError):
                os.close(descriptor)
