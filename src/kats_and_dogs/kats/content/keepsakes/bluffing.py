"""Keepsakes for a hunter who reads every Kat."""

from msgspec.structs import replace

from kats_and_dogs.kats.content.arrivals import free_squares_near
from kats_and_dogs.kats.content.bluff import Called
from kats_and_dogs.kats.content.gadgets import Blissful
from kats_and_dogs.kats.content.hooks import Hunt
from kats_and_dogs.kats.content.keepsakes.keepsake import (
    ONCE_A_NIGHT,
    Keepsake,
    KeepsakeWorked,
    kats_within,
    times_worked,
)
from kats_and_dogs.kats.content.kit import recharge
from kats_and_dogs.kats.content.moods import MoodChanged, Startled
from kats_and_dogs.kats.content.noise import noise
from kats_and_dogs.kats.content.rules import Rules
from kats_and_dogs.kats.content.state import Kat, State
from kats_and_dogs.kats.content.tricks import (
    CanLost,
    CansGained,
    KatLeapt,
)
from kats_and_dogs.kats.engine.events import Event, Events
from kats_and_dogs.kats.engine.grid import distance


class BluffCalling(Keepsake):
    style = "bluff-calling"

    def answer(self, hunt: Hunt, event: Event) -> Events:
        kat = hunt.state.kats.get(event.kat) if isinstance(event, Called) else None
        return self.caught(hunt, kat) if kat and kat.smart else ()

    def caught(self, hunt: Hunt, faker: Kat) -> Events:
        """What it does about a right call."""
        return ()


class WindingKey(BluffCalling):
    key, name = "key", "Winding key"
    about = "A right call recharges a gadget."
    news = "The winding key puts a charge back in a gadget."

    def caught(self, hunt: Hunt, faker: Kat) -> Events:
        return recharge(hunt.state)


class Megaphone(BluffCalling):
    key, name, carries, price = "megaphone", "Megaphone", 6, 1
    about = (
        f"A right call stops every lit Kat within {carries} for a turn, but the street hears it."
    )
    news = '"FAKER!" The Kats around you freeze.'

    def caught(self, hunt: Hunt, faker: Kat) -> Events:
        for kat in kats_within(hunt, self.carries, hunt.state.hunter):
            if kat is not faker:
                yield MoodChanged(kat.id, Startled.key, 1)
        yield from noise(hunt.state, hunt.state.hunter, self.carries)


class StageHook(BluffCalling):
    key, name = "hook", "Stage hook"
    about = "A right call drags the faker to your feet."
    news = "Out comes the stage hook."

    def caught(self, hunt: Hunt, faker: Kat) -> Events:
        hunter = hunt.state.hunter
        beside = [at for at in free_squares_near(hunt.state, faker.at) if distance(at, hunter) == 1]
        return [KatLeapt(faker.id, beside[0])] if beside and distance(faker.at, hunter) > 1 else ()


class BettingSlip(BluffCalling):
    key, name, calls = "slip", "Betting slip", 4
    about = "Every fourth right call wins a can. A wrong call loses one, but never your last."

    def react(self, hunt: Hunt, event: Event) -> Events:
        if not isinstance(event, Called):
            return ()
        if not hunt.state.kats[event.kat].smart:
            return [CanLost()] if hunt.state.tuna > 1 else ()
        pays = (times_worked(hunt.state, self) + 1) % self.calls == 0
        return [KeepsakeWorked(self.key), CansGained(1)] if pays else [KeepsakeWorked(self.key)]


class Monocle(BluffCalling):
    key, name, antics = "monocle", "Monocle", 3
    about = f"You see {antics} antics a turn from each Kat, not one."

    def adjust(self, rules: Rules, state: State) -> Rules:
        return replace(rules, antics_a_turn=self.antics)


class Chocolates(BluffCalling):
    key, name, rest = "chocolates", "Box of chocolates", ONCE_A_NIGHT
    about = "Once a night, a Kat that you call wrongly lies helpless for five turns."
    news = "But the chocolates make up for it."

    def answer(self, hunt: Hunt, event: Event) -> Events:
        is_wrong = isinstance(event, Called) and not hunt.state.kats[event.kat].smart
        return (
            [MoodChanged(event.kat, Blissful.key, 5)]
            if isinstance(event, Called) and is_wrong
            else ()
        )


ALL = (WindingKey(), Megaphone(), StageHook(), BettingSlip(), Monocle(), Chocolates())
