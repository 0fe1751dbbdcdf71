"""A recording that is open for writing, by this process alone."""

import os
from contextlib import suppress
from pathlib import Path

from kats_and_dogs.core.errors import UserError, reason
from kats_and_dogs.core.files.locks import Lock
from kats_and_dogs.saves.recording import LARGEST_FILE

_FLAGS = os.O_WRONLY | getattr(os, "O_BINARY", 0)


class InUse(UserError):
    """Another copy of the game is playing this recording."""


class SaveFile:
    """Never raises for a bad disk. It keeps what it could not write, and tries again next time."""

    def __init__(self, path: Path, can_be_resumed: bool = False) -> None:
        """Only a file that another copy of the game could resume needs a lock."""
        self.path = path
        self._lock = Lock(path) if can_be_resumed else None
        self.trouble = ""  # why the file lacks some of what it was given
        self.is_reported = False  # the user has been told of this outage
        self.is_closed = False
        self._descriptor: int | None = None
        self._is_new = True
        self._size_found: int | None = None  # of a claimed file, until it is ready to be added to
        self._written = 0
        self._unwritten = b""
        self._is_at_limit = False

    def claim(self) -> None:
        """Take over an existing file, before reading it, so that nobody else can add to it."""
        self._is_new = False
        with suppress(OSError):  # `keep` tries again, and notes the trouble
            self._open(_FLAGS)

    def keep(self, length: int) -> None:
        """Go on from the first `length` bytes of a claimed file, dropping a torn last line."""
        self._written = length
        try:
            with self.path.open("rb") as file:
                self._size_found = file.seek(0, os.SEEK_END)
                file.seek(length - 1)
                self._unwritten = b"" if file.read(1) == b"\n" else b"\n"
        except OSError as error:
            self.close()
            self.trouble = reason(error)
        self.catch_up()

    def write(self, line: bytes) -> None:
        """Once this returns the system has the line, and killing the process cannot lose it."""
        if self._written + len(self._unwritten) + len(line) > LARGEST_FILE:
            self._is_at_limit = True
        if not self._is_at_limit:
            self._unwritten += line
        self.catch_up()

    @property
    def is_behind(self) -> bool:
        """It holds lines that a later `catch_up` may yet write."""
        return bool(self._unwritten) and not self.is_closed

    def catch_up(self) -> None:
        if self.is_closed:
            return
        try:
            self._write_out(self._ready())
        except OSError as error:
            self.trouble = reason(error)
        except InUse as error:
            self.trouble = str(error)
        else:
            self.trouble = "the recording has reached its size limit" if self._is_at_limit else ""
        self.is_reported = self.is_reported and bool(self.trouble)

    def _ready(self) -> int:
        descriptor = self._descriptor
        if descriptor is None and self._is_new:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            descriptor = self._open(_FLAGS | os.O_CREAT | os.O_EXCL)
        elif descriptor is None:
            descriptor = self._open(_FLAGS)
        if self._size_found is not None:
            if os.fstat(descriptor).st_size != self._size_found:  # while it could not be locked
                self._release()
                raise InUse("that game has gone on in another window")
            if self._size_found > self._written:
                os.ftruncate(descriptor, self._written)
            self._size_found = None
        return descriptor

    def _write_out(self, descriptor: int) -> None:
        """Ctrl-C may fall between a write and the note of it, so a repeat must overwrite."""
        while self._unwritten:
            os.lseek(descriptor, self._written, os.SEEK_SET)
            count = os.write(descriptor, self._unwritten)
            self._written, self._unwritten = self._written + count, self._unwritten[count:]

    def _open(self, flags: int) -> int:
        if self._lock and not self._lock.take():
            raise InUse("that game is being played in another window")
        try:
            self._descriptor = os.open(self.path, flags, 0o666)
        except OSError:
            self._release()
            raise
        return self._descriptor

    def close(self) -> None:
        self.is_closed = True
        self._release()

    def _release(self) -> None:
        descriptor, self._descriptor = self._descriptor, None
        if descriptor is not None:
            with suppress(OSError):
                os.close(descriptor)
        if self._lock:
            self._lock.remove()
