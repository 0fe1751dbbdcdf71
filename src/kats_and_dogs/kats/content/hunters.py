"""The three hunters. Each is a twist, and starts with gadgets of their own."""

from msgspec.structs import replace

from kats_and_dogs.kats.content.bluff import Called
from kats_and_dogs.kats.content.hooks import Hunt, Twist
from kats_and_dogs.kats.content.kit import recharge
from kats_and_dogs.kats.content.rules import Rules
from kats_and_dogs.kats.content.state import State
from kats_and_dogs.kats.content.tables import by_key
from kats_and_dogs.kats.content.tricks import ActionsGained
from kats_and_dogs.kats.engine.events import Bagged, Event, Events


class Hunter(Twist):
    key, name = "veteran", "The Veteran"
    gadgets: tuple[str, ...] = ("broom", "net")
    about = "The famous one. A broom, a long net, five cans and no nonsense."


class Sleuth(Hunter):
    key, name, gadgets = "sleuth", "The Sleuth", ("camera",)
    torch, cans = 4, 4
    about = f"Sees {torch} squares, and a right call gives an action. A camera, but {cans} cans."

    def adjust(self, rules: Rules, state: State) -> Rules:
        return replace(rules, torch=self.torch, tuna=self.cans)

    def react(self, hunt: Hunt, event: Event) -> Events:
        is_right = isinstance(event, Called) and hunt.state.kats[event.kat].smart
        return [ActionsGained(1)] if is_right else ()


class Tinker(Hunter):
    key, name, gadgets = "tinker", "The Tinker", ("laser", "wool")
    percent, bags = 60, 5
    about = f"Two gadgets, and every fifth Kat bagged recharges one. Throws land only {percent}%."

    def adjust(self, rules: Rules, state: State) -> Rules:
        return replace(rules, kapture_percent=self.percent)

    def react(self, hunt: Hunt, event: Event) -> Events:
        is_due = isinstance(event, Bagged) and len(hunt.state.bag) % self.bags == 0
        return recharge(hunt.state) if is_due else ()


HUNTERS: dict[str, Hunter] = by_key(Hunter(), Sleuth(), Tinker())
