"""What was last chosen in the menus, kept from one run to the next."""

from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec.structs import replace

from kats_and_dogs.core.errors import UserError, require
from kats_and_dogs.core.files import shared_file
from kats_and_dogs.core.files.folders import data_folder
from kats_and_dogs.core.records import Count, Text
from kats_and_dogs.dogs.engine.seats import MAX_SEATS, PERSON, Opponent, check_seats, is_bot_file
from kats_and_dogs.dogs.rules import RULE_SETS


class Remembered(msgspec.Struct, frozen=True):
    opponent: Opponent | None = "random"  # None for a second person
    # The rest is the family table's.
    rules: Text = "family"
    seats: tuple[Text, ...] = (PERSON,) * MAX_SEATS  # those not in use keep their names
    players: Count = 3
    cards: Count = 0  # 0 for the usual number
    rounds: Count = 0
    deck: Text = ""
    categories: tuple[Text, ...] = ()


def recall() -> Remembered:
    """A missing or damaged file gives the usual choices."""
    with suppress(OSError, ValueError, msgspec.DecodeError, UserError):
        found = msgspec.json.decode(shared_file.read(_path()), type=Remembered)
        require(found.rules in RULE_SETS and len(found.seats) == MAX_SEATS, "no such table")
        require(not any(map(is_bot_file, found.seats)), "only --seats may run a bot file")
        check_seats(found.seats[: found.players])
        return found
    return Remembered()


def remember(**changes: object) -> None:
    """On a full or read-only disk the choices last only for this run."""
    with suppress(OSError):
        shared_file.rewrite(_path(), lambda: msgspec.json.encode(replace(recall(), **changes)))


def _path() -> Path:
    return data_folder() / "dogs" / "menus.json"
