"""Kats that come to grief by each other: in the way of a purr, or pushed into something."""

from kats_and_dogs.core.records import Count
from kats_and_dogs.kats.content.ground import cover_between, slide
from kats_and_dogs.kats.content.hooks import Hunt
from kats_and_dogs.kats.content.moods import Dazed, MoodChanged, Startled
from kats_and_dogs.kats.content.state import Kat, State
from kats_and_dogs.kats.content.tricks import KatLeapt
from kats_and_dogs.kats.engine import minds
from kats_and_dogs.kats.engine.cues import Cue, Percept
from kats_and_dogs.kats.engine.events import Events, KatEvent

DAZED_TURNS = 2  # the Kats' turn in which it happens, and their next

COVERED = Cue(
    "good",
    ["{who} purrs at you, and dazes {detail}!"],
    seconds=0.45,
    sound="purr",
    animations=["ripple"],
    jokes="purr-covered",
)
COVERED_AGAIN = Cue(
    "plain", ["{detail} soaks up {who}'s purr."], 0.2, "purr", ["ripple"], is_minor=True
)


class PurrIntercepted(KatEvent, frozen=True):
    """Its purr has hit the Kat that was in the way."""

    cover: Count

    def check(self, state: State) -> None:
        super().check(state)
        KatEvent(self.cover).check(state)

    def percept(self, state: State) -> Percept:
        cover = state.kats[self.cover]
        cue = COVERED_AGAIN if state.is_down(cover) else COVERED
        return self.if_seen(state, cue, cover.name) or Percept(cue, detail=cover.name)


def in_the_way(state: State, purrer: Kat) -> Kat | None:
    at = cover_between(purrer.at, state.hunter, state.kats_beside(state.hunter))
    return state.kat_at[at] if at else None


def purr(hunt: Hunt, kat: Kat) -> Events:
    """A Kat next to both the purrer and the hunter takes the purr instead of him."""
    if cover := in_the_way(hunt.state, kat):
        return [PurrIntercepted(kat.id, cover.id), *daze(hunt, cover)]
    return minds.purr(hunt, kat)


def daze(hunt: Hunt, kat: Kat, turns: int = DAZED_TURNS) -> Events:
    """It never cuts short a helplessness that would have lasted longer."""
    mood = hunt.mood(kat)
    if mood.is_helpless and mood.is_timed and kat.mood_until >= hunt.state.turn + turns - 1:
        return ()
    return [MoodChanged(kat.id, Dazed.key, turns)]


def push(hunt: Hunt, kat: Kat, squares: int, more_turns: int = 0) -> Events:
    """Straight away from him. It loses its turn, and if it hits anything, both are dazed."""
    state = hunt.state
    to, hit = slide(kat.at, state.hunter, squares, state.town.prowlable, state.kat_at)
    if to != kat.at:
        yield KatLeapt(kat.id, to)
    if hit:
        for victim in filter(None, [kat, state.kat_at.get(hit)]):
            yield from daze(hunt, victim, DAZED_TURNS + more_turns)
    elif hunt.mood(kat).is_alert:
        yield MoodChanged(kat.id, Startled.key, 1 + more_turns)
