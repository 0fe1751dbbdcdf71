"""Pictures for the cards that come with none: a portrait for a dog, an emblem for anything else."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import chain
from textwrap import dedent
from zlib import crc32

from kats_and_dogs.dogs.engine.cards import Pack, Picture
from kats_and_dogs.term.widgets import art

SLOT = "?????"  # where an emblem takes its letters


def illustrated(pack: Pack) -> Pack:
    """No two are alike while there are enough, and a card keeps its own from game to game."""
    is_dogs = not pack.categories[0].is_from_pack
    entries = list(pack.entries)
    taken: set[Picture] = set()
    # The celebrities go first, so that no other dog is wearing their hats.
    for place in sorted(range(len(entries)), key=lambda n: entries[n].name not in _celebrities()):
        entry = entries[place]
        if not entry.picture:
            picture = first_choice(entry.name, is_dogs)
            if picture in taken and not (is_dogs and len(taken) == len(_portraits())):
                others = _portraits() if is_dogs else _other_emblems(entry.name, place)
                picture = next(other for other in others if other not in taken)
            taken.add(picture)
            entries[place] = entry._replace(picture=picture)
    return pack._replace(entries=tuple(entries), portraits=_portraits() if is_dogs else ())


def first_choice(name: str, is_dog: bool) -> Picture:
    """The same for a name on every machine."""
    luck = crc32(name.encode())
    if is_dog:
        faces = _drawings("dog-portraits")
        return _celebrities().get(name) or faces[luck % len(faces)]
    emblems = _drawings("emblems")
    return _lettered(emblems[luck % len(emblems)], _monogram(name))


def celebrity_names() -> list[str]:
    return list(_celebrities())


def _other_emblems(name: str, place: int) -> Iterator[Picture]:
    emblems = _drawings("emblems")
    lettered = (_lettered(emblem, _monogram(name)) for emblem in emblems)
    return chain(lettered, [_lettered(emblems[0], f"#{place + 1}")])


def _monogram(name: str) -> str:
    words = re.findall("[A-Za-z0-9]+", name)
    return "".join(word[0] for word in words[:3]) if len(words) > 1 else "".join(words)[:3] or "*"


def _lettered(emblem: Picture, letters: str) -> Picture:
    return tuple(line.replace(SLOT, letters.center(len(SLOT))) for line in emblem)


@cache
def _portraits() -> tuple[Picture, ...]:
    return *_drawings("dog-portraits"), *_celebrities().values()


@cache
def _celebrities() -> dict[str, Picture]:
    """Each is drawn under its name."""
    return {name: _trimmed(lines) for name, *lines in _blocks("celebrities")}


@cache
def _drawings(name: str) -> tuple[Picture, ...]:
    return tuple(map(_trimmed, _blocks(name)))


def _blocks(name: str) -> list[list[str]]:
    text = "\n".join(line.rstrip() for line in art(name))
    return [block.split("\n") for block in text.split("\n\n")]


def _trimmed(lines: list[str]) -> Picture:
    return tuple(dedent("\n".join(lines)).split("\n"))
