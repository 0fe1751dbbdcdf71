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
    """A failing disk raises nothing here. What could not be written is kept and tried again."""

    def __init__(self, path: Path, can_be_resumed: bool = False) -> None:
        """Only a file that another copy of the game could resume needs a lock."""
        self.path = path
        self._lock = Lock(path) if can_be_resumed else None
        self.error = ""  # why the latest write failed; empty if it worked
        self.is_error_reported = False  # the user has been warned since the disk began to fail
        self.is_closed = False
        self._descriptor: int | None = None
        self._is_new = True
        self._size_when_read: int | None = None  # of a resumed file, until `_prepare`
        self._bytes_written = 0
        self._unwritten = b""
        self._is_at_limit = False

    def claim(self) -> None:
        """Lock an existing file before it is read, so that no other copy can add to it."""
        self._is_new = False
        with suppress(OSError):  # `continue_from` tries again, and notes the error
            self._open(_FLAGS)

    def continue_from(self, length: int) -> None:
        """Go on from the first `length` bytes of a claimed file, dropping a torn last line."""
        self._bytes_written = length
        try:
            with self.path.open("rb") as file:
                self._size_when_read = file.seek(0, os.SEEK_END)
                file.seek(length - 1)
                self._unwritten = b"" if file.read(1) == b"\n" else b"\n"
        except OSError as error:
            self.close()
            self.error = reason(error)
        self.flush()

    def write(self, line: bytes) -> None:
        """Once this returns the system has the line, and killing the process cannot lose it."""
        if self._bytes_written + len(self._unwritten) + len(line) > LARGEST_FILE:
            self._is_at_limit = True
        if not self._is_at_limit:
            self._unwritten += line
        self.flush()

    @property
    def has_unwritten(self) -> bool:
        """True if there are lines that a later `flush` may still write."""
        return bool(self._unwritten) and not self.is_closed

    def flush(self) -> None:
        """Try to write all that is unwritten."""
        if self.is_closed:
            return
        try:
            self._write_out(self._prepare())
        except OSError as error:
            self.error = reason(error)
        except InUse as error:
            self.error = str(error)
        else:
            self.error = "the recording has reached its size limit" if self._is_at_limit else ""
        self.is_error_reported = self.is_error_reported and bool(self.error)

    def _prepare(self) -> int:
        """Open the file if need be, and cut off a resumed one's torn last line."""
        descriptor = self._descriptor
        if descriptor is None and self._is_new:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            descriptor = self._open(_FLAGS | os.O_CREAT | os.O_EXCL)
        elif descriptor is None:
            descriptor = self._open(_FLAGS)
        if self._size_when_read is not None:
            if os.fstat(descriptor).st_size != self._size_when_read:
                self._release()
                raise InUse("that game has gone on in another window")
            if self._size_when_read > self._bytes_written:
                os.ftruncate(descriptor, self._bytes_written)
            self._size_when_read = None
        return descriptor

    def _write_out(self, descriptor: int) -> None:
        """Seek first, so that a write which Ctrl-C kept from being counted is not doubled."""
        while self._unwritten:
            os.lseek(descriptor, self._bytes_written, os.SEEK_SET)
            count = os.write(descriptor, self._unwritten)
            self._bytes_written, self._unwritten = (
                self._bytes_written + count,
                self._unwritten[count:],
            )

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
