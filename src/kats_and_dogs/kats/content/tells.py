"""Antics, the one that fakers overdo, and what the hunter has been told and has noted of it."""

from collections import Counter
from dataclasses import dataclass, replace

from kats_and_dogs.core.errors import require
from kats_and_dogs.kats.content.hooks import Hunt, Twist
from kats_and_dogs.kats.content.senses import sees_hunter
from kats_and_dogs.kats.content.view import Tally, View
from kats_and_dogs.kats.engine import minds
from kats_and_dogs.kats.engine.event import Event, Events, KatEvent
from kats_and_dogs.kats.engine.events import Moved, TurnBegan
from kats_and_dogs.kats.engine.percepts import Cue, Percept
from kats_and_dogs.kats.engine.state import Kat, State

# Four letters each, so that the panel has room for a few.
ANTICS = {
    "wash": "washes behind its ears",
    "yawn": "yawns",
    "spin": "spins after its own tail",
    "roll": "rolls on its back",
    "gnaw": "gnaws its own foot",
    "lick": "licks the pavement",
    "itch": "has an itch",
    "wink": "winks at nobody",
}
ANTICS_KEPT = 12
MOST_SUSPECTS = 3

TIPPED_OFF = Cue("hint", ["A tip-off: fakers here {detail} far too much."])
SUSPECTS_NAMED = Cue("hint", ["A new tip-off: fakers overdo just one of {detail}. But which?"])
SUSPECT_ANTIC = Cue("hint", ["{who} {detail}."], is_minor=True)
HUNTING = Cue("bad", ["{who} is Smart, and hunting you."], jokes="hunting")


class Rumour:
    tell = ""
    suspects: tuple[str, ...] = ()
    first_kat = 0  # in the bag, of those that have gone by this tell


@dataclass(frozen=True)
class TippedOff(Event):
    """From now on fakers overdo `tell`. He is told only that it is one of the suspects."""

    tell: str
    suspects: tuple[str, ...]

    def check(self, state: State) -> None:
        is_sound = self.tell in self.suspects and len(self.suspects) <= MOST_SUSPECTS
        require(is_sound, f"a tell is one of up to {MOST_SUSPECTS} suspects")

    def percept(self, state: State) -> Percept:
        *others, last = self.suspects
        if others:
            return Percept(SUSPECTS_NAMED, detail=f"{', '.join(others)} and {last}")
        return Percept(TIPPED_OFF, detail=last)

    def apply(self, state: State) -> None:
        rumour = state.extra(Rumour)
        rumour.tell, rumour.suspects, rumour.first_kat = self.tell, self.suspects, len(state.bag)


@dataclass(frozen=True)
class Capered(KatEvent):
    """A Kat in the light is seen at an antic. Only a suspect one is news enough for the log."""

    antic: str

    def percept(self, state: State) -> Percept | None:
        if self.antic not in state.extra(Rumour).suspects:
            return None
        return self.if_seen(state, SUSPECT_ANTIC, ANTICS.get(self.antic, self.antic))

    def apply(self, state: State) -> None:
        kat = state.kats[self.kat]
        kat.antics = (*kat.antics, self.antic)[-ANTICS_KEPT:]


class SeenHunting(KatEvent):
    def percept(self, state: State) -> Percept | None:
        return self.if_seen(state, HUNTING)

    def apply(self, state: State) -> None:
        state.kats[self.kat].known = "Smart"


class Tells(Twist):
    """In a town, where the tip-off names the tell."""

    suspects = 1

    def needs_tip_off(self, state: State) -> bool:
        return not state.extra(Rumour).tell

    def react(self, hunt: Hunt, event: Event) -> Events:
        if isinstance(event, TurnBegan):
            return self._new_turn(hunt)
        if isinstance(event, Moved):
            return self._watch(hunt, [kat for kat in hunt.state.kats.values() if not kat.antics])
        return ()

    def _new_turn(self, hunt: Hunt) -> Events:
        if self.needs_tip_off(hunt.state):
            fresh = [antic for antic in ANTICS if antic != hunt.state.extra(Rumour).tell]
            suspects = hunt.dice.sample(fresh, self.suspects)
            yield TippedOff(hunt.dice.pick(suspects), tuple(suspects))
        for _ in range(hunt.rules.antics_a_turn):
            yield from self._watch(hunt, list(hunt.state.kats.values()))

    def _watch(self, hunt: Hunt, kats: list[Kat]) -> Events:
        state = hunt.state
        for kat in kats:
            if kat.at not in state.lit or kat.known == "Smart" or not hunt.mood(kat).could_act:
                continue
            if minds.is_thinking(hunt, kat) and sees_hunter(hunt, kat):
                yield SeenHunting(kat.id)
            elif state.extra(Rumour).tell:
                yield from self._antic(hunt, kat)

    def _antic(self, hunt: Hunt, kat: Kat) -> Events:
        if chosen := hunt.first(lambda twist: twist.caper(hunt, kat)):
            return chosen
        tell, (faker, stupid) = (
            hunt.state.extra(Rumour).tell,
            hunt.breed(kat).tell_percents(hunt.rules),
        )
        if hunt.dice.chance(faker if kat.smart else stupid):
            return [Capered(kat.id, tell)]
        return [Capered(kat.id, hunt.dice.pick([antic for antic in ANTICS if antic != tell]))]

    def show(self, view: View, state: State) -> View:
        """The notebook counts only the antics of Kats whose brains are no longer a secret."""
        rumour = state.extra(Rumour)
        settled = [*state.bag[rumour.first_kat :], *(k for k in state.kats.values() if k.known)]
        honest = [kat for kat in settled if state.legend.breeds[kat.breed].has_honest_antics]
        seen = Counter((antic, kat.smart) for kat in honest for antic in kat.antics)
        notebook = tuple(Tally(antic, seen[antic, True], seen[antic, False]) for antic in ANTICS)
        return replace(view, suspects=rumour.suspects, notebook=notebook)
