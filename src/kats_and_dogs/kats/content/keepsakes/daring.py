"""Keepsakes for a hunter who charges in, and pays for it."""

from msgspec.structs import replace

from kats_and_dogs.kats.content.hooks import Hunt
from kats_and_dogs.kats.content.keepsakes.keepsake import (
    ONCE_A_NIGHT,
    Keepsake,
)
from kats_and_dogs.kats.content.rules import Rules
from kats_and_dogs.kats.content.state import State
from kats_and_dogs.kats.content.tricks import (
    ActionsGained,
    ActionsPromised,
)
from kats_and_dogs.kats.engine import events
from kats_and_dogs.kats.engine.events import Event, Events


class Daring(Keepsake):
    style = "daring"


class SpringHeels(Daring):
    key, name, rest, carries, price = "heels", "Spring heels", 1, 8, 2
    about = f"Your first bag each turn is free, but throws are heard {carries} squares away."
    news = "Boing! You have your action back."

    def adjust(self, rules: Rules, state: State) -> Rules:
        return replace(rules, throw_carries=self.carries)

    def answer(self, hunt: Hunt, event: Event) -> Events:
        return [ActionsGained(1)] if isinstance(event, events.Bagged) else ()


class Locket(Daring):
    key, name, cans = "locket", "Tuna locket", 2
    about = f"With {cans} cans or fewer, you have three actions a turn."

    def adjust(self, rules: Rules, state: State) -> Rules:
        return replace(rules, actions=rules.actions + 1) if state.tuna <= self.cans else rules


class Revived(Event, frozen=True):
    """He will not lose his next turn after all."""

    def apply(self, state: State) -> None:
        state.owes_turn = False


class SmellingSalts(Daring):
    key, name, rest = "salts", "Smelling salts", ONCE_A_NIGHT
    about = "The first stun each night does not cost you a turn."
    news = "Smelling salts! You will not lose your turn."

    def answer(self, hunt: Hunt, event: Event) -> Events:
        return [Revived()] if isinstance(event, events.Purred) and event.outcome == "hit" else ()


class AlarmClock(Daring):
    key, name, actions = "clock", "Alarm clock", 1
    about = "After a lost turn you have a third action."
    news = "Your alarm clock goes off. Up and at them!"

    def answer(self, hunt: Hunt, event: Event) -> Events:
        return [ActionsPromised(self.actions)] if isinstance(event, events.TurnLost) else ()


class EnormousSack(Daring):
    key, name, own_percent = "sack", "Enormous sack", 10
    about = f"A plain throw lands {100 - own_percent}% of the time, and otherwise on you."

    def adjust(self, rules: Rules, state: State) -> Rules:
        percent = 100 - self.own_percent
        return replace(rules, self_kapture_percent=self.own_percent, kapture_percent=percent)


class Skates(Daring):
    key, name, rest, price = "skates", "Roller skates", 3, 1
    about = "Every third turn you have a third action."
    news = "Your skates get up speed: three actions."

    def answer(self, hunt: Hunt, event: Event) -> Events:
        return [ActionsGained(1)] if isinstance(event, events.TurnBegan) else ()


ALL = (SpringHeels(), Locket(), SmellingSalts(), AlarmClock(), EnormousSack(), Skates())
