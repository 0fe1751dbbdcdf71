"""The system's own lock on a file. It lets go however the process ends, so none is ever stale."""

import os
import sys


def try_lock(descriptor: int, byte_on_windows: int = 0) -> bool:
    """False if another process has it. Windows locks one byte, and keeps readers out of it too."""
    try:
        if sys.platform == "win32":
            import msvcrt

            os.lseek(descriptor, byte_on_windows, os.SEEK_SET)
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            import fcntl

            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        # Some Unix network drives have no locks at all, and there saving matters more.
        return sys.platform != "win32" and not isinstance(error, BlockingIOError)
    return True
