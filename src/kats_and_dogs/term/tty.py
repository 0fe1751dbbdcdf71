"""What curses leaves undone: sending our own codes, flow control and signals."""

import os
import select
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from types import FrameType

# Bracketed paste, and mouse reports with room for any column, which tmux's description lacks.
MODES_ON, MODES_OFF = "\x1b[?2004h\x1b[?1006h", "\x1b[?2004l\x1b[?1006l"
WINDOWS_CODES_MODE = 0x15  # the console obeys escape codes and does not wrap, as PDCurses sets it


def send(codes: str) -> None:
    """Write to the terminal itself, past curses."""
    with suppress(OSError):  # it may have hung up
        if sys.platform == "win32":
            _send_to_windows_console(codes)
            return
        data = codes.encode(errors="replace")
        while data:  # a signal can cut a write short
            data = data[os.write(1, data) :]


def _send_to_windows_console(codes: str) -> None:
    """PDCurses shows a screen buffer of its own, which standard output does not reach."""
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        with open("CONOUT$", "w", encoding="utf-8", errors="replace") as console:
            handle = ctypes.c_void_p(msvcrt.get_osfhandle(console.fileno()))
            ctypes.windll.kernel32.SetConsoleMode(handle, WINDOWS_CODES_MODE)
            console.write(codes)


def switch_off_flow_control() -> None:
    """Otherwise Ctrl-S freezes the picture while the keys go on playing."""
    if sys.platform != "win32":
        import termios

        input_modes, *others = termios.tcgetattr(0)
        termios.tcsetattr(0, termios.TCSANOW, [input_modes & ~termios.IXON, *others])


class Signals:
    """Notes Ctrl-Z, `fg` and resizes, so that they can be dealt with between frames."""

    def __init__(self) -> None:
        self.stop_is_wanted = self.was_continued = self.was_resized = False
        self._wakeup_pipe: int | None = None  # Python writes to it at every signal

    @contextmanager
    def listening(self) -> Iterator[None]:
        """Enter this before curses starts, or ncurses takes these signals for itself."""
        with ExitStack() as undo:
            if sys.platform != "win32":
                self._wakeup_pipe, write_end = os.pipe()
                undo.callback(os.close, self._wakeup_pipe)
                undo.callback(os.close, write_end)
                os.set_blocking(write_end, False)
                undo.callback(signal.set_wakeup_fd, signal.set_wakeup_fd(write_end))
                handlers = {signal.SIGCONT: self._note_continued, signal.SIGWINCH: self._note_size}
                if signal.getsignal(signal.SIGTSTP) != signal.SIG_IGN:
                    handlers[signal.SIGTSTP] = self._note_stop
                for number, handler in handlers.items():
                    before = signal.signal(number, handler) or signal.SIG_DFL
                    undo.callback(signal.signal, number, before)
            yield

    def wait(self, timeout: float | None) -> None:
        """Wait for a key or a signal. Curses would miss a signal that came just before."""
        if self._wakeup_pipe is not None:
            ready, _, _ = select.select([0, self._wakeup_pipe], [], [], timeout)
            if self._wakeup_pipe in ready:
                os.read(self._wakeup_pipe, 4096)

    def stop(self) -> None:
        """Suspend the program, as Ctrl-Z asked. This returns after `fg` or `bg`."""
        self.stop_is_wanted = False
        if sys.platform != "win32":
            signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            signal.raise_signal(signal.SIGTSTP)
            signal.signal(signal.SIGTSTP, self._note_stop)
        self.was_continued = True

    def _note_stop(self, number: int, frame: FrameType | None) -> None:
        self.stop_is_wanted = True

    def _note_size(self, number: int, frame: FrameType | None) -> None:
        self.was_resized = True

    def _note_continued(self, number: int, frame: FrameType | None) -> None:
        self.was_continued = True
