"""Find a line of JSON that is too long or too deep, far more quickly than parsing would."""

import re
from typing import NamedTuple

MEGABYTE = 2**20

# Strings that hold a bracket or never close. Whatever follows so many is left to the parser.
_MOST_ODD_STRINGS = 100_000
_SQUARED = bytes.maketrans(b"{}", b"[]")
_ALL_BUT_STRUCTURE = bytes(set(range(256)) - set(b'[]{}"\n'))


class Excess(NamedTuple):
    line: int
    complaint: str


def too_long(data: bytes, longest: int) -> Excess | None:
    """It strides from line end to line end, as far as one line could reach."""
    start = 0
    while len(data) - start > longest:
        end = data.rfind(b"\n", start, start + longest)
        if end < 0:
            return _at(data, start, f"the line is over {longest // MEGABYTE} MB")
        start = end + 1
    return None


def too_deep(data: bytes, deepest: int) -> Excess | None:
    """Each pass takes out the innermost pairs of brackets, so it takes a pass for each level."""
    brackets = _brackets_of(data)
    for _ in range(deepest):
        if (place := brackets.find(b"[" * (deepest + 1))) >= 0:  # plain to see, closed or not
            break
        brackets = brackets.replace(b"[]", b"")
    else:
        place = brackets.find(b"[]")
    return None if place < 0 else _at(brackets, place, f"the line is nested over {deepest} deep")


def _brackets_of(data: bytes) -> bytes:
    """The line ends, and the brackets that are outside strings."""
    unescaped = data.replace(b"\\\\", b"").replace(b'\\"', b"")
    structure = unescaped.translate(_SQUARED, _ALL_BUT_STRUCTURE)
    # Nearly every string is empty by now, and `replace` is much quicker than a pattern.
    bare = re.sub(rb'"[^"\n]*"?', b"", structure.replace(b'""', b""), count=_MOST_ODD_STRINGS)
    return bare.partition(b'"')[0]


def _at(data: bytes, place: int, complaint: str) -> Excess:
    return Excess(data.count(b"\n", 0, place) + 1, complaint)
