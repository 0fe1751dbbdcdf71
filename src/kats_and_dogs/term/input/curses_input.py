"""Reading from curses: bytes from ncurses, and ready-made keys from Windows' PDCurses.

Each reader is handed the library, so that tests can hand it a stand-in.
"""

import math
import os
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from kats_and_dogs.term.abilities import has_console_mouse
from kats_and_dogs.term.input.decoder import Decoder
from kats_and_dogs.term.keys import RESIZE, Click, Input, Wheel, character_key

HUNG_UP = 129  # the status of a program ended by SIGHUP
NO_KEY = -1
GPM_POLL = 0.05  # seconds; the Linux console's mouse has a socket that only ncurses can look at

_TERMINFO_KEYS = {
    "kcuu1": "up",
    "kcud1": "down",
    "kcub1": "left",
    "kcuf1": "right",
    "khome": "home",
    "kend": "end",
    "kpp": "pgup",
    "knp": "pgdn",
}
# Each key alone, on the number pad, with Shift and with Ctrl.
_PDCURSES_KEYS = {
    "up": "KEY_UP KEY_A2 KEY_SUP KEY_SR CTL_UP CTL_PAD8",
    "down": "KEY_DOWN KEY_C2 KEY_SF CTL_DOWN CTL_PAD2",
    "left": "KEY_LEFT KEY_B1 KEY_SLEFT CTL_LEFT CTL_PAD4",
    "right": "KEY_RIGHT KEY_B3 KEY_SRIGHT CTL_RIGHT CTL_PAD6",
    "home": "KEY_HOME KEY_A1 KEY_SHOME CTL_HOME CTL_PAD7",
    "end": "KEY_END KEY_C1 KEY_SEND CTL_END CTL_PAD1",
    "pgup": "KEY_PPAGE KEY_A3 KEY_SPREVIOUS CTL_PGUP CTL_PAD9",
    "pgdn": "KEY_NPAGE KEY_C3 KEY_SNEXT CTL_PGDN CTL_PAD3",
    "5": "KEY_B2 CTL_PAD5",
    "+": "PADPLUS",
    "-": "PADMINUS",
    "*": "PADSTAR",
    "/": "PADSLASH",
    ".": "PADSTOP",
    "enter": "KEY_ENTER PADENTER CTL_PADENTER CTL_ENTER",
    "backspace": "KEY_BACKSPACE",
    RESIZE: "KEY_RESIZE",
}


class NcursesInput:
    def __init__(self, curses: Any, window: Any, wait: Callable[[float | None], None]) -> None:
        """`wait` returns at a key or a signal, or after so many seconds."""
        self._curses, self._window, self._wait = curses, window, wait
        self._polls = has_console_mouse()
        described = {
            sequence.decode("latin-1"): key
            for name, key in _TERMINFO_KEYS.items()
            if (sequence := curses.tigetstr(name))
        }
        self._decoder = Decoder(self._next_byte, time.monotonic, described)

    def read(self, timeout: float | None) -> Input | None:
        if self._polls:
            timeout = GPM_POLL if timeout is None else min(timeout, GPM_POLL)
        if not self._decoder.has_more:
            self._wait(None if timeout is None else max(0, timeout))
            code = self._get(0)
            if code == self._curses.KEY_MOUSE:
                return _read_mouse(self._curses)
            if 0 <= code <= 255:
                self._decoder.put(code)
        return self._decoder.read() if self._decoder.has_more else None

    def drop_typed_keys(self) -> None:
        """Read and drop whole keys. A flush could leave half of a sequence to be played."""
        while True:
            if not self._decoder.has_more:
                if (byte := self._next_byte(0)) is None:
                    return
                self._decoder.put(byte)
            self._decoder.read()

    def _next_byte(self, wait: float) -> int | None:
        """Wait the full time even if a signal comes, so that no sequence is cut short."""
        deadline = time.monotonic() + wait
        while not 0 <= (code := self._get(deadline - time.monotonic())) <= 255:
            if code == NO_KEY and time.monotonic() >= deadline:
                return None
        return code

    def _get(self, timeout: float) -> int:
        self._window.timeout(_milliseconds(timeout))
        code: int = self._window.getch()
        if code == NO_KEY and not os.isatty(0):  # otherwise a dead terminal would have us spin
            raise SystemExit(HUNG_UP)
        return code


class PdcursesInput:
    def __init__(self, curses: Any, window: Any) -> None:
        self._curses, self._window = curses, window
        self._keys = {
            getattr(curses, name): key
            for key, names in _PDCURSES_KEYS.items()
            for name in names.split()
            if hasattr(curses, name)
        }
        if hasattr(curses, "KEY_SUP"):  # Python leaves out the last name, which is KEY_SDOWN
            self._keys[curses.KEY_SUP + 1] = "down"
        window.keypad(True)

    def read(self, timeout: float | None) -> Input | None:
        # Python notices Ctrl-C only once PDCurses returns.
        self._window.timeout(_milliseconds(0.25 if timeout is None else timeout))
        try:
            received = self._window.get_wch()  # to `getch`, `ă` and Up are the same number
        except self._curses.error:  # the time ran out
            return None
        if received == "\x03":
            raise KeyboardInterrupt
        if isinstance(received, str):
            return character_key(received)
        if received == self._curses.KEY_MOUSE:
            return _read_mouse(self._curses)
        return self._keys.get(received)

    def drop_typed_keys(self) -> None:
        self._curses.flushinp()


def _milliseconds(timeout: float) -> int:
    return max(0, math.ceil(timeout * 1000))


def _read_mouse(curses: Any) -> Click | Wheel | None:
    with suppress(curses.error):
        _, x, y, _, buttons = curses.getmouse()
        if buttons & curses.BUTTON4_PRESSED:
            return Wheel("up")
        # Where it has no name, the fifth button's bits still follow the fourth's.
        if buttons & getattr(curses, "BUTTON5_PRESSED", curses.BUTTON4_PRESSED << 5):
            return Wheel("down")
        left = curses.BUTTON1_PRESSED | curses.BUTTON1_CLICKED | curses.BUTTON1_DOUBLE_CLICKED
        if buttons & left:
            return Click(x, y)
    return None
