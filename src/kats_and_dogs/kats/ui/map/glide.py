"""Where the actors are part-way through a step. The hunter is `None`, and a Kat is its id."""

from collections.abc import Mapping
from typing import NamedTuple

from kats_and_dogs.kats.content.view import SeenKat, View
from kats_and_dogs.kats.engine.grid import Square, distance
from kats_and_dogs.kats.ui.map.camera import Point

LONGEST_GLIDE = 4  # squares; a leap glides too, but a new night does not
STAGES = 6  # of a step. With only a few, the torchlight of each is soon cached.


def steps_between(before: View, after: View) -> dict[int | None, Square]:
    """Where each actor that has moved came from. A Kat out of the dark appears where it is."""
    was, now = _places(before), _places(after)
    return {who: was[who] for who, at in now.items() if was.get(who, at) != at}


def _places(view: View) -> dict[int | None, Square]:
    return dict([(None, view.hunter), *((kat.id, kat.at) for kat in view.kats)])


class Glide(NamedTuple):
    steps: Mapping[int | None, tuple[Square, float]]  # its start, and its progress from 0 up to 1

    def hunter(self, view: View) -> Point:
        return self._on_the_way(None, view.hunter)

    def kat(self, kat: SeenKat) -> Point:
        return self._on_the_way(kat.id, kat.at)

    def _on_the_way(self, who: int | None, end: Square) -> Point:
        start, progress = self.steps.get(who, (end, 1))
        share = min(STAGES, int(progress * STAGES) + 1) / STAGES
        if share == 1 or distance(start, end) > LONGEST_GLIDE:
            return end
        return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
