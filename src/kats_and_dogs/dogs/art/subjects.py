"""What a card's picture shows: one of the bundled drawings, or one made up from its name."""

import unicodedata
from typing import NamedTuple
from zlib import crc32

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.dogs.deck.shelf import BUNDLED_PICTURE
from kats_and_dogs.dogs.engine.cards import Picture
from kats_and_dogs.dogs.engine.seats import ORDINALS, PERSON
from kats_and_dogs.term.drawing.book import Book, Choices

BOOK = Book(
    "props", "breeds", "celebrities", "players", "rivals", "planets", "elements", "monsters"
)
_CELEBRITIES = Book("celebrities")

# Each breed has its usual coats. A dog whose name has a breed in it is of that breed.
BREEDS = {
    "corgi": ("ginger", "tan", "rust"),
    "beagle": ("ginger", "tan"),
    "basset": ("tan", "ginger"),
    "bloodhound": ("rust", "tan"),
    "spaniel": ("white", "sand", "tan"),
    "poodle": ("white", "rose", "sand", "silver"),
    "pug": ("sand", "tan"),
    "bulldog": ("tan", "sand", "grey"),
    "terrier": ("ginger", "sand", "white"),
    "schnauzer": ("grey",),
    "collie": ("ginger", "ash", "rust"),
    "retriever": ("sand", "tan", "rust"),
    "dalmatian": ("white",),
    "greyhound": ("grey", "tan", "silver"),
    "chihuahua": ("sand", "tan"),
    "husky": ("ash", "grey", "rust"),
    "spitz": ("white", "ginger"),
    "dachshund": ("rust", "ginger"),
    "mongrel": ("white", "sand", "tan"),
}
GROUNDS = ("blue", "teal", "mauve", "green", "sky", "wine", "moon", "sage", "plum", "navy")
CLOTHS = ("red", "gold", "blue", "mint", "pink", "orange", "lilac", "teal")
HATS = ("none", "none", "none", "party-hat", "cap", "top-hat", "bobble-hat", "hair-bow", "crown")
NECKWEAR = ("collar", "neckerchief", "bow-tie", "scarf")
MOUTHS = ("smile", "pant", "pant", "ball-in-mouth", "bone-in-mouth")
EMBLEMS = ("shield", "rosette", "gem", "pennant")
_PLAYER_NUMBERS = {f"Player {word}": str(number) for number, word in enumerate(ORDINALS, 1)}


class Subject(NamedTuple):
    drawing: str
    choices: Choices


def celebrity_names() -> list[str]:
    return [name for name in _CELEBRITIES.drawings if name != "none"]


def bundled_drawing(picture: Picture) -> str | None:
    """The drawing that a `Picture` cell such as `planet:Mars` names."""
    is_name = len(picture) == 1 and BUNDLED_PICTURE.fullmatch(picture[0])
    return picture[0] if is_name and picture[0] in BOOK.drawings else None


def celebrity_called(name: str) -> str | None:
    return next((star for star in celebrity_names() if star.casefold() == name.casefold()), None)


def subject_of(name: str, picture: Picture, is_dog: bool) -> Subject:
    """The same for a name on every machine."""
    if drawing := bundled_drawing(picture) or celebrity_called(name):
        return Subject(drawing, {})
    dice = Dice(crc32(name.encode()))
    ground = dice.pick(GROUNDS)
    colours = {"wall": ground, "cloth": dice.pick([c for c in CLOTHS if c != ground])}
    if not is_dog:
        return Subject("emblem", colours | {"shape": dice.pick(EMBLEMS)} | _initial(name))
    named = [breed for breed in BREEDS if breed in name.casefold()]
    breed = dice.pick(named or list(BREEDS))
    parts = {"hat": HATS, "neckwear": NECKWEAR, "mouth": MOUTHS, "coat": BREEDS[breed]}
    picks = {part: dice.pick(options) for part, options in parts.items()}
    return Subject("any-dog", colours | picks | {"breed": breed})


def subject_at_seat(key: str, name: str, cloth: str = "sky") -> Subject:
    """A person gets a badge, since nobody knows what they look like."""
    if key != PERSON:
        return Subject(key, {})
    mark = {"mark": "you"} if name == "You" else _initial(_PLAYER_NUMBERS.get(name, name))
    return Subject("badge", {"cloth": cloth} | mark)


def _first_letter(name: str) -> str:
    """Its first letter or digit without any accent, or nothing if that is of another script."""
    first = next(filter(str.isalnum, unicodedata.normalize("NFKD", name)), "")
    return first.upper() if first.isascii() else ""


def _initial(name: str) -> dict[str, str]:
    letter = _first_letter(name)
    return {"mark": "initial", "letter": letter} if letter else {"mark": "paw"}
