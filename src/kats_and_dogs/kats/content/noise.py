"""Noise wakes Kats and draws them, whatever their brains."""

from collections.abc import Iterator

from kats_and_dogs.kats.campaign.events import Alerted, MoodChanged
from kats_and_dogs.kats.engine.events import Event
from kats_and_dogs.kats.engine.grid import Square, distance
from kats_and_dogs.kats.engine.state import State


def noise(state: State, at: Square, radius: int) -> Iterator[Event]:
    """Every Kat within `radius` of `at` makes for the hunter's square, walls or no walls."""
    for kat in state.kats.values():
        if distance(kat.at, at) <= radius:
            if kat.mood == "asleep":
                yield MoodChanged(kat.id, "awake")
            if kat.mood == "awake" and kat.quarry != state.hunter:
                yield Alerted(kat.id, state.hunter)
