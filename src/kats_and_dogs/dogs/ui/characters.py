"""Who the opponents are."""

from typing import NamedTuple

from kats_and_dogs.dogs.engine.seats import Opponent


class Character(NamedTuple):
    key: str  # heads its talk in `assets/lines/dogs.txt` and its face in `assets/art/dog-seats.txt`
    about: str
    about_dares: str


CHARACTERS: dict[Opponent, Character] = {
    "random": Character(
        key="scruff",
        about="Scruff is a puppy, and picks with his eyes shut.",
        about_dares="Scruff is rash: he dares on anything, and hardly ever backs down.",
    ),
    "sharp": Character(
        key="duchess",
        about="Duchess always plays the best odds for her card.",
        about_dares="Duchess is honest and wary: she dares and accepts only with a fine card.",
    ),
    "memory": Character(
        key="tracker",
        about="Old Tracker remembers every card shown, and where it went.",
        about_dares="Old Tracker bluffs, and learns from how you dare and back down.",
    ),
}

GUEST = Character(key="guest", about="A bot from a file.", about_dares="A bot from a file.")
