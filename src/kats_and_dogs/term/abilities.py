"""What this terminal can do, found out before curses takes it over."""

import locale
import os
import sys


def is_a_terminal() -> bool:
    """This asks the system and not `isatty()`, since IDLE's streams falsely claim to be one."""
    try:
        descriptors = [sys.stdin.fileno(), sys.stdout.fileno()]
    except (AttributeError, OSError, ValueError):
        return False
    return all(map(_is_console, descriptors))


def _is_console(descriptor: int) -> bool:
    if sys.platform == "win32":
        # There `isatty` is true of NUL too, on which PDCurses ends the process without a word.
        import ctypes
        import msvcrt

        handle, mode = ctypes.c_void_p(msvcrt.get_osfhandle(descriptor)), ctypes.c_ulong()
        return bool(ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(mode)))
    return os.isatty(descriptor)


def is_gnu_screen() -> bool:
    """`TERM` alone does not tell, since tmux may call itself `screen` too."""
    is_called_screen = os.environ.get("TERM", "").startswith("screen")
    return is_called_screen and "STY" in os.environ and "TMUX" not in os.environ


def claims_true_colour() -> bool:
    """GNU screen passes on the claim of the terminal around it, and cannot live up to it."""
    claim = os.environ.get("COLORTERM", "").lower()
    return claim in ("truecolor", "24bit") and not is_gnu_screen()


def has_console_mouse() -> bool:
    return os.environ.get("TERM", "").startswith("linux") and os.path.exists("/dev/gpmctl")


def has_unicode() -> bool:
    if sys.platform == "win32":
        return True
    if os.environ.get("TERM", "").startswith(("linux", "vt", "cons", "ansi")):
        return False
    # In the C locale Python sets LC_CTYPE to a UTF-8 one, which says nothing of the terminal.
    names = ("LC_ALL", "LANG") if sys.flags.utf8_mode else ("LC_ALL", "LC_CTYPE", "LANG")
    asked_for = next(filter(None, map(os.environ.get, names)), "C")
    return "utf" in asked_for.lower() and "utf" in locale.getencoding().lower()
