"""Standard output and standard error, which may be closed, full, or no longer read."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from io import TextIOWrapper
from typing import Any, TextIO, cast

from kats_and_dogs.core.errors import reason


class OutputLost(Exception):
    """Standard output cannot be written. This is not an `OSError`: argparse hides those."""


class PipeClosed(OutputLost):
    """The program reading our output has stopped, as `head` does. That is not a failure."""


class _Guarded:
    """A stream whose failures are ignored, or raised as `OutputLost` if it is essential."""

    def __init__(self, stream: TextIO | None, *, is_essential: bool) -> None:
        self._stream, self._is_essential = stream, is_essential

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def isatty(self) -> bool:
        return self._stream is not None and self._stream.isatty()

    def write(self, text: str) -> int:
        try:
            if self._stream is None:
                raise OSError(errno.EBADF, "it is closed")
            self._stream.write(text)
        except OSError as error:
            self._give_up(error)
        return len(text)

    def flush(self) -> None:
        try:
            if self._stream is not None:
                self._stream.flush()
        except OSError as error:
            self._give_up(error)

    def _give_up(self, error: OSError) -> None:
        if self._stream is not None:  # stop Python from failing again as it flushes at exit
            with suppress(OSError), open(os.devnull, "wb") as nowhere:
                os.dup2(nowhere.fileno(), self._stream.fileno())
        if self._is_essential:
            broken_pipe = errno.EINVAL if sys.platform == "win32" else errno.EPIPE
            is_gone = error.errno in (errno.EPIPE, broken_pipe)
            raise (PipeClosed if is_gone else OutputLost)(reason(error)) from None


@contextmanager
def guarded_streams() -> Iterator[None]:
    """Within this, losing stdout raises `OutputLost`, and losing stderr stops nothing."""
    _fill_closed_descriptors()
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):  # a name that the encoding lacks is no error
            with suppress(OSError):
                stream.reconfigure(errors="replace")
    output = cast(TextIO, _Guarded(sys.stdout, is_essential=True))
    errors = cast(TextIO, _Guarded(sys.stderr, is_essential=False))
    with redirect_stdout(output), redirect_stderr(errors):
        try:
            yield
        finally:
            errors.flush()
            with suppress(OutputLost):  # the program is already ending for another reason
                output.flush()


def _fill_closed_descriptors() -> None:
    """Point closed standard streams at nothing, so that no save is opened in their place."""
    with suppress(OSError):
        while (descriptor := os.open(os.devnull, os.O_RDWR)) <= 2:
            os.set_inheritable(descriptor, True)
        os.close(descriptor)
