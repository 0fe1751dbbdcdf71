"""Keepsakes for a hunter who lets the Kats attack, in the right defence."""

from msgspec.structs import replace

from kats_and_dogs.kats.content.gadgets import Dazzled
from kats_and_dogs.kats.content.hooks import Hunt
from kats_and_dogs.kats.content.keepsakes.keepsake import Keepsake
from kats_and_dogs.kats.content.moods import Asleep, MoodChanged
from kats_and_dogs.kats.content.rules import Rules
from kats_and_dogs.kats.content.state import State
from kats_and_dogs.kats.content.tricks import (
    ActionsPromised,
)
from kats_and_dogs.kats.engine import events
from kats_and_dogs.kats.engine.events import Event, Events


class Reflecting(Keepsake):
    style = "reflecting"


class Polish(Reflecting):
    key, name, price = "polish", "Mirror polish", 1
    about = "A stare that your glasses block dazzles the starer."
    news = "Your polished glasses send the stare straight back."

    def answer(self, hunt: Hunt, event: Event) -> Events:
        match event:
            case events.Stared(outcome="blocked"):
                return [MoodChanged(event.kat, Dazzled.key, 1)]
        return ()


class Seashell(Reflecting):
    key, name = "shell", "Seashell"
    about = "A purr that your earmuffs block sends the purrer to sleep."
    news = "The seashell purrs back, and the purrer nods off."

    def answer(self, hunt: Hunt, event: Event) -> Events:
        match event:
            case events.Purred(outcome="blocked"):
                return [MoodChanged(event.kat, Asleep.key)]
        return ()


class TuningFork(Reflecting):
    key, name, rest = "fork", "Tuning fork", 1
    about = "A purr that your earmuffs block gives you an extra action next turn."
    news = "The tuning fork hums. You will have an extra action."

    def answer(self, hunt: Hunt, event: Event) -> Events:
        match event:
            case events.Purred(outcome="blocked"):
                return [ActionsPromised(1)]
        return ()


class ChinStrap(Reflecting):
    key, name, purr = "strap", "Chin strap", 55
    about = f"A stun no longer knocks off what you wear, but {purr}% of purrs get past earmuffs."

    def adjust(self, rules: Rules, state: State) -> Rules:
        return replace(
            rules, stun_removes_defence=False, purr=replace(rules.purr, defended_percent=self.purr)
        )


class Goggles(Reflecting):
    key, name, stare, purr = "goggles", "Welding goggles", 10, 95
    about = f"In glasses only {stare}% of stares land. But without earmuffs, {purr}% of purrs do."

    def adjust(self, rules: Rules, state: State) -> Rules:
        eyes = replace(rules.eyes, defended_percent=self.stare)
        return replace(rules, eyes=eyes, purr=replace(rules.purr, percent=self.purr))


ALL = (Polish(), Seashell(), TuningFork(), ChinStrap(), Goggles())
