"""A keepsake is a twist that stays in force from the dawn on which it is chosen."""

from collections.abc import Iterable
from typing import Literal

from kats_and_dogs.core.errors import require
from kats_and_dogs.core.records import Text
from kats_and_dogs.core.text import plural
from kats_and_dogs.kats.content.gifts import Gift
from kats_and_dogs.kats.content.hooks import Hunt, Twist
from kats_and_dogs.kats.content.state import Kat, State
from kats_and_dogs.kats.content.tricks import CanLost
from kats_and_dogs.kats.content.view import View
from kats_and_dogs.kats.engine.cues import Cue, Percept
from kats_and_dogs.kats.engine.events import Event, Events
from kats_and_dogs.kats.engine.grid import Square, distance

Style = Literal["stealth", "reflecting", "bluff-calling", "crowd control", "daring"]
ONCE_A_NIGHT = 10**6

KEPT = Cue("good", ["You keep the {detail}"])
WORKED = Cue("good", ["{detail}"], seconds=0.25, sound="gadget")


class Keepsake(Gift, Twist):
    style: Style
    news = ""  # said when it works; empty for one that is always at work
    price = 0  # in cans, for one that is better than the rest
    rest = 0  # turns before it can work again: 1 is once a turn

    def give(self, state: State) -> Events:
        return [*[CanLost()] * min(self.price, state.tuna - 1), KeepsakeTaken(self.key)]

    def label(self, view: View) -> str:
        price = f", for {plural(self.price, 'can')}" if self.price else ""
        return f"{self.name} ({self.style}){price}"

    def worth(self, view: View) -> float:
        return 1 + kept_of_style(view, self.style) + self.price * (0.5 if view.tuna > 3 else -9)

    def answer(self, hunt: Hunt, event: Event) -> Events:
        """What it does about an event. If that is anything at all, it has worked."""
        return ()

    def is_ready(self, state: State) -> bool:
        last = state.keepsakes_worked_on.get(self.key)
        return last is None or state.turn - last >= self.rest

    def react(self, hunt: Hunt, event: Event) -> Events:
        deeds = iter(self.answer(hunt, event) if self.is_ready(hunt.state) else ())
        first = next(deeds, None)
        return () if first is None else self._work(first, deeds)

    def _work(self, first: Event, rest: Iterable[Event]) -> Events:
        yield KeepsakeWorked(self.key)
        yield first
        yield from rest


KEEPSAKES: dict[str, Keepsake] = {}  # the package fills it in


class KeepsakeTaken(Event, frozen=True, tag="kept"):
    """He has a new keepsake."""

    keepsake: Text

    def check(self, state: State) -> None:
        require(self.keepsake not in state.keepsakes, "he has that keepsake already")

    def percept(self, state: State) -> Percept | None:
        kept = KEEPSAKES.get(self.keepsake)
        return Percept(KEPT, detail=f"{kept.name}. {kept.about}") if kept else None

    def apply(self, state: State) -> None:
        state.keepsakes[self.keepsake] = 0


class KeepsakeWorked(Event, frozen=True, tag="worked"):
    """A keepsake has done its work. What that was follows as other events."""

    keepsake: Text

    def check(self, state: State) -> None:
        require(self.keepsake in state.keepsakes, "he has no such keepsake")

    def percept(self, state: State) -> Percept | None:
        kept = KEEPSAKES.get(self.keepsake)
        return Percept(WORKED, detail=kept.news) if kept and kept.news else None

    def apply(self, state: State) -> None:
        state.keepsakes[self.keepsake] += 1
        state.keepsakes_worked_on[self.keepsake] = state.turn


def keepsakes_held(state: State) -> list[Keepsake]:
    return [KEEPSAKES[key] for key in state.keepsakes if key in KEEPSAKES]


def times_worked(state: State, keepsake: Keepsake) -> int:
    return state.keepsakes[keepsake.key]


def kept_of_style(view: View, style: str) -> int:
    return sum(KEEPSAKES[key].style == style for key in view.keepsakes)


def kats_within(hunt: Hunt, radius: int, of: Square) -> list[Kat]:
    """Those that are in the light and up to something, the nearest first."""
    state = hunt.state
    near = [kat for kat in state.kats.values() if distance(kat.at, of) <= radius]
    lively = [kat for kat in near if kat.at in state.lit and hunt.mood(kat).is_alert]
    return sorted(lively, key=lambda kat: distance(kat.at, of))
