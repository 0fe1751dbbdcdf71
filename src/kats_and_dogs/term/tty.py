"""What ncurses leaves undone on a POSIX terminal: flow control, extra modes and Ctrl-Z."""

import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from types import FrameType

# Bracketed paste, and mouse reports with room for any column, which tmux's description lacks.
MODES_ON, MODES_OFF = b"\x1b[?2004h\x1b[?1006h", b"\x1b[?2004l\x1b[?1006l"


def send(codes: bytes) -> None:
    with suppress(OSError):  # it may have hung up
        os.write(sys.stdout.fileno(), codes)


def switch_off_flow_control() -> None:
    """Otherwise Ctrl-S freezes the picture while the keys go on playing."""
    if sys.platform != "win32":
        import termios

        input_modes, *others = termios.tcgetattr(0)
        termios.tcsetattr(0, termios.TCSANOW, [input_modes & ~termios.IXON, *others])


class JobControl:
    """Notes Ctrl-Z and `fg`, so that they can be dealt with between frames."""

    def __init__(self) -> None:
        self.stop_is_wanted = False
        self.was_continued = False

    @contextmanager
    def listening(self) -> Iterator[None]:
        """Enter this before curses starts, or ncurses takes Ctrl-Z for itself."""
        before = {}
        if sys.platform != "win32":
            before[signal.SIGCONT] = signal.signal(signal.SIGCONT, self._note_continued)
            if signal.getsignal(signal.SIGTSTP) != signal.SIG_IGN:
                before[signal.SIGTSTP] = signal.signal(signal.SIGTSTP, self._note_stop)
        try:
            yield
        finally:
            for number, handler in before.items():
                signal.signal(number, handler)

    def stop(self) -> None:
        """Return once the shell has continued the program."""
        self.stop_is_wanted = False
        if sys.platform != "win32":
            signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            signal.raise_signal(signal.SIGTSTP)
            signal.signal(signal.SIGTSTP, self._note_stop)
        self.was_continued = True

    def _note_stop(self, number: int, frame: FrameType | None) -> None:
        self.stop_is_wanted = True

    def _note_continued(self, number: int, frame: FrameType | None) -> None:
        self.was_continued = True
