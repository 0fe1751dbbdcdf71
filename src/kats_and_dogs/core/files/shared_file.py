"""Rewrite a small file that several copies of the games may be reading and changing at once."""

import errno
import os
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from kats_and_dogs.core.files.locks import Lock

T = TypeVar("T")
LOCK_TIMEOUT = 5.0  # seconds to wait for another copy of the games


def rewrite(path: Path, new_content: Callable[[], bytes]) -> None:
    """Replace the file whole or not at all, keeping its mode and any link to it.

    `new_content` is called under the lock, so what it reads from the file is still true when its
    answer is written. Every failure of the disk, and a read-only file, is an `OSError`.
    """
    target = Path(os.path.realpath(path))
    if (status := _status_of(target)) and not _is_writable(target, status):
        raise PermissionError(errno.EACCES, "the file is read-only")
    with _locked(target):
        _replace(target, new_content())


def create(path: Path, content: bytes) -> None:
    """Write the file whole or not at all, unless it is there already."""
    target = Path(os.path.realpath(path))
    with _locked(target):
        if not _status_of(target):
            _replace(target, content)


def read(path: Path) -> bytes:
    """No lock is needed, since the file is only ever replaced whole."""
    return _retry_on_windows(path.read_bytes)


def _status_of(path: Path) -> os.stat_result | None:
    try:
        return path.stat()
    except FileNotFoundError:
        return None


def _is_writable(path: Path, status: os.stat_result) -> bool:
    """The mode is checked as well, because `os.access` lets root write to anything."""
    return bool(status.st_mode & 0o222) and os.access(path, os.W_OK)


def _replace(target: Path, content: bytes) -> None:
    temporary = target.with_name(f".{target.name}.{os.urandom(8).hex()}.new")
    try:
        with temporary.open("xb") as file:
            if status := _status_of(target):
                _copy_permissions(status, temporary)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        _retry_on_windows(lambda: temporary.replace(target))
    finally:
        with suppress(OSError):
            temporary.unlink()


def _copy_permissions(status: os.stat_result, temporary: Path) -> None:
    """Copy the owner and the mode, where this user and this disk allow it."""
    if sys.platform != "win32":
        with suppress(PermissionError):
            os.chown(temporary, status.st_uid, status.st_gid)
    with suppress(PermissionError):
        temporary.chmod(stat.S_IMODE(status.st_mode))


def _retry_on_windows(action: Callable[[], T]) -> T:
    """Windows will not replace a file that is being read, nor open one that is being replaced."""
    deadline = time.monotonic() + 1
    while sys.platform == "win32" and time.monotonic() < deadline:
        with suppress(PermissionError):
            return action()
        time.sleep(0.005)
    return action()


@contextmanager
def _locked(target: Path) -> Iterator[None]:
    target.parent.mkdir(parents=True, exist_ok=True)
    lock = Lock(target)
    if not lock.take(LOCK_TIMEOUT):
        raise TimeoutError(errno.ETIMEDOUT, "another copy of the game is holding the file")
    try:
        yield
    finally:
        lock.release()
