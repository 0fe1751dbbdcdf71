"""Keepsakes for a hunter who would rather not be noticed."""

from msgspec.structs import replace

from kats_and_dogs.kats.content.arrivals import bagged_tonight
from kats_and_dogs.kats.content.hooks import Hunt
from kats_and_dogs.kats.content.keepsakes.keepsake import Keepsake, kats_within
from kats_and_dogs.kats.content.moods import Asleep, MoodChanged
from kats_and_dogs.kats.content.rules import Rules
from kats_and_dogs.kats.content.state import State
from kats_and_dogs.kats.content.tricks import (
    ActionsGained,
)
from kats_and_dogs.kats.engine import events
from kats_and_dogs.kats.engine.events import Event, Events


class Stealth(Keepsake):
    style = "stealth"


class Slippers(Stealth):
    key, name = "slippers", "Felt slippers"
    about = "Your steps and throws make no noise, and no sleeper stirs at your passing."

    def adjust(self, rules: Rules, state: State) -> Rules:
        return replace(rules, steps_are_silent=True, sleepers_stir=False, throw_carries=0)


class Cloak(Stealth):
    key, name, sight = "cloak", "Black cloak", 3
    draws_from = 6
    about = (
        f"Kats see you from only {sight} squares, and your torch draws them from only {draws_from}."
    )

    def adjust(self, rules: Rules, state: State) -> Rules:
        return replace(rules, kat_sight=self.sight, torch_draws_from=self.draws_from)


class Pillowcase(Stealth):
    key, name, rest, price = "pillowcase", "Pillowcase", 1, 1
    about = "Once a turn, bagging a helpless Kat takes no action."
    news = "Into the pillowcase, in no time at all."

    def answer(self, hunt: Hunt, event: Event) -> Events:
        kat = isinstance(event, events.Bagged) and bagged_tonight(hunt.state, event.kat)
        return [ActionsGained(1)] if kat and hunt.mood(kat).is_helpless else ()


class Sand(Stealth):
    key, name, percent = "sand", "Sandman's pouch", 60
    about = "Most Kats are asleep when the night begins, and only a noise will wake them."

    def adjust(self, rules: Rules, state: State) -> Rules:
        return replace(rules, sleepers_stir=False)

    def answer(self, hunt: Hunt, event: Event) -> Events:
        if not isinstance(event, events.KatArrived) or hunt.state.lit:
            return ()
        is_drowsy = not hunt.state.legend.breeds[event.breed].is_special
        naps = is_drowsy and hunt.dice.chance(self.percent)
        return [MoodChanged(event.id, Asleep.key)] if naps else ()


class MusicBox(Stealth):
    key, name, rest = "music", "Music box", 3
    about = f"Wait, and the nearest Kat that is not hunting you nods off. Once in {rest} turns."
    news = "The music box tinkles, and a Kat nods off."

    def answer(self, hunt: Hunt, event: Event) -> Events:
        if not isinstance(event, events.Waited):
            return ()
        near = kats_within(hunt, hunt.rules.torch, hunt.state.hunter)
        return [MoodChanged(kat.id, Asleep.key) for kat in near if not kat.known][:1]


ALL = (Slippers(), Cloak(), Pillowcase(), Sand(), MusicBox())
