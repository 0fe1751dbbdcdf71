"""Write a league's table as CSV. It may replace an earlier table, but never any other file."""

import csv
import os
from pathlib import Path

from kats_and_dogs.arena.standings import Standing
from kats_and_dogs.core.errors import UserError, reason, require
from kats_and_dogs.core.text import printable

COLUMNS = [
    *("rank", "bot", "games", "wins", "forfeits", "win_rate", "low", "high", "clear_of_next"),
    "first_fault",  # which a table from release 1.1.0 lacks
]
FORMULA_STARTS = tuple("=+-@")


def check_writable(path: Path) -> None:
    try:
        is_free = not os.path.lexists(path) or _is_table(path)
    except OSError as error:
        raise UserError(f"cannot write {path}: {reason(error)}") from None
    require(is_free, f"{path} is not a league's table; give --csv another name")
    require(os.access(path.parent, os.W_OK), f"cannot write {path}: its folder is not writable")


def _is_table(path: Path) -> bool:
    """True for a league's table, unless somebody has added a line or a column to it."""
    if not path.is_file():
        return False
    with path.open(encoding="utf-8-sig", errors="replace", newline="") as file:
        rows = filter(None, csv.reader(file))
        try:
            heading = next(rows, [])
            return heading in (COLUMNS, COLUMNS[:-1]) and all(
                len(row) == len(heading) and row[0].isdigit() for row in rows
            )
        except csv.Error:
            return False


def write_table(path: Path, standings: list[Standing]) -> None:
    """The file begins with a byte order mark, without which Excel does not read it as UTF-8."""
    check_writable(path)  # again, since a league takes a while
    try:
        with path.open("w", encoding="utf-8-sig", newline="") as file:
            writer = csv.writer(file)
            writer.writerow(COLUMNS)
            for rank, row in enumerate(standings, 1):
                figures = row.games, row.wins, row.forfeits, row.win_rate, *row.interval
                is_clear = int(row.is_clear_of_next)
                writer.writerow([rank, _text(row.bot), *figures, is_clear, _text(row.first_fault)])
    except OSError as error:
        raise UserError(f"cannot write {path}: {reason(error)}") from None


def _text(words: str) -> str:
    """A cell that a spreadsheet will not run as a formula."""
    words = printable(words)
    return f"'{words}" if words.lstrip().startswith(FORMULA_STARTS) else words
