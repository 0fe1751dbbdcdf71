"""Antics, the one that fakers overdo, and what the hunter has been told and has noted of it."""

from kats_and_dogs.core.errors import require
from kats_and_dogs.core.records import Text
from kats_and_dogs.kats.content.ambush import is_hunting
from kats_and_dogs.kats.content.hooks import Hunt
from kats_and_dogs.kats.content.legend import ANTICS
from kats_and_dogs.kats.content.state import Kat, State
from kats_and_dogs.kats.engine.cues import Cue, Percept
from kats_and_dogs.kats.engine.events import Event, Events, KatEvent

ANTICS_KEPT = 12
MOST_SUSPECTS = 3

TIPPED_OFF = Cue("hint", ["A tip-off: fakers here {detail} far too much."])
SUSPECTS_NAMED = Cue("hint", ["A new tip-off: fakers overdo just one of {detail}. But which?"])
SUSPECT_ANTIC = Cue("hint", ["{who} {detail}."], is_minor=True)


class TippedOff(Event, frozen=True):
    """From now on fakers overdo `tell`. He is told only that it is one of the suspects."""

    tell: Text
    suspects: tuple[Text, ...]

    def check(self, state: State) -> None:
        is_sound = self.tell in self.suspects and len(self.suspects) <= MOST_SUSPECTS
        require(is_sound, f"a tell is one of up to {MOST_SUSPECTS} suspects")

    def percept(self, state: State) -> Percept:
        *others, last = self.suspects
        if others:
            return Percept(SUSPECTS_NAMED, detail=f"{', '.join(others)} and {last}")
        return Percept(TIPPED_OFF, detail=last)

    def apply(self, state: State) -> None:
        state.tell, state.suspects = self.tell, self.suspects
        state.bagged_before_tip_off = len(state.bag)


class AnticSeen(KatEvent, frozen=True, tag="capered"):
    """A Kat in the light is seen at an antic. Only a suspect one is news enough for the log."""

    antic: Text

    def percept(self, state: State) -> Percept | None:
        if self.antic not in state.suspects:
            return None
        return self.if_seen(state, SUSPECT_ANTIC, ANTICS.get(self.antic, self.antic))

    def apply(self, state: State) -> None:
        kat = state.kats[self.kat]
        kat.antics = (*kat.antics, self.antic)[-ANTICS_KEPT:]


def tip_off(hunt: Hunt, suspects: int) -> Events:
    """Choose a new tell, and name it among so many suspects."""
    named = hunt.dice.sample([antic for antic in ANTICS if antic != hunt.state.tell], suspects)
    yield TippedOff(hunt.dice.pick(named), tuple(named))


def watch_every_kat(hunt: Hunt) -> Events:
    for _ in range(hunt.rules.antics_a_turn):
        yield from _watch(hunt, list(hunt.state.kats.values()))


def watch_newcomers(hunt: Hunt) -> Events:
    return _watch(hunt, [kat for kat in hunt.state.kats.values() if not kat.antics])


def _watch(hunt: Hunt, kats: list[Kat]) -> Events:
    state = hunt.state
    for kat in kats:
        is_a_question = kat.known != "Smart" and not is_hunting(hunt, kat)
        if state.tell and kat.at in state.lit and is_a_question and hunt.mood(kat).could_act:
            yield AnticSeen(kat.id, hunt.special_antic(kat) or _choose_antic(hunt, kat))


def _choose_antic(hunt: Hunt, kat: Kat) -> str:
    tell, rules = hunt.state.tell, hunt.rules
    if hunt.dice.chance(rules.faker_tell_percent if kat.smart else rules.tell_percent):
        return tell
    return hunt.dice.pick([antic for antic in ANTICS if antic != tell])
