"""Who sits at the table, and what each is called.

A seat is written as an opponent's key, as a bot's file, as `person`, or as a person's own name.
"""

import re
import unicodedata
from collections.abc import Sequence
from typing import Literal, NamedTuple

from kats_and_dogs.core.errors import UserError, require
from kats_and_dogs.core.text import printable, shorten, width
from kats_and_dogs.dogs.engine.state import Seat

MIN_SEATS, MAX_SEATS = 2, 6
LONGEST_NAME = 12  # columns, so that six seats fit the smallest window
LONGEST_PATH = 200  # of a bot file, which is as much text as a recording allows

Opponent = Literal["random", "sharp", "memory"]


class Character(NamedTuple):
    name: str
    key: str  # heads its talk in `assets/lines/dogs.txt` and its face in `assets/drawings`
    about: str


CHARACTERS: dict[Opponent, Character] = {
    "random": Character("Scruff", "scruff", "Scruff is a puppy, and picks with his eyes shut."),
    "sharp": Character("Duchess", "duchess", "Duchess always plays the best odds for her card."),
    "memory": Character(
        "Old Tracker", "tracker", "Old Tracker remembers every card shown, and where it went."
    ),
}
OPPONENTS = ", ".join(f"{who.name} ({key})" for key, who in CHARACTERS.items())
GUEST = Character("", "guest", "A bot from a file.")
PERSON = "person"  # a person who has given no name

ORDINALS = ("One", "Two", "Three", "Four", "Five", "Six")
_NUMERALS = ("", " II", " III", " IV", " V", " VI")  # for several of the same opponent
_OTHER_SPELLINGS = {
    **{word.lower(): key for key, who in CHARACTERS.items() for word in (key, who.name)},
    **dict.fromkeys((PERSON, "you"), PERSON),
}


class Players:
    """Who is at the table, and how to speak of them."""

    def __init__(self, seats: Sequence[str]) -> None:
        self.names = _names(seats)
        self.computers = {n: key for n, seat in enumerate(seats) if (key := opponent_in(seat))}
        self.bot_files = {n: seat for n, seat in enumerate(seats) if is_bot_file(seat)}
        self.characters = {n: CHARACTERS[key] for n, key in self.computers.items()}
        self.characters |= dict.fromkeys(self.bot_files, GUEST)
        self.people = [n for n in range(len(seats)) if n not in self.computers]
        self.first_person = min(self.people, default=0)  # whose wins and streaks are counted

    def scorer(self, winner: Seat) -> Seat:
        """Whose score is kept: that of the only person, or else the winner's."""
        return self.first_person if len(self.people) == 1 else winner

    def does(self, seat: Seat, verb: str) -> str:
        """`You take`, but `Scruff takes`."""
        return f"You {verb}" if self.names[seat] == "You" else f"{self.names[seat]} {verb}s"

    def whose(self, seat: Seat) -> str:
        return "Your" if self.names[seat] == "You" else f"{self.names[seat]}'s"

    def wins_the_game(self, seat: Seat) -> str:
        if seat in self.computers:
            return f"{self.names[seat]}, the computer, wins the game"
        return f"{self.does(seat, 'win')} the game"


def is_bot_file(seat: str) -> bool:
    return seat.lower().endswith(".py") or ".py:" in seat.lower()


def opponent_in(seat: str) -> Opponent | None:
    """The opponent in a seat, or None for a person. Scruff stands in for a bot file."""
    if is_bot_file(seat):
        return "random"
    return next((key for key in CHARACTERS if key == seat), None)


def read_seat(typed: str) -> str:
    """An opponent may be asked for by its key or by its name, in any case."""
    if is_bot_file(typed.strip()):
        return typed.strip()
    name = " ".join(printable(typed).split())
    seat = _OTHER_SPELLINGS.get(name.lower(), name)
    _check_name(seat)
    return seat


def read_opponent(typed: str) -> Opponent:
    opponent = opponent_in(_OTHER_SPELLINGS.get(" ".join(typed.lower().split()), ""))
    if not opponent:
        raise UserError(f"{typed!r:.40} is not one of {OPPONENTS}")
    return opponent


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
    names = [name.lower() for name in _names(seats)]
    for name in _names(seats):
        require(names.count(name.lower()) == 1, f"two seats are called {name}")


def _check_name(name: str) -> None:
    """A name goes into the command for the same game, so a shell must not act on any of it."""
    require(bool(name), "a seat has no name")
    is_plain = all(unicodedata.category(char)[0] in "LMN" or char in " '-._" for char in name)
    require(
        is_plain and name[0].isalnum(),
        f"{name!r:.40} cannot be a name: start with a letter or digit, "
        "and go on with those, spaces or ' - . _",
    )
    require(width(name) <= LONGEST_NAME, f"{name!r:.40} is over {LONGEST_NAME} letters long")


def _names(seats: Sequence[str]) -> list[str]:
    people, names = sum(not opponent_in(seat) for seat in seats), []
    for number, seat in enumerate(seats):
        numeral = _NUMERALS[seats[:number].count(seat)]
        if is_bot_file(seat):
            stem = re.split(r"[/\\:]", seat)[-1].removesuffix(".py")
            names.append(shorten(printable(stem), LONGEST_NAME) + numeral)
        elif opponent := opponent_in(seat):
            names.append(CHARACTERS[opponent].name + numeral)
        elif seat != PERSON:
            names.append(seat)
        else:
            names.append("You" if people == 1 else f"Player {ORDINALS[number]}")
    return names
