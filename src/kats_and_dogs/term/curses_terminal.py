"""The one module that imports curses. It serves both ncurses and Windows' PDCurses.

Curses always has the terminal and the keys. It also draws, unless there are 256 colours or more.
"""

import curses
import locale
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from itertools import groupby

from kats_and_dogs.core.settings import Settings
from kats_and_dogs.term import keys, palette, tty
from kats_and_dogs.term.abilities import claims_true_colour, is_gnu_screen
from kats_and_dogs.term.canvas import Canvas
from kats_and_dogs.term.escape_codes import END_FRAME, Painter
from kats_and_dogs.term.glyphs import to_ascii
from kats_and_dogs.term.input.curses_input import NcursesInput, PdcursesInput
from kats_and_dogs.term.style import TEXT, Style
from kats_and_dogs.term.themes import themed

WINDOWS = sys.platform == "win32"
TRUE_COLOUR = 1 << 24
COLOURS_ASKED_FOR = {"true": TRUE_COLOUR, "256": 256}
_WITHOUT_REPEATS = "xterm-256color"  # an old ncurses describes this one with no `rep` code


class CursesTerminal:
    def __init__(self, window: "curses.window", settings: Settings, signals: tty.Signals) -> None:
        self._window, self._signals = window, signals
        self._settings = settings
        self._curses_colours = _start_colour()
        self._claimed_colours = _claimed_colours(self._curses_colours)
        self._can_choose_colours = self._curses_colours > 0 and (
            self._curses_colours >= 256 if WINDOWS else _has_extra_modes()
        )
        self._look = self._colours(), settings.theme
        self._painter = Painter(self.is_true_colour(), settings.theme)
        self._attributes: dict[Style, int] = {}
        self._pairs: dict[tuple[int, int], int] = {}
        self._shown = Canvas(0, 0)
        self._cursor_visible: bool | None = None
        self._input = (
            PdcursesInput(curses, window) if WINDOWS else NcursesInput(curses, window, signals.wait)
        )
        self._take_over()

    def now(self) -> float:
        return time.monotonic()

    def size(self) -> tuple[int, int]:
        height, width = self._window.getmaxyx()
        return width, height

    def has_pixels(self) -> bool:
        settings = self._settings
        return self._colours() >= 256 and not settings.ascii and settings.theme != "high-contrast"

    def is_true_colour(self) -> bool:
        return self._colours() == TRUE_COLOUR

    def _colours(self) -> int:
        if not self._can_choose_colours:
            return min(16, self._curses_colours)
        return COLOURS_ASKED_FOR.get(self._settings.colour, self._claimed_colours)

    def show(self, canvas: Canvas) -> None:
        """Send only what has changed."""
        colours, theme = look = self._colours(), self._settings.theme
        old = self._shown if self._shown.area == canvas.area and look == self._look else None
        if look != self._look:
            self._look, self._painter = look, Painter(self.is_true_colour(), theme)
            self._attributes.clear()
        self._shown = canvas = self._showable(canvas)
        if not old:
            self._window.clear()
        if colours >= 256:
            if not old:
                self._window.refresh()  # now, or curses would clear the screen at the next key
            if codes := self._painter.codes(canvas, old):
                tty.send(codes)
        else:
            self._draw_with_curses(canvas, old)
        self._show_or_hide_cursor(canvas)

    def _showable(self, canvas: Canvas) -> Canvas:
        if self._settings.ascii:
            return canvas.respelt(to_ascii)
        return canvas.respelt(_for_windows) if WINDOWS else canvas

    def _draw_with_curses(self, canvas: Canvas, old: Canvas | None) -> None:
        for y, (cells, styles) in enumerate(zip(canvas.cells, canvas.styles, strict=True)):
            if not old or cells != old.cells[y] or styles != old.styles[y]:
                self._write_row(y, canvas, old)
        x, y = canvas.resting_place()
        with suppress(curses.error):
            self._window.move(y, x)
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
                    self._window.addstr(y, x, "".join(text), attribute)
                except curses.error:  # the bottom-right cell is written, and then raises
                    pass
            x = end

    def _show_or_hide_cursor(self, canvas: Canvas) -> None:
        """The cursor is visible only on a blank, since a block cursor inverts what is under it."""
        x, y = canvas.resting_place()
        visible = canvas.cursor == (x, y) and canvas.cells[y][x] == " "
        if self._cursor_visible != visible:
            self._cursor_visible = visible
            with suppress(curses.error):  # a vt100 cannot hide it
                curses.curs_set(int(self._cursor_visible))

    def _attribute(self, style: Style) -> int:
        ink = palette.resolve(themed(style, self._settings.theme), min(16, self._curses_colours))
        attribute = curses.A_REVERSE if ink.reverse else curses.A_NORMAL
        if ink.dim:
            attribute |= curses.A_DIM
        if ink.bold:
            attribute |= curses.A_BOLD
        if ink.colours:
            attribute |= curses.color_pair(self._pair(ink.colours))
        self._attributes[style] = attribute
        return attribute

    def _pair(self, colours: tuple[int, int]) -> int:
        if colours not in self._pairs:
            number = len(self._pairs) + 1
            if number >= curses.COLOR_PAIRS:
                return 1
            curses.init_pair(number, *map(_curses_colour, colours))
            self._pairs[colours] = number
        return self._pairs[colours]

    def read(self, timeout: float | None) -> keys.Input | None:
        if self._signals.stop_is_wanted:
            _restore_terminal(self._window)
            self._signals.stop()
        if self._signals.was_continued:
            self._resume()
        if self._signals.was_resized:
            self._fit_window()
            return keys.RESIZE
        received = self._input.read(timeout)
        if received == keys.RESIZE:
            self._shown = Canvas(0, 0)
        return received

    def drop_typed_keys(self) -> None:
        self._input.drop_typed_keys()

    def _take_over(self) -> None:
        self._window.bkgdset(" ", self._attribute(TEXT))
        self._shown, self._cursor_visible = Canvas(0, 0), None
        if _has_extra_modes():
            tty.send(tty.MODES_ON)

    def _resume(self) -> None:
        """Take the terminal back after `fg`. Any resize went to the shell, so assume one."""
        with suppress(curses.error):  # it may have hung up
            curses.reset_prog_mode()  # after `bg`, this waits for `fg`
            self._window.refresh()
        self._signals.was_continued, self._signals.was_resized = False, True
        self._take_over()

    def _fit_window(self) -> None:
        self._signals.was_resized = False
        self._shown = Canvas(0, 0)
        with suppress(curses.error, OSError):  # a serial line has no size
            width, height = os.get_terminal_size(0)
            curses.resize_term(height, width)


def _has_extra_modes() -> bool:
    """Whether `tty.MODES_ON` is safe to send. ANSI terminals ignore the modes they lack."""
    return not WINDOWS and (curses.tigetstr("cup") or b"").startswith(b"\x1b[")


def _is_old_ncurses() -> bool:
    """True of the ncurses that comes with macOS, which Homebrew's Python uses."""
    return hasattr(curses, "ncurses_version") and curses.ncurses_version < (6, 1)


def _curses_colour(colour: int) -> int:
    """Red and blue swap numbers on Windows, so the basic colours go by name."""
    basic: int = getattr(curses, f"COLOR_{palette.BASIC_NAMES[colour % 8]}")
    return basic + (colour & 8)


@cache
def _for_windows(cell: str) -> str:
    """PDCurses has 16 bits a cell, and takes every character for one column."""
    return cell if len(cell) == 1 and cell < "\u2e80" else "?"


def _claimed_colours(curses_colours: int) -> int:
    """How many colours the terminal says that it has."""
    if not curses_colours:
        return 0
    if WINDOWS:  # every console that has more than 16 has them all
        return TRUE_COLOUR if curses_colours >= 256 else curses_colours
    is_described_so = curses.COLORS > 1024 or curses.tigetflag("Tc") > 0
    return TRUE_COLOUR if is_described_so or claims_true_colour() else curses_colours


def _start_colour() -> int:
    if os.environ.get("NO_COLOR") or not curses.has_colors():
        return 0
    curses.start_color()
    if not _is_old_ncurses():  # there this would leave white bands on a light terminal
        with suppress(curses.error):  # it shortens what ends each frame
            curses.use_default_colors()
    # Direct-colour terminals read a colour's number as red, green and blue, beyond the first 8.
    return 8 if curses.COLORS > 1024 else curses.COLORS


def find_description() -> bool:
    """Find a terminfo description for this terminal. False if it cannot move its cursor."""
    with suppress(locale.Error):
        locale.setlocale(locale.LC_CTYPE, "")
    for stale in ("LINES", "COLUMNS"):  # ncurses would believe these over the window itself
        os.environ.pop(stale, None)
    if WINDOWS:
        return os.environ.get("TERM") != "dumb"
    # New terminals such as kitty and Ghostty are often unknown to a server, and are all xterms.
    for name in filter(None, (os.environ.get("TERM"), "xterm-256color", "xterm", "vt100")):
        with suppress(curses.error):
            if name != "dumb":
                curses.setupterm(name)
                # An old ncurses repeats only the low byte of a character, so borders vanish.
                garbles_repeats = _is_old_ncurses() and curses.tigetstr("rep")
                os.environ["TERM"] = _WITHOUT_REPEATS if garbles_repeats else name
            return name != "dumb" and curses.tigetstr("cup") is not None
    return False


@contextmanager
def open_terminal(settings: Settings) -> Iterator[CursesTerminal]:
    """Take over the terminal, and give it back as it was however the block ends."""
    signals = tty.Signals()
    with signals.listening():
        window = curses.initscr()
        try:
            _set_up(window)
            yield CursesTerminal(window, settings, signals)
        finally:
            _restore_terminal(window)


def _set_up(window: "curses.window") -> None:
    if not WINDOWS:
        # Until it has once left and come back, ncurses flushes at every cursor move: twenty
        # writes a frame, where one is quicker and cannot tear.
        curses.endwin()
        window.refresh()
    curses.noecho()
    curses.cbreak()
    tty.switch_off_flow_control()
    curses.def_prog_mode()
    curses.typeahead(-1)  # else it polls for keys in the middle of every frame
    window.idcok(False)  # sliding characters along leaves gaps in the wrong colour on some
    if not is_gnu_screen():  # which holds back Esc until the next key, while the mouse is on
        curses.mousemask(curses.ALL_MOUSE_EVENTS)  # ncurses drops its timeout at a masked event
        curses.mouseinterval(0)


def _restore_terminal(window: "curses.window") -> None:
    if curses.isendwin():  # ended while suspended, when the terminal is the shell's
        return
    if _has_extra_modes():
        tty.send(END_FRAME + tty.MODES_OFF)  # Ctrl-C may have come in the middle of a frame
    with suppress(curses.error):  # raises after a hang-up
        # There may be no other screen to go back to, even if one is described, as in GNU screen.
        window.bkgdset(" ", curses.A_NORMAL)
        window.clear()
        window.refresh()
    with suppress(curses.error):
        curses.endwin()
