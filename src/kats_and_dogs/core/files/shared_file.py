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
PATIENCE = 5.0  # seconds to wait for another copy of the games


def rewrite(path: Path, new_content: Callable[[], bytes]) -> None:
    """Replace the file whole or not at all, keeping its mode and any link to it.

    `new_content` is called under the lock, so what it reads from the file is still true when its
    answer is written. Every failure of the disk, and a read-only file, is an `OSError`.
    """
    target = Path(os.path.realpath(path))
    if (facts := _facts(target)) and not _is_writable(target, facts):
        raise PermissionError(errno.EACCES, "the file is read-only")
    with _locked(target):
        _replace(target, new_content())


def create(path: Path, content: bytes) -> None:
    """Write the file whole or not at all, unless it is there already."""
    target = Path(os.path.realpath(path))
    with _locked(target):
        if not _facts(target):
            _replace(target, content)


def read(path: Path) -> bytes:
    """No lock is needed, since the file is only ever replaced whole."""
    return _when_not_in_use(path.read_bytes)


def _facts(path: Path) -> os.stat_result | None:
    try:
        return path.stat()
    except FileNotFoundError:
        return None


def _is_writable(path: Path, facts: os.stat_result) -> bool:
    """The mode counts too, because the system lets root write to anything."""
    return bool(facts.st_mode & 0o222) and os.access(path, os.W_OK)


def _replace(target: Path, content: bytes) -> None:
    draft = target.with_name(f".{target.name}.{os.urandom(8).hex()}.new")
    try:
        with draft.open("xb") as file:
            if facts := _facts(target):
                _copy_permissions(facts, draft)
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        _when_not_in_use(lambda: draft.replace(target))
    finally:
        with suppress(OSError):
            draft.unlink()


def _copy_permissions(facts: os.stat_result, draft: Path) -> None:
    """As far as this user may, and this disk can."""
    if sys.platform != "win32":
        with suppress(PermissionError):
            os.chown(draft, facts.st_uid, facts.st_gid)
    with suppress(PermissionError):
        draft.chmod(stat.S_IMODE(facts.st_mode))


def _when_not_in_use(action: Callable[[], T]) -> T:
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
    if not lock.take(PATIENCE):
        raise TimeoutError(errno.ETIMEDOUT, "another copy of the game is holding the file")
    try:
        yield
    finally:
        lock.release()
