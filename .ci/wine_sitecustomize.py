"""Copied into the Windows Python that runs under Wine, to get round two faults of Wine's own."""

import contextlib
import ctypes
import curses

# No key arrives until the process has peeked at its console once.
kernel = ctypes.windll.kernel32
kernel.GetStdHandle.restype = ctypes.c_void_p
with contextlib.suppress(OSError):
    console, record = ctypes.c_void_p(kernel.GetStdHandle(-10)), ctypes.create_string_buffer(32)
    kernel.PeekConsoleInputW(console, record, 1, ctypes.byref(ctypes.c_ulong()))

start_color = curses.start_color


def start_sixteen_colours():
    """Colours above 15 garble the screen, although 768 are claimed."""
    start_color()
    curses.COLORS = 16


curses.start_color = start_sixteen_colours
