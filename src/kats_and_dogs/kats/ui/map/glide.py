"""Where the actors are part-way through a step."""

from typing import NamedTuple

from kats_and_dogs.kats.content.view import SeenKat, View
from kats_and_dogs.kats.engine.grid import Square, distance
from kats_and_dogs.kats.ui.map.camera import Point

LONGEST_GLIDE = 4  # squares; a leap glides too, but a new night does not
STAGES = 6  # of a step. With only a few, the torchlight of each is soon cached.


class Glide(NamedTuple):
    before: View
    progress: float = 1  # from 0 up to 1

    def hunter(self, view: View) -> Point:
        return self._between(self.before.hunter, view.hunter)

    def kat(self, kat: SeenKat) -> Point:
        """One that has just come out of the dark appears where it is."""
        if self.progress == 1:
            return kat.at
        return self._between(
            next((k.at for k in self.before.kats if k.id == kat.id), kat.at), kat.at
        )

    def _between(self, start: Square, end: Square) -> Point:
        share = min(STAGES, int(self.progress * STAGES) + 1) / STAGES
        if start == end or share == 1 or distance(start, end) > LONGEST_GLIDE:
            return end
        return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
