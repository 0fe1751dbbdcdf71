"""Sets of squares, and shortest ways across them.

An area is one big integer with a bit for each square, row after row. Shifting it moves every
square at once, so a whole ring of a breadth-first search takes a handful of operations.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from kats_and_dogs.kats.engine.grid import STEPS, Square

MAX_SIDE = 200
MARGIN = 1  # empty squares round the town, so that a shifted row never runs into the next
_ROW = MAX_SIDE + 2 * MARGIN
_WHOLE_ROW = (1 << _ROW) - 1
_ORIGIN = MARGIN * _ROW + MARGIN


def _grown(bits: int) -> int:
    bits |= bits << 1 | bits >> 1
    return bits | bits << _ROW | bits >> _ROW


@cache
def _block(width: int, height: int) -> int:
    bits = 0
    for _ in range(height):
        bits = bits << _ROW | (1 << width) - 1
    return bits


_THREE_BY_THREE = _block(3, 3)
_LARGEST_TOWN = _block(MAX_SIDE, MAX_SIDE) << _ORIGIN


@cache
def _digits(letters: str) -> bytes:
    digits = {"\n": "\n", **dict.fromkeys(letters, "1")}
    return bytes(ord(digits.get(chr(code), "0")) for code in range(256))


@cache
def _offsets(three_by_three: int) -> list[Square]:
    return [(dx, dy) for dx, dy in STEPS.values() if three_by_three >> (dy + 1) * _ROW + dx + 1 & 1]


def _next_to(square: Square, bits: int) -> list[Square]:
    x, y = square
    near = bits >> _ORIGIN + (y - 1) * _ROW + x - 1 & _THREE_BY_THREE
    return [(x + dx, y + dy) for dx, dy in _offsets(near)]


class Area:
    """An immutable set of squares. It iterates in reading order."""

    __slots__ = ("_bits",)

    def __init__(self, bits: int = 0) -> None:
        self._bits = bits

    @staticmethod
    def of(squares: Iterable[Square]) -> "Area":
        bits = 0
        for x, y in squares:
            bits |= 1 << _ORIGIN + y * _ROW + x
        return Area(bits)

    @staticmethod
    def box(width: int, height: int) -> "Area":
        return Area(_block(width, height) << _ORIGIN)

    @staticmethod
    def around(centre: Square, radius: int) -> "Area":
        """Every square within `radius` king's moves that a town could have."""
        x, y = centre
        left, top = max(0, x - radius), max(0, y - radius)
        right, bottom = min(MAX_SIDE, x + radius + 1), min(MAX_SIDE, y + radius + 1)
        return Area(_block(right - left, bottom - top) << _ORIGIN + top * _ROW + left)

    @staticmethod
    def where(ground: Sequence[str], letters: str) -> "Area":
        """The squares of a map that hold one of `letters`."""
        digits = "\n".join(ground).encode().translate(_digits(letters))[::-1]
        return Area.from_rows((0, 0), [int(row, 2) for row in reversed(digits.split(b"\n"))])

    @staticmethod
    def from_rows(corner: Square, rows: Sequence[int]) -> "Area":
        bits = 0
        for row in reversed(rows):
            bits = bits << _ROW | row
        return Area(bits << _ORIGIN + corner[1] * _ROW + corner[0])

    def to_rows(self, corner: Square) -> tuple[int, ...]:
        """A number for each row from `corner` down, whose lowest bit is the corner's column."""
        bits, rows = self._bits >> _ORIGIN + corner[1] * _ROW + corner[0], []
        while bits:
            rows.append(bits & _WHOLE_ROW)
            bits >>= _ROW
        return tuple(rows)

    def first(self) -> Square:
        y, x = divmod((self._bits & -self._bits).bit_length() - 1, _ROW)
        return x - MARGIN, y - MARGIN

    def grown(self, by: int = 1) -> "Area":
        """These squares and all within `by` of one."""
        bits = self._bits
        for _ in range(by):
            bits = _grown(bits) & _LARGEST_TOWN
        return Area(bits)

    def shifted(self, dx: int, dy: int) -> "Area":
        """Squares that pass one side come in at the other, so the caller must cut them off."""
        by = dy * _ROW + dx
        return Area(self._bits << by if by >= 0 else self._bits >> -by)

    def next_to(self, square: Square) -> list[Square]:
        """The neighbours of `square` that are in this area, clockwise from the north."""
        return _next_to(square, self._bits)

    def reached_from(self, start: Square) -> "Area":
        """The part of this area that can be walked to from `start`."""
        reached, before = Area.of([start])._bits, 0
        while reached != before:
            reached, before = _grown(reached) & self._bits, reached
        return Area(reached)

    def __contains__(self, square: Square) -> bool:
        x, y = square
        return 0 <= x < MAX_SIDE and y >= 0 and self._bits >> _ORIGIN + y * _ROW + x & 1 == 1

    def __iter__(self) -> Iterator[Square]:
        bits, squares = self._bits, []
        while bits:  # a row at a time from the last, since small numbers are quick to work on
            y = (bits.bit_length() - 1) // _ROW
            row = bits >> y * _ROW
            bits ^= row << y * _ROW
            while row:
                x = row.bit_length() - 1
                row ^= 1 << x
                squares.append((x - MARGIN, y - MARGIN))
        return reversed(squares)

    def __len__(self) -> int:
        return self._bits.bit_count()

    def __bool__(self) -> bool:
        return self._bits != 0

    def __and__(self, other: "Area") -> "Area":
        return Area(self._bits & other._bits)

    def __or__(self, other: "Area") -> "Area":
        return Area(self._bits | other._bits)

    def __sub__(self, other: "Area") -> "Area":
        return Area(self._bits ^ self._bits & other._bits)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Area) and self._bits == other._bits

    def __hash__(self) -> int:
        return hash(self._bits)

    def __repr__(self) -> str:
        return f"Area.of({list(self)})"


class Routes:
    """The shortest ways to a goal over some ground, searched only as far as they are asked for."""

    def __init__(self, goal: Area, ground: Area) -> None:
        self._ground = ground._bits
        self._within = [goal._bits]  # the squares at most 0, 1, 2... steps from the goal

    def length(self, start: Square, at_least: int = 0) -> int | None:
        """How many steps it takes, or None if there is no way. `at_least` only saves time."""
        within, bit = self._within, 1 << _ORIGIN + start[1] * _ROW + start[0]
        steps = at_least
        while True:
            while steps >= len(within):
                further = _grown(within[-1]) & self._ground | within[0]
                if further == within[-1]:
                    return None
                within.append(further)
            if within[steps] & bit:
                return steps
            steps += 1

    def next_to(self, square: Square, steps: int) -> list[Square]:
        """The neighbours of `square` that are at most `steps` from the goal."""
        return _next_to(square, self._within[steps])

    def first_steps(self, start: Square) -> list[Square]:
        """Each square that begins a shortest way from `start`."""
        steps = self.length(start)
        return self.next_to(start, steps - 1) if steps else []
