"""Who sits at the table, and what each is called.

A seat is written as an opponent's key, as a bot's file, as `person`, or as a person's own name.
"""

import re
import unicodedata
from collections.abc import Sequence
from typing import Literal

from kats_and_dogs.core.errors import require
from kats_and_dogs.core.text import printable, shorten, width

MIN_SEATS, MAX_SEATS = 2, 6
LONGEST_NAME = 12  # columns, so that six seats fit the smallest window
LONGEST_PATH = 200  # of a bot file, which is as much text as a recording allows

Opponent = Literal["random", "sharp", "memory"]
OPPONENT_NAMES: dict[Opponent, str] = {
    "random": "Scruff",
    "sharp": "Duchess",
    "memory": "Old Tracker",
}
PERSON = "person"  # who has given no name

_ORDINALS = ("One", "Two", "Three", "Four", "Five", "Six")
_GENERATIONS = ("", " II", " III", " IV", " V", " VI")  # for several of the same opponent
_OTHER_SPELLINGS = {
    **{word.lower(): key for key, name in OPPONENT_NAMES.items() for word in (key, name)},
    **dict.fromkeys((PERSON, "you"), PERSON),
}


def is_bot_file(seat: str) -> bool:
    return seat.lower().endswith(".py") or ".py:" in seat.lower()


def opponent_in(seat: str) -> Opponent | None:
    """For a bot file, the opponent that stands in if it goes wrong."""
    if is_bot_file(seat):
        return "random"
    return next((key for key in OPPONENT_NAMES if key == seat), None)


def read_seat(typed: str) -> str:
    """An opponent may be asked for by its key or by its name, in any case."""
    if is_bot_file(typed.strip()):
        return typed.strip()
    name = " ".join(printable(typed).split())
    seat = _OTHER_SPELLINGS.get(name.lower(), name)
    _check_name(seat)
    return seat


def read_seats(typed: str) -> tuple[str, ...]:
    seats = tuple(map(read_seat, typed.split(",")))
    check_seats(seats)
    return seats


def check_seats(seats: Sequence[str]) -> None:
    require(
        MIN_SEATS <= len(seats) <= MAX_SEATS,
        f"a table has {MIN_SEATS} to {MAX_SEATS} seats, not {len(seats)}",
    )
    for seat in seats:
        if is_bot_file(seat):
            require(len(seat) <= LONGEST_PATH, f"{seat!r:.40} is too long a path")
        else:
            _check_name(seat)
    names = [name.lower() for name in seat_names(seats)]
    for name in seat_names(seats):
        require(names.count(name.lower()) == 1, f"two seats are called {name}")


def _check_name(name: str) -> None:
    """It goes into the command for the same game, so it holds nothing that a shell acts on."""
    require(bool(name), "a seat has no name")
    is_plain = all(unicodedata.category(char)[0] in "LMN" or char in " '-._" for char in name)
    require(
        is_plain and name[0].isalnum(),
        f"{name!r:.40} cannot be a name: start with a letter or digit, "
        "and go on with those, spaces or ' - . _",
    )
    require(width(name) <= LONGEST_NAME, f"{name!r:.40} is over {LONGEST_NAME} letters long")


def seat_names(seats: Sequence[str]) -> list[str]:
    people, names = sum(not opponent_in(seat) for seat in seats), []
    for number, seat in enumerate(seats):
        if is_bot_file(seat):
            own = re.split(r"[/\\:]", seat)[-1].removesuffix(".py")
            names.append(
                shorten(printable(own), LONGEST_NAME) + _GENERATIONS[seats[:number].count(seat)]
            )
        elif opponent := opponent_in(seat):
            names.append(OPPONENT_NAMES[opponent] + _GENERATIONS[seats[:number].count(seat)])
        elif seat != PERSON:
            names.append(seat)
        else:
            names.append("You" if people == 1 else f"Player {_ORDINALS[number]}")
    return names
