"""Keepsakes for a hunter who takes on several Kats at once."""

from msgspec.structs import replace

from kats_and_dogs.kats.content.cover import push
from kats_and_dogs.kats.content.gadgets import Blissful
from kats_and_dogs.kats.content.hooks import Hunt
from kats_and_dogs.kats.content.keepsakes.keepsake import (
    ONCE_A_NIGHT,
    Keepsake,
    kats_within,
)
from kats_and_dogs.kats.content.moods import MoodChanged, Startled
from kats_and_dogs.kats.content.rules import Rules
from kats_and_dogs.kats.content.state import Kat, State
from kats_and_dogs.kats.engine import events
from kats_and_dogs.kats.engine.events import Event, Events


class CrowdControl(Keepsake):
    style = "crowd control"


def _startle(kats: list[Kat]) -> list[Event]:
    return [MoodChanged(kat.id, Startled.key, 1) for kat in kats]


class Flannel(CrowdControl):
    key, name, rest = "flannel", "Wet flannel", 2
    about = f"A Kat that you miss gets a wash instead, and loses its turn. Once in {rest} turns."
    news = "But you get it with the flannel."

    def answer(self, hunt: Hunt, event: Event) -> Events:
        kat = hunt.state.kats[event.kat] if isinstance(event, events.Missed) else None
        return _startle([kat]) if kat and hunt.mood(kat).is_alert else ()


class SqueakyBag(CrowdControl):
    key, name, radius, rest = "squeaker", "Squeaky bag", 2, 3
    about = f"Bag a Kat, and all within {radius} of you lose their turn. Once in {rest} turns."
    news = "The bag squeaks horribly."

    def answer(self, hunt: Hunt, event: Event) -> Events:
        is_bagged = isinstance(event, events.Bagged)
        return _startle(kats_within(hunt, self.radius, hunt.state.hunter)) if is_bagged else ()


class Trawl(CrowdControl):
    key, name, rest, reach, price = "trawl", "Trawl net", 1, 2, 1
    about = f"Once a turn, bagging a Kat gives a free throw at another within {reach}."
    news = "The trawl net sweeps on."

    def answer(self, hunt: Hunt, event: Event) -> Events:
        if isinstance(event, events.Bagged):
            for kat in kats_within(hunt, self.reach, hunt.state.hunter)[:1]:
                yield from hunt.throw(kat)


class PepperPot(CrowdControl):
    key, name, leap = "pepper", "Pepper pot", 2
    about = "When a can is stolen, every Kat next to you sneezes itself away and loses its turn."
    news = "That can was full of pepper. Atishoo!"

    def answer(self, hunt: Hunt, event: Event) -> Events:
        if isinstance(event, events.Stared) and event.outcome == "hit" and hunt.state.tuna:
            for kat in kats_within(hunt, 1, hunt.state.hunter):
                yield from push(hunt, kat, self.leap)


class Cologne(CrowdControl):
    key, name, rest, radius = "cologne", "Catnip cologne", ONCE_A_NIGHT, 2
    about = (
        f"Once a night, if you start a turn with two Kats within {radius}, they all lie helpless."
    )
    news = "They have noticed your cologne."

    def answer(self, hunt: Hunt, event: Event) -> Events:
        if not isinstance(event, events.TurnBegan):
            return ()
        near = kats_within(hunt, self.radius, hunt.state.hunter)
        return [MoodChanged(kat.id, Blissful.key, 1) for kat in near] if len(near) > 1 else ()


class EggTimer(CrowdControl):
    key, name, turns = "timer", "Egg timer", 2
    about = f"Whatever a gadget does to a Kat lasts {turns} turns longer."

    def adjust(self, rules: Rules, state: State) -> Rules:
        return replace(rules, extra_gadget_turns=self.turns)


ALL = (Flannel(), SqueakyBag(), Trawl(), PepperPot(), Cologne(), EggTimer())
