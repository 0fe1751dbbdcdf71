"""Squares and the eight directions. `x` grows to the east and `y` to the south."""

from typing import Literal

from kats_and_dogs.core.records import Count

Square = tuple[Count, Count]
Direction = Literal[
    "north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"
]

STEPS: dict[Direction, Square] = {
    "north": (0, -1),
    "north-east": (1, -1),
    "east": (1, 0),
    "south-east": (1, 1),
    "south": (0, 1),
    "south-west": (-1, 1),
    "west": (-1, 0),
    "north-west": (-1, -1),
}
_DIRECTIONS = {offset: direction for direction, offset in STEPS.items()}


def distance(a: Square, b: Square) -> int:
    """In king's moves, whatever lies between."""
    across, down = abs(a[0] - b[0]), abs(a[1] - b[1])
    return across if across > down else down


def step(square: Square, direction: Direction, times: int = 1) -> Square:
    dx, dy = STEPS[direction]
    return square[0] + dx * times, square[1] + dy * times


def neighbours(square: Square) -> list[Square]:
    x, y = square
    return [(x + dx, y + dy) for dx, dy in STEPS.values()]


def bearing(origin: Square, target: Square) -> Direction:
    """The nearest of the eight directions to another square."""
    dx, dy = target[0] - origin[0], target[1] - origin[1]
    # 5/12 is close to the tangent of 22.5 degrees, and keeps the sum in whole numbers.
    east = (dx > 0) - (dx < 0) if 12 * abs(dx) >= 5 * abs(dy) else 0
    south = (dy > 0) - (dy < 0) if 12 * abs(dy) >= 5 * abs(dx) else 0
    return _DIRECTIONS[east, south]
