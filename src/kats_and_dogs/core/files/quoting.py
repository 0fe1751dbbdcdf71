"""File names in printed commands, written so that the user's shell hands them over unchanged."""

import re
import shlex
import sys
from collections.abc import Callable
from itertools import groupby

from kats_and_dogs.core.text import printable

HOME = "~/"
# Command Prompt or PowerShell acts on these even between double quotes.
_SPECIAL_ON_WINDOWS = '$`%!"\u201c\u201d\u201e'


def quoted(name: str) -> str:
    """A file's name as one word of a command. A leading `~/` stands for the home folder."""
    if name.startswith(("-", "=")):  # `-a` would be an option, and zsh expands `=a`
        name = f"./{name}"
    return for_windows(name) if sys.platform == "win32" else for_posix(name)


def for_posix(name: str) -> str:
    home = HOME if name.startswith(HOME) else ""
    word = home
    for is_shown, chars in groupby(name.removeprefix(home), _can_be_shown(name)):
        run = "".join(chars)
        word += shlex.quote(run) if is_shown else _in_octal(run)
    return word


def _in_octal(text: str) -> str:
    """Escape characters that cannot be shown.

    This uses printf because dash lacks `$'...'`, unless `$(...)` would drop a final newline.
    """
    data = text.encode(sys.getfilesystemencoding(), "surrogateescape")
    octal = "".join(f"\\{byte:03o}" for byte in data)
    return f"$'{octal}'" if text.endswith("\n") else f"\"$(printf '{octal}')\""


def for_windows(name: str) -> str:
    """Quote a name for both Command Prompt and PowerShell.

    They have no escape in common, so `$` is written `?24?`, which `unescaped` reads back. That is
    safe because no file on Windows has a `?` in its name.
    """
    if re.fullmatch(r"[\w./\\:-]+", name, re.ASCII):
        return name
    can_be_shown = _can_be_shown(name)
    escaped = (
        char if can_be_shown(char) and char not in _SPECIAL_ON_WINDOWS else f"?{ord(char):02X}?"
        for char in name
    )
    return f'"{"".join(escaped)}"'


def unescaped(word: str) -> str:
    """Undo the escapes of `for_windows`."""
    return re.sub(r"\?((?:10|[0-9A-F])?[0-9A-F]{2,4})\?", lambda code: chr(int(code[1], 16)), word)


def _can_be_shown(name: str) -> Callable[[str], bool]:
    """Which of the name's characters reach the screen as they are, and so can be copied."""
    if printable(name) == name:
        return str.isprintable
    return lambda char: char.isascii() and char.isprintable()
