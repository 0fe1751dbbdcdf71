"""Read a small TOML file that a person has edited."""

import stat
from pathlib import Path
from typing import Any

from kats_and_dogs.core.errors import UserError, reason
from kats_and_dogs.core.files import shared_file
from kats_and_dogs.core.files.decoding import decoded

# The parser's time grows with the square of a dotted name's length, so the limit is a low one.
LARGEST_FILE = 8 * 1024


def read_text(path: Path) -> str:
    """Empty if there is no file."""
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode) or status.st_size > LARGEST_FILE:
            raise UserError(f"this is not a text file of up to {LARGEST_FILE // 1024} KB")
        return decoded(shared_file.read(path))
    except (FileNotFoundError, NotADirectoryError):
        return ""
    except OSError as error:
        raise UserError(reason(error)) from None


def parse(text: str) -> dict[str, Any]:
    if not text:
        return {}
    import tomllib  # slow to import, and most people have no file

    try:
        return tomllib.loads(text + "\n")  # so that a mistake on the last line has a line number
    except ValueError as error:
        raise UserError(f"this is not TOML: {error!s:.200}") from None
    except RecursionError:
        raise UserError("its tables or lists are nested too deep") from None
