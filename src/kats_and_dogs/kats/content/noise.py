"""Where a Kat is making for. Noise wakes Kats and draws them, whatever their brains."""

from kats_and_dogs.kats.content.moods import Asleep, MoodChanged
from kats_and_dogs.kats.content.state import AWAKE, State
from kats_and_dogs.kats.engine.events import Events, KatEvent, check_inside
from kats_and_dogs.kats.engine.grid import Square, distance


class HeadingChanged(KatEvent, frozen=True, tag="alerted"):
    """It is making for that square, or with None for nowhere."""

    quarry: Square | None

    def check(self, state: State) -> None:
        super().check(state)
        if self.quarry:
            check_inside(state, self.quarry)

    def apply(self, state: State) -> None:
        state.kats[self.kat].heading_for = self.quarry


def noise(state: State, at: Square, radius: int) -> Events:
    """Every Kat within `radius` of `at` makes for the hunter's square, walls or no walls."""
    for kat in list(state.kats.values()):
        if distance(kat.at, at) <= radius:
            if kat.mood == Asleep.key:
                yield MoodChanged(kat.id, AWAKE)
            if kat.mood == AWAKE and kat.heading_for != state.hunter:
                yield HeadingChanged(kat.id, state.hunter)
