"""Read a small TOML file that a person has edited, within limits on its size and depth."""

import re
import stat
from itertools import accumulate
from pathlib import Path
from typing import Any

from kats_and_dogs.core import shared_file
from kats_and_dogs.core.errors import UserError, reason, require

LARGEST_FILE = 2**16
DEEPEST = 16  # parts in a dotted name, and brackets within brackets
MOST_BROKEN_LINES = 5

# Each string may be left open, so that no match fails and the search stays linear.
_STRING_OR_COMMENT = "|".join(
    [
        r'"""(?:[^\\]|\\.?)*?(?:"{3,5}|\Z)',
        r"'''.*?(?:'{3,5}|\Z)",
        r'"(?:[^"\\\n]|\\.)*"?',
        r"'[^'\n]*'?",
        r"#[^\n]*",
    ]
)


def read_text(path: Path) -> str:
    """Empty if there is no file. Notepad may add a byte-order mark, or not save as UTF-8."""
    try:
        facts = path.stat()
        if not stat.S_ISREG(facts.st_mode) or facts.st_size > LARGEST_FILE:
            raise UserError(f"this is not a text file of up to {LARGEST_FILE // 1024} KB")
        data = shared_file.read(path)
    except (FileNotFoundError, NotADirectoryError):
        return ""
    except OSError as error:
        raise UserError(reason(error)) from None
    try:
        return data.decode("utf-16" if data[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeError:
        return data.decode("cp1252", "replace")


def parse(text: str) -> tuple[dict[str, Any], list[str]]:
    """The entries, and a complaint for each `name = value` line that had to be left out.

    Any other damage is a `UserError`, since what follows it might land in the wrong table.
    """
    if not text:
        return {}, []
    import tomllib  # slow to import, and most people have no file

    lines = text.split("\n")
    complaints: list[str] = []
    while len(complaints) <= MOST_BROKEN_LINES:
        text = "\n".join(lines) + "\n"
        _check_depth(text)
        try:
            return tomllib.loads(text), complaints
        except ValueError as error:
            place = re.search(r"\(at line (\d+), column \d+\)$", str(error))
            index = min(int(place[1]), len(lines)) - 1 if place else None
            if index is None or not re.match(r"\s*[\w.-]+\s*=", lines[index]):
                complaints.append(f"this is not TOML: {error!s:.200}")
                break
            complaints.append(f"{lines[index].strip()!r:.40} is not TOML: {error!s:.200}")
            lines[index] = ""
    raise UserError(complaints[0])


def _check_depth(text: str) -> None:
    """Before parsing, whose time and memory grow with the square of a dotted name's length."""
    bare = re.sub(_STRING_OR_COMMENT, "", text, flags=re.DOTALL)
    dots = max(piece.count(".") for piece in re.split(r"[=,\n]", bare))
    require(dots < DEEPEST, f"a dotted name has over {DEEPEST} parts")
    depths = accumulate(1 if bracket in "[{" else -1 for bracket in re.findall(r"[][{}]", bare))
    require(max(depths, default=0) <= DEEPEST, f"brackets are nested over {DEEPEST} deep")
