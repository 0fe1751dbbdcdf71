"""Keep two copies of the games from writing to one file at once.

The lock is taken on a hidden file beside it, since on Windows and on SMB shares a locked file
cannot be read. The system lets go of it however the process ends, so it is never stale.
"""

import errno
from contextlib import suppress
from pathlib import Path
from typing import Any

import locket

# Some network drives have no locks at all, and there saving matters more than locking.
NO_LOCKS = (errno.ENOLCK, errno.ENOSYS, errno.ENOTSUP, errno.EINVAL)


class Lock:
    def __init__(self, guarded: Path) -> None:
        self._path = guarded.absolute().with_name(f".{guarded.name}.lock")
        self._held: Any = None

    def take(self, timeout: float = 0) -> bool:
        """Return False if another copy of the games still holds it after `timeout` seconds."""
        if self._held:
            return True
        lock = locket.lock_file(str(self._path), timeout=timeout, retry_period=0.005)
        try:
            lock.acquire()
        except locket.LockError:
            return False
        except OSError as error:
            if error.errno in NO_LOCKS:
                return True
            raise
        self._held = lock
        return True

    def release(self) -> None:
        held, self._held = self._held, None
        if held:
            with suppress(OSError):
                held.release()

    def remove(self) -> None:
        """Release it and delete its file. That is only safe if nobody waits for this lock."""
        if self._held:
            self.release()
            with suppress(OSError):
                self._path.unlink()
