"""Calling a Kat's bluff: free and crushing if he is right, and loud and lasting if not."""

from kats_and_dogs.core.errors import Refused
from kats_and_dogs.core.records import Count
from kats_and_dogs.kats.content.ambush import Sprang, is_lying_in_wait
from kats_and_dogs.kats.content.hooks import Hunt
from kats_and_dogs.kats.content.moods import MoodChanged, TimedMood
from kats_and_dogs.kats.content.noise import noise
from kats_and_dogs.kats.content.state import State
from kats_and_dogs.kats.content.view import SeenKat, View
from kats_and_dogs.kats.content.viewing import view_of
from kats_and_dogs.kats.engine.actions import Action
from kats_and_dogs.kats.engine.cues import Cue, Percept
from kats_and_dogs.kats.engine.events import Events, KatEvent, Spent
from kats_and_dogs.kats.engine.grid import distance

MORTIFIED_TURNS = 3
YOWL_CARRIES = 12

RIGHT_CALL = Cue(
    "good",
    ["Right! {who} was faking, and is mortified."],
    seconds=0.6,
    sound="gotcha",
    animations=["blush", "sparks"],
    headline="CAUGHT FAKING!",
    jokes="right-call",
)
WRONG_CALL = Cue(
    "bad",
    [
        "Wrong! {who} really is that stupid. It yowls, and will not forget this.",
        "Wrong! {who} is doing its best. It yowls, and now it hates you.",
        "Wrong! {who} does not know what a bluff is. It yowls, and wants revenge.",
        "Wrong! You have made {who} cry, very loudly. Now it is after you.",
    ],
    seconds=0.6,
    sound="yowl",
    animations=["wail"],
    headline="WRONG CALL!",
)


class Call(Action, frozen=True):
    """Call the bluff of the Kat with this `id`."""

    kat: Count


class Called(KatEvent, frozen=True):
    """The verdict is at once: he knows its brains from now on, and it never fakes again."""

    def percept(self, state: State) -> Percept | None:
        return self.if_seen(state, RIGHT_CALL if state.kats[self.kat].smart else WRONG_CALL)

    def apply(self, state: State) -> None:
        kat = state.kats[self.kat]
        kat.suspect, kat.known, kat.feints_until = True, "Smart" if kat.smart else "Stupid", 0
        state.plans.pop(kat.id, None)


class Mortified(TimedMood):
    key, mark, is_helpless = "mortified", "#", True


def why_not_call(view: View, kat: SeenKat) -> str:
    """Why a call would be refused, or nothing if it is allowed."""
    if kat.suspect:
        return f"You have called {kat.name} already."
    if kat.known == "Stupid":
        return f"You know that {kat.name} really is Stupid."
    if kat.known:
        return f"{kat.name} is not bluffing. You know that it is Smart."
    if not kat.antics or not view.legend.moods[kat.mood].could_act:
        return f"{kat.name} is in no state to bluff."
    return ""


def call_actions(view: View) -> list[Call]:
    """Every bluff that he could call just now."""
    kats = view.kats if view.phase == "hunting" else ()
    return [Call(kat.id) for kat in kats if not why_not_call(view, kat)]


def call(hunt: Hunt, kat_id: int) -> Events:
    view, state = view_of(hunt), hunt.state
    if not (seen := next((kat for kat in view.kats if kat.id == kat_id), None)):
        raise Refused("You can only call the bluff of a Kat in the light.")
    if reason := why_not_call(view, seen):
        raise Refused(reason)
    kat = state.kats[seen.id]
    if kat.smart:
        yield Called(kat.id)
        yield MoodChanged(kat.id, Mortified.key, MORTIFIED_TURNS)
        return
    yield Spent(1)
    yield Called(kat.id)
    yield from noise(state, kat.at, YOWL_CARRIES)
    for other in list(state.kats.values()):
        if is_lying_in_wait(state, other) and distance(other.at, kat.at) <= YOWL_CARRIES:
            yield Sprang(other.id)
