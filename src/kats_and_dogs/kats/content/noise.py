"""Noise wakes Kats, and brings them from their posts, whatever their brains."""

from kats_and_dogs.kats.content.moods import Asleep, wake
from kats_and_dogs.kats.content.state import AWAKE, State
from kats_and_dogs.kats.engine.events import Events, KatEvent, check_inside
from kats_and_dogs.kats.engine.grid import Square, distance


class HeadingChanged(KatEvent, frozen=True, tag="alerted"):
    """It has seen or heard him there, and will not lose track of him."""

    quarry: Square | None

    def check(self, state: State) -> None:
        super().check(state)
        if self.quarry:
            check_inside(state, self.quarry)

    def apply(self, state: State) -> None:
        state.kats[self.kat].heading_for = self.quarry


def noise(state: State, at: Square, radius: int) -> Events:
    """Every Kat within `radius` of `at` learns where he is, walls or no walls."""
    for kat in list(state.kats.values()):
        if distance(kat.at, at) <= radius and kat.mood in (AWAKE, Asleep.key):
            yield from wake(kat)
            if not kat.heading_for:
                yield HeadingChanged(kat.id, state.hunter)
