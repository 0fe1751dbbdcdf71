"""The one module that imports curses. It serves both ncurses and Windows' PDCurses."""

import curses
import locale
import math
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import groupby

from kats_and_dogs.core.settings import Settings
from kats_and_dogs.term import keys, palette
from kats_and_dogs.term.canvas import Canvas
from kats_and_dogs.term.glyphs import to_ascii
from kats_and_dogs.term.style import TEXT, Style
from kats_and_dogs.term.themes import themed

WINDOWS = sys.platform == "win32"
CONTROL_C, ESCAPE = 3, 27
ESCAPE_WAIT_MS = 25
HUNG_UP = 129  # the status of a program ended by SIGHUP
MAX_PAIRS = 256  # `color_pair` silently wraps beyond this

# The two libraries number their keys differently, and each lacks some of the names.
_CURSES_NAMES = {
    "up": "KEY_UP KEY_A2",
    "down": "KEY_DOWN KEY_C2",
    "left": "KEY_LEFT KEY_B1",
    "right": "KEY_RIGHT KEY_B3",
    "home": "KEY_HOME KEY_A1 KEY_FIND",
    "end": "KEY_END KEY_C1 KEY_SELECT",
    "pgup": "KEY_PPAGE KEY_A3",
    "pgdn": "KEY_NPAGE KEY_C3",
    "5": "KEY_B2 KEY_BEG",
    "enter": "KEY_ENTER PADENTER CTL_PADENTER CTL_ENTER",
    "backspace": "KEY_BACKSPACE",
    keys.RESIZE: "KEY_RESIZE",
}
# Number-pad keys that ncurses decodes from terminfo's extensions, and knows only by these names.
_EXTENDED_NAMES = {b"ka2": "up", b"kc2": "down", b"kb1": "left", b"kb3": "right", b"kp5": "5"}
_EXTENDED_NAMES[b"kpDOT"] = "."


class CursesTerminal:
    def __init__(self, window: "curses.window", settings: Settings) -> None:
        self._window = window
        self._settings, self._theme = settings, settings.theme
        self._colours = _start_colour()
        self._attributes: dict[Style, int] = {}
        self._pairs: dict[tuple[int, int], int] = {}
        self._shown = Canvas(0, 0)
        self._cursor_visible: bool | None = None
        self._key_names = {
            getattr(curses, name): key
            for key, names in _CURSES_NAMES.items()
            for name in names.split()
            if hasattr(curses, name)
        }
        window.bkgdset(" ", self._attribute(TEXT))

    def now(self) -> float:
        return time.monotonic()

    def size(self) -> tuple[int, int]:
        height, width = self._window.getmaxyx()
        return width, height

    def show(self, canvas: Canvas) -> None:
        """Hand curses only what has changed."""
        shown = self._shown
        # Start the pairs afresh before they run out.
        if len(self._pairs) > MAX_PAIRS * 0.8 or self._theme != self._settings.theme:
            self._theme = self._settings.theme
            self._pairs.clear()
            self._attributes.clear()
            self._attribute(TEXT)
            shown = Canvas(0, 0)
        afresh = shown.area != canvas.area
        if afresh:
            self._window.clear()
        for y, (cells, styles) in enumerate(zip(canvas.cells, canvas.styles, strict=True)):
            if afresh or cells != shown.cells[y] or styles != shown.styles[y]:
                self._write_row(y, canvas, None if afresh else shown)
        self._shown = canvas
        self._place_cursor(canvas.cursor)
        self._window.refresh()

    def _write_row(self, y: int, canvas: Canvas, old: Canvas | None) -> None:
        cells, styles = canvas.cells[y], canvas.styles[y]
        old_cells, old_styles = (old.cells[y], old.styles[y]) if old else ([], [])
        x = 0
        for style, run in groupby(styles):
            end = x + len(list(run))
            text = cells[x:end]
            if text != old_cells[x:end] or styles[x:end] != old_styles[x:end]:
                attribute = self._attributes.get(style) or self._attribute(style)
                try:  # noqa: SIM105 - `suppress` costs more than the call it would guard
                    self._window.addstr(y, x, self._showable(text), attribute)
                except curses.error:  # the bottom-right cell is written, and then raises
                    pass
            x = end

    def _showable(self, cells: list[str]) -> str:
        if self._settings.ascii:
            return "".join(c if " " <= c <= "~" and len(c) == 1 else to_ascii(c) for c in cells)
        if WINDOWS:  # PDCurses has 16 bits a cell, and takes every character for one column
            return "".join(c if len(c) == 1 and c < "\u2e80" else "?" for c in cells)
        return "".join(cells)

    def _place_cursor(self, cursor: tuple[int, int] | None) -> None:
        with suppress(curses.error):
            width, height = self.size()
            x, y = cursor or (width - 1, height - 1)
            self._window.move(y, x)
        if self._cursor_visible != (cursor is not None):
            self._cursor_visible = cursor is not None
            with suppress(curses.error):  # a vt100 cannot hide it
                curses.curs_set(int(self._cursor_visible))

    def _attribute(self, style: Style) -> int:
        ink = palette.resolve(themed(style, self._theme), self._colours)
        attribute = curses.A_REVERSE if ink.reverse else curses.A_NORMAL
        # PDCurses makes bold by setting bit 3 of the colour, which turns 196 into 204.
        if ink.bold and not (WINDOWS and self._colours >= 256):
            attribute |= curses.A_BOLD
        if ink.colours:
            attribute |= curses.color_pair(self._pair(ink.colours))
        self._attributes[style] = attribute
        return attribute

    def _pair(self, colours: tuple[int, int]) -> int:
        if colours not in self._pairs:
            number = len(self._pairs) + 1
            if number >= min(MAX_PAIRS, curses.COLOR_PAIRS):
                return 1
            curses.init_pair(number, *map(_curses_colour, colours))
            self._pairs[colours] = number
        return self._pairs[colours]

    def read(self, timeout: float | None) -> str | keys.Click | None:
        if WINDOWS and timeout is None:  # Python notices Ctrl-C only once PDCurses returns
            timeout = 0.25
        self._window.timeout(-1 if timeout is None else max(0, math.ceil(timeout * 1000)))
        code = self._window.getch()
        if code == -1:
            if not os.isatty(0):  # otherwise a dead terminal would have us spin
                raise SystemExit(HUNG_UP)
            return None
        if code == CONTROL_C:  # PDCurses can deliver it as a key
            raise KeyboardInterrupt
        if code == ESCAPE:
            return self._read_escape()
        if code == curses.KEY_MOUSE:
            return _read_mouse()
        if code in self._key_names:
            if code == curses.KEY_RESIZE:
                self._shown = Canvas(0, 0)
            return self._key_names[code]
        if code > 255:
            return None if WINDOWS else _EXTENDED_NAMES.get(curses.keyname(code))
        if code > 127 and not WINDOWS:
            return keys.read_utf8(code, self._next_byte)
        return keys.character_key(code)

    def _read_escape(self) -> str | keys.Click | None:
        self._window.timeout(0)  # curses has already waited for the rest of a sequence
        code = self._window.getch()
        if code in (ord("["), ord("O")):
            return keys.read_sequence(chr(code), self._next_byte)
        if code != -1:
            curses.ungetch(code)
        return "esc"

    def _next_byte(self) -> int | None:
        self._window.timeout(ESCAPE_WAIT_MS)
        code = self._window.getch()
        if code > 255:
            curses.ungetch(code)
        return code if 0 <= code <= 255 else None

    def drop_typed_keys(self) -> None:
        curses.flushinp()


def _read_mouse() -> keys.Click | None:
    """ncurses gives one key for a run of mouse events, and then the events newest first."""
    with suppress(curses.error):
        for _ in range(1 if WINDOWS else 8):
            _, x, y, _, buttons = curses.getmouse()
            if buttons & (curses.BUTTON1_PRESSED | curses.BUTTON1_CLICKED):
                return keys.Click(x, y)
    return None


def _curses_colour(colour: int) -> int:
    """Red and blue swap numbers on Windows, so the basic colours go by name."""
    if colour >= 16:
        return colour
    basic: int = getattr(curses, f"COLOR_{palette.BASIC_NAMES[colour % 8]}")
    return basic + (colour & 8)


def _start_colour() -> int:
    if os.environ.get("NO_COLOR") or not curses.has_colors():
        return 0
    curses.start_color()
    with suppress(curses.error):  # it shortens what ends each frame
        curses.use_default_colors()
    # Direct-colour terminals read a colour's number as red, green and blue, beyond the first 8.
    return 8 if curses.COLORS > 1024 else curses.COLORS


def find_description() -> bool:
    """Settle on a terminal description that can move the cursor, if there is one."""
    with suppress(locale.Error):
        locale.setlocale(locale.LC_CTYPE, "")
    os.environ.setdefault("ESCDELAY", str(ESCAPE_WAIT_MS))  # else Esc waits 1,000 ms
    for stale in ("LINES", "COLUMNS"):  # ncurses would believe these over the window itself
        os.environ.pop(stale, None)
    if WINDOWS:
        return os.environ.get("TERM") != "dumb"
    # New terminals such as kitty and Ghostty are often unknown to a server, and are all xterms.
    for name in filter(None, (os.environ.get("TERM"), "xterm-256color", "xterm", "vt100")):
        with suppress(curses.error):
            if name != "dumb":
                curses.setupterm(name)
                os.environ["TERM"] = name
            return name != "dumb" and curses.tigetstr("cup") is not None
    return False


@contextmanager
def open_terminal(settings: Settings) -> Iterator[CursesTerminal]:
    """Take over the terminal, and give it back as it was however the block ends."""
    window = curses.initscr()
    try:
        if not WINDOWS:
            # Until it has once left and come back, ncurses flushes at every cursor move: twenty
            # writes a frame, where one is quicker and cannot tear.
            curses.endwin()
            window.refresh()
        curses.noecho()
        curses.cbreak()
        window.keypad(True)
        curses.typeahead(-1)  # else it polls for keys in the middle of every frame
        window.idcok(False)  # sliding characters along leaves gaps in the wrong colour on some
        curses.mousemask(curses.ALL_MOUSE_EVENTS)  # ncurses forgets its timeout on a masked one
        curses.mouseinterval(0)
        yield CursesTerminal(window, settings)
    finally:
        with suppress(curses.error):  # raises after a hang-up
            # There may be no other screen to go back to.
            if WINDOWS or not curses.tigetstr("rmcup"):
                window.bkgdset(" ", curses.A_NORMAL)
                window.clear()
                window.refresh()
        with suppress(curses.error):
            curses.endwin()
