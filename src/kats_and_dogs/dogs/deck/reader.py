"""Read a deck file."""

from pathlib import Path
from typing import NamedTuple

from kats_and_dogs.core.errors import UserError, reason
from kats_and_dogs.core.text import plural, printable
from kats_and_dogs.dogs.engine.cards import Entry, Pack
from kats_and_dogs.dogs.engine.setup import MIN_CARDS


class Deck(NamedTuple):
    path: Path
    pack: Pack


def read_deck(path: Path) -> Deck:
    try:
        lines = path.read_text(encoding="utf-8-sig").splitlines()
    except OSError as error:
        raise UserError(f"cannot read the deck {path}: {reason(error)}") from error
    except UnicodeError as error:
        raise UserError(f"cannot read the deck {path}: it must be UTF-8 text") from error
    names = [printable(line.strip()) for line in lines if line.strip() and line[0] != "#"]
    if len(names) < MIN_CARDS:
        raise UserError(f"{path} has {plural(len(names), 'dog')}, and a game needs {MIN_CARDS}")
    return Deck(path, Pack(tuple(map(Entry, names))))
