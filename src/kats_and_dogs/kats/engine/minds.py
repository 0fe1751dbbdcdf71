"""What a Kat does with one action: the event that comes of it, or none if it is hemmed in."""

from typing import Protocol

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.kats.engine import events
from kats_and_dogs.kats.engine.events import Event, Outcome
from kats_and_dogs.kats.engine.grid import Square, distance
from kats_and_dogs.kats.engine.rules import Attack, Rules
from kats_and_dogs.kats.engine.state import Kat, State


class Hunt(Protocol):
    """What a mind needs to know."""

    dice: Dice

    @property
    def state(self) -> State: ...

    @property
    def rules(self) -> Rules: ...


def is_thinking(hunt: Hunt, kat: Kat) -> bool:
    return kat.smart and kat.feints_until < hunt.state.turn


def perhaps_feint(hunt: Hunt, kat: Kat) -> list[Event]:
    """As its turn begins, a Smart Kat may decide to act stupid for a while."""
    if is_thinking(hunt, kat) and hunt.dice.chance(hunt.rules.feint_percent):
        return [events.FeintBegan(kat.id, hunt.dice.between(*hunt.rules.feint_turns))]
    return []


def own_action(hunt: Hunt, kat: Kat) -> list[Event]:
    return smart_action(hunt, kat) if is_thinking(hunt, kat) else stupid_action(hunt, kat)


def stupid_action(hunt: Hunt, kat: Kat) -> list[Event]:
    """A feinting Smart Kat runs this very code, so nothing tells the two apart."""
    if hunt.dice.chance(hunt.rules.wander_percent):
        return step(hunt, kat, hunt.state.town.exits(kat.at))
    return attack_anyway(hunt, kat)


def attack_anyway(hunt: Hunt, kat: Kat) -> list[Event]:
    """Whether or not he is in range."""
    return purr(hunt, kat) if hunt.dice.below(2) else stare(hunt, kat)


def smart_action(hunt: Hunt, kat: Kat) -> list[Event]:
    state, rules = hunt.state, hunt.rules
    gap = distance(kat.at, state.hunter)
    if gap <= rules.eyes.reach:
        return stare(hunt, kat)
    if gap <= rules.purr.reach and not state.daze:
        return purr(hunt, kat)
    return step_towards(hunt, kat, state.hunter)


def step_towards(hunt: Hunt, kat: Kat, goal: Square) -> list[Event]:
    """Along the shortest way, or sideways when other Kats are standing in it."""
    routes = hunt.state.town.routes_to(goal)
    if not (steps := routes.length(kat.at, at_least=distance(kat.at, goal))):
        return []
    onward = step(hunt, kat, routes.next_to(kat.at, steps - 1))
    return onward or step(hunt, kat, routes.next_to(kat.at, steps))


def step(hunt: Hunt, kat: Kat, squares: list[Square]) -> list[Event]:
    """To any of `squares` that is free."""
    taken, hunter = hunt.state.kat_at, hunt.state.hunter
    free = [square for square in squares if square not in taken and square != hunter]
    return [events.KatMoved(kat.id, hunt.dice.pick(free))] if free else []


def stare(hunt: Hunt, kat: Kat, reach: int | None = None) -> list[Event]:
    return [events.Stared(kat.id, _roll(hunt, kat, hunt.rules.eyes, reach))]


def purr(hunt: Hunt, kat: Kat, reach: int | None = None) -> list[Event]:
    outcome = _roll(hunt, kat, hunt.rules.purr, reach)
    return [events.Purred(kat.id, "wasted" if hunt.state.daze and outcome != "far" else outcome)]


def _roll(hunt: Hunt, kat: Kat, attack: Attack, reach: int | None) -> Outcome:
    if distance(kat.at, hunt.state.hunter) > (attack.reach if reach is None else reach):
        return "far"
    roll = hunt.dice.below(100)
    if roll < attack.chance(hunt.state.wearing):
        return "hit"
    return "blocked" if roll < attack.percent else "missed"
