"""The larger tiles and faces, from their sheets in assets/art."""

from functools import cache

from kats_and_dogs.core.files.folders import asset

Picture = tuple[str, ...]


@cache
def sheet(name: str) -> dict[tuple[str, int], Picture]:
    """By name and scale. After a line about itself, a sheet has four lines for each name."""
    lines = asset(f"art/{name}.txt").read_text(encoding="utf-8").splitlines()[2:]
    pictures = {}
    for first in range(0, len(lines), 4):
        key, *rows = lines[first : first + 4]
        pictures[key, 3] = tuple(row[3:9] for row in rows)
        pictures[key, 2] = tuple(row[13:17] for row in rows[:2])
    return pictures
