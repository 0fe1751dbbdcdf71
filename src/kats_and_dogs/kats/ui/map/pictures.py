"""The town's pictures and colours, from their sheets in assets/art."""

from functools import cache
from itertools import zip_longest
from typing import NamedTuple

from kats_and_dogs.core.files.folders import asset
from kats_and_dogs.term.colour import Colour

Rows = tuple[str, ...]
CLEAR = "."


class Paint(NamedTuple):
    colour: Colour
    # Among 256 colours, from far to near and by moonlight. It is grey where there are none.
    stand_ins: tuple[int, ...]
    moonlit: int | None
    glows: bool  # so it needs no light
    is_flat: bool


class Figure(NamedTuple):
    """Characters, with a colour's letter for the ink and the paper of each."""

    characters: Rows
    inks: Rows
    papers: Rows


@cache
def _entries(sheet: str) -> dict[str, list[str]]:
    """After a paragraph about itself, a sheet has names, each with indented lines under it."""
    _, body = asset(f"art/{sheet}.txt").read_text(encoding="utf-8").split("\n\n", 1)
    entries: dict[str, list[str]] = {}
    for line in filter(None, body.splitlines()):
        if not line.startswith(" "):
            lines = entries[line] = []
        else:
            lines.append(line.strip())
    return entries


def _characters(lines: list[str], scale: int) -> Rows:
    start = 1 if scale == 3 else 11
    return tuple(line[start : start + 2 * scale] for line in lines[:scale])


@cache
def face_rows(name: str, scale: int) -> Rows:
    """An actor or a goal in plain characters. Empty if it has no picture."""
    return _characters(_entries("faces").get(name, []), scale)


@cache
def ground_rows(letter: str, scale: int) -> tuple[Rows, str, str]:
    """A terrain in plain characters, and the letters of its ink and paper."""
    entries = {name[0]: (lines, name[2:]) for name, lines in _entries("ground").items()}
    lines, colours = entries.get(letter) or entries["?"]
    return _characters(lines, scale), colours[0], colours[1]


@cache
def figure(name: str, scale: int) -> Figure:
    """It has no rows if there is none of that name."""
    lines, first = _entries("figures").get(name, []), 1 if scale == 3 else 25
    starts = (first + layer * (2 * scale + 1) for layer in range(3))
    return Figure(*(tuple(line[x : x + 2 * scale] for line in lines) for x in starts))


@cache
def sprites(name: str, scale: int) -> Rows:
    """Each picture of that name, as a letter for each pixel in reading order. There may be none."""
    columns = zip_longest(*map(str.split, _entries("scenery").get(name, [])), fillvalue="")
    return tuple("".join(rows) for rows in columns if len(rows[0]) == 2 * scale)


@cache
def paints(district: str = "") -> dict[str, Paint]:
    colours, found = _entries("colours"), {}
    for line in colours["everywhere"] + colours.get(district, []):
        letter, digits, numbers, name = line.split(maxsplit=3)
        red, green, blue = bytes.fromhex(digits)
        lit, _, moonlit = numbers.partition("/")
        found[letter] = Paint(
            (red, green, blue),
            stand_ins=() if lit == "grey" else tuple(map(int, lit.split(","))),
            moonlit=int(moonlit) if moonlit else None,
            glows=name.startswith("glowing"),
            is_flat=name.startswith("flat"),
        )
    return found
