"""Small drawings in characters, for a terminal or a theme that has no pixels."""

from functools import cache
from textwrap import dedent
from zlib import crc32

from kats_and_dogs.dogs.art.subjects import BOOK, Subject
from kats_and_dogs.dogs.engine.cards import Picture
from kats_and_dogs.term.widgets import art

SLOT = "?????"  # where a drawing takes its letters


def stand_in(subject: Subject, name: str) -> Picture:
    """That of the very drawing if it has one, or else of its breed, shape or kind."""
    choices = {**BOOK.drawings[subject.drawing].choices, **subject.choices}
    kind = subject.drawing.partition(":")[0]
    keys = (subject.drawing, choices.get("breed"), choices.get("shape"), kind)
    options = next(_stand_ins()[key] for key in keys if key in _stand_ins())
    letters = choices.get("symbol") or choices.get("letter") or "*"
    lines = options[crc32(name.encode()) % len(options)]
    return tuple(line.replace(SLOT, letters.center(len(SLOT))) for line in lines)


@cache
def _stand_ins() -> dict[str, list[Picture]]:
    """Each is drawn under a list of what it stands in for."""
    found: dict[str, list[Picture]] = {}
    for block in "\n".join(line.rstrip() for line in art("dog-stand-ins")).split("\n\n"):
        keys, _, lines = block.partition("\n")
        for key in keys.split(", "):
            found.setdefault(key, []).append(tuple(dedent(lines).split("\n")))
    return found
