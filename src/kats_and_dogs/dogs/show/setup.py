"""The choices made before a season, and what each level changes."""

from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from kats_and_dogs.core.files.quoting import quoted
from kats_and_dogs.core.records import Seed, Text


class Level(NamedTuple):
    name: str
    about: str
    stars: tuple[int, ...]  # shared among the rival's five dogs, in each show
    face_down: tuple[int, ...]  # how many of them, in each show
    habits_told: int  # in so many shows; after that they are only hinted at


LEVELS = {
    1: Level(
        "Novice",
        "Habits are spelt out in the first four shows.",
        (0, 7, 14, 20, 24, 27, 28, 28),
        (0, 1, 1, 1, 2, 2, 2, 2),
        4,
    ),
    2: Level(
        "Open",
        "Rivals have more stars, and only two habits are spelt out.",
        (2, 9, 16, 22, 26, 29, 31, 31),
        (1, 1, 1, 2, 2, 2, 2, 2),
        2,
    ),
    3: Level(
        "Championship",
        "More stars still, more dogs face down, and nothing but hints.",
        (4, 11, 18, 24, 28, 31, 33, 33),
        (1, 2, 2, 2, 2, 2, 3, 3),
        0,
    ),
}
TOP_LEVEL = max(LEVELS)


class ShowSetup(Struct, frozen=True, forbid_unknown_fields=True, tag_field="rules", tag="show"):
    seed: Seed = 0
    level: Annotated[int, Meta(ge=1, le=TOP_LEVEL)] = 1
    daily: bool = False  # its seed is its date
    favourite: Text = ""  # the name of a dog that starts in the kennel
    deck: Text = ""  # where the file is, unless it holds just the bundled dogs
    categories: tuple[Text, ...] = ()  # the columns chosen from a wide table

    @property
    def mode(self) -> str:
        return "daily Best in Show" if self.daily else f"Best in Show, level {self.level}"

    @property
    def command(self) -> str:
        flags = [
            (f"--level {self.level}", self.level > 1),
            (f"--dog {quoted(self.favourite)}", self.favourite),
            (f"--deck {quoted(self.deck)}", self.deck),
            (f"--categories {quoted(','.join(self.categories))}", self.categories),
        ]
        return " ".join(
            [f"dogs show --seed {self.seed}", *(flag for flag, is_on in flags if is_on)]
        )

    def checked(self) -> "ShowSetup":
        return self
