"""The default town: where each of its rules comes into the classic turn, and in what order."""

from msgspec.structs import replace

from kats_and_dogs.core.errors import Refused
from kats_and_dogs.kats.content import (
    ambush,
    bluff,
    cover,
    defences,
    gloating,
    kit,
    plans,
    rattle,
    tells,
    terrain,
)
from kats_and_dogs.kats.content.catalogue import CONTENT_EVENTS
from kats_and_dogs.kats.content.classic import ClassicTown
from kats_and_dogs.kats.content.ground import odds_of_throw
from kats_and_dogs.kats.content.noise import noise
from kats_and_dogs.kats.content.rules import TOWN
from kats_and_dogs.kats.content.state import Kat
from kats_and_dogs.kats.content.tricks import HalfBagged
from kats_and_dogs.kats.engine import cues, events
from kats_and_dogs.kats.engine.actions import Action, Mark, Wear
from kats_and_dogs.kats.engine.area import Area
from kats_and_dogs.kats.engine.cues import Cue, Percept
from kats_and_dogs.kats.engine.events import Event, Events
from kats_and_dogs.kats.engine.grid import Square, distance
from kats_and_dogs.kats.engine.rules import Crowd
from kats_and_dogs.kats.engine.state import MOGGY

BREED_MET = Cue("hint", ["A new breed! {who}, the {detail}"], seconds=0.3, animations=["sparks"])
BAGGED_STILL_FAKING = Cue(
    "good",
    ["Bagged! {who} was faking all along."],
    seconds=0.4,
    sound="bag",
    animations=["bag"],
    jokes="bagged-smart",
)


class DefaultTown(ClassicTown):
    event_types = (*ClassicTown.event_types, *CONTENT_EVENTS)
    usual_rules = TOWN

    def crowd(self) -> Crowd:
        """Unless he chose the numbers, he cannot tell the last Kats' brains by counting."""
        stupid, smart = self.setup.crowd
        if self.setup.stupid is None and self.setup.smart is None:
            more = self.dice.between(max(-1, 1 - smart), 1)
            stupid, smart = stupid - more, smart + more
        return Crowd(stupid, smart)

    def react(self, event: Event) -> Events:
        match event:
            case events.KatArrived():
                yield from ambush.perhaps_fake(self, self.state.kats[event.id])
            case events.Purred(outcome="hit"):
                yield from defences.knock_off(self)
            case events.TurnBegan():
                yield from self.tip_off()
                yield from tells.watch_every_kat(self)
                yield from plans.settle_plans(self, with_tricks=True)
            case events.KatMoved() if event.kat in self.state.kats:
                yield from terrain.give_in_to_lure(self.state, self.state.kats[event.kat])
            case events.Moved():
                yield from tells.watch_newcomers(self)
                yield from terrain.crunch(self, event.to)
        yield from gloating.count_plunder(self.state, event)

    def tip_off(self) -> Events:
        return () if self.state.tell else tells.tip_off(self, suspects=1)

    # The hunter

    def begin_turn(self) -> Events:
        yield events.TurnBegan(max(1, self.rules.actions - self.state.actions_owed))

    def act(self, action: Action) -> Events:
        """Then any Kat that he has just come upon, or has upset, shows a new plan."""
        yield from self.own_act(action)
        if self.state.tuna and not self.is_done():
            yield from plans.settle_plans(self, with_tricks=False)

    def own_act(self, action: Action) -> Events:
        match action:
            case Mark():
                raise Refused("Marking is for the classic game. Here you call a Kat's bluff.")
            case bluff.Call():
                return bluff.call(self, action.kat)
            case rattle.Rattle():
                return rattle.rattle(self.state)
            case Wear() if defences.is_free_swap(self.state, action):
                return [defences.Swapped(action.defence)]
        return super().act(action)

    def needs_no_action(self, action: Action) -> bool:
        """A call or a gadget may borrow one, since the clock stands still while he aims it."""
        if isinstance(action, bluff.Call | kit.Use):
            return self.state.actions_owed <= 0
        return isinstance(action, Wear) and defences.is_free_swap(self.state, action)

    def light_from(self, at: Square) -> tuple[Area, int]:
        light, reach = super().light_from(at)
        lamplight = terrain.lamplight(self.state, at)
        return light | lamplight, max([reach, *(distance(at, square) for square in lamplight)])

    def throw(self, kat: Kat) -> Events:  # type: ignore[override]
        yield from super().throw(kat)
        yield from noise(self.state, self.state.hunter, self.rules.throw_carries)

    def kapture_percent(self, kat: Kat) -> int:  # type: ignore[override]
        return odds_of_throw(self.rules, self.breed(kat), self.mood(kat), self.is_cornered(kat))

    def land_throw(self, kat: Kat) -> Events:  # type: ignore[override]
        breed = self.breed(kat)
        if kat.throws_taken + 1 < breed.throws:
            yield HalfBagged(kat.id)
        else:
            yield from super().land_throw(kat)
        yield from breed.after_throw(self, kat)

    # The Kats

    def kat_turn(self, kat: Kat) -> Events:  # type: ignore[override]
        whole_turn = self.mood(kat).take_turn(self, kat)
        return plans.take_turn(self, kat) if whole_turn is None else whole_turn

    def purr(self, kat: Kat) -> Events:
        return cover.purr(self, kat)

    def perceive(self, event: Event) -> Percept | None:
        """He notices a new breed, and that a Kat in the bag was faking."""
        state, percept = self.state, super().perceive(event)
        if percept and percept.cue is cues.KAT_APPEARED:
            newcomers = event.newcomers(state) if isinstance(event, events.Lit) else []
            for seen in (percept, *(events.first_sight(kat, kat.at) for kat in newcomers)):
                if seen.breed != MOGGY and seen.breed not in state.met:
                    breed = state.legend.breeds[seen.breed]
                    about = f"{breed.name}. {breed.trick} {breed.answer}"
                    return replace(seen, cue=BREED_MET, detail=about)
        if isinstance(event, events.Bagged) and percept and percept.cue is cues.BAGGED_SMART:
            kat = state.kats[event.kat]
            if kat.antics and not kat.known:
                return replace(percept, cue=BAGGED_STILL_FAKING)
        return percept
