"""The feint is an ambush: a faker keeps just out of his reach until he comes into its own."""

from kats_and_dogs.kats.content.hooks import Hunt
from kats_and_dogs.kats.content.noise import HeadingChanged
from kats_and_dogs.kats.content.senses import sees_hunter
from kats_and_dogs.kats.content.state import Kat, State
from kats_and_dogs.kats.engine import minds
from kats_and_dogs.kats.engine.cues import Cue, Percept
from kats_and_dogs.kats.engine.events import Event, Events, KatEvent
from kats_and_dogs.kats.engine.grid import Square, distance

UNTIL_IT_SPRINGS = 10**9
OUT_OF_REACH = 3  # he can step once and still throw
IN_THE_LIGHT_PERCENT = 75  # of its steps that keep to that very distance, not one more

AMBUSH = Cue(
    "bad",
    ["AMBUSH! {who} was faking."],
    seconds=0.7,
    sound="ambush",
    animations=["unmask"],
    is_never_skipped=True,
    headline="AMBUSH!",
    jokes="ambush",
)


class BeganFaking(KatEvent, frozen=True, tag="lurked"):
    """It will act stupid until it springs or is called."""

    def apply(self, state: State) -> None:
        state.kats[self.kat].feints_until = UNTIL_IT_SPRINGS


class Sprang(KatEvent, frozen=True):
    def percept(self, state: State) -> Percept | None:
        return self.if_seen(state, AMBUSH)

    def apply(self, state: State) -> None:
        kat = state.kats[self.kat]
        kat.feints_until = 0
        if kat.at in state.lit:
            kat.known = "Smart"


def is_faking(state: State, kat: Kat) -> bool:
    return kat.smart and kat.feints_until >= state.turn


def edge_towards(hunt: Hunt, kat: Kat, goal: Square) -> list[Event]:
    """A step towards `goal`, but never into his reach."""
    routes, hunter = hunt.state.town.routes_to(goal), hunt.state.hunter
    if not (steps := routes.length(kat.at, at_least=distance(kat.at, goal))):
        return []
    onward = routes.next_to(kat.at, steps - 1)
    return minds.step(hunt, kat, [to for to in onward if distance(to, hunter) >= OUT_OF_REACH])


def perhaps_fake(hunt: Hunt, kat: Kat) -> Events:
    """Most Smart Kats arrive as fakers."""
    can_fake = kat.smart and not hunt.breed(kat).is_special
    return [BeganFaking(kat.id)] if can_fake and hunt.dice.chance(hunt.rules.faker_percent) else ()


def lie_in_wait(hunt: Hunt, kat: Kat) -> Events | None:
    """A faker's action. None if the Kat is no faker, or is too far off to need to act."""
    state = hunt.state
    if not is_faking(state, kat):
        return None
    if not sees_hunter(hunt, kat):
        return _look_for_him(hunt, kat)
    if state.daze or distance(kat.at, state.hunter) <= hunt.rules.purr.reach:
        return _spring(hunt, kat)
    return _act_stupid(hunt, kat)


def _spring(hunt: Hunt, kat: Kat) -> Events:
    yield Sprang(kat.id)
    yield HeadingChanged(kat.id, hunt.state.hunter)
    yield from minds.smart_action(hunt, kat)


def _act_stupid(hunt: Hunt, kat: Kat) -> Events:
    """As often as a Stupid Kat it steps, and otherwise attacks from too far to matter."""
    hunter = hunt.state.hunter
    if kat.heading_for != hunter:
        yield HeadingChanged(kat.id, hunter)
    if not hunt.dice.chance(hunt.rules.wander_percent):
        yield from minds.attack_anyway(hunt, kat)
    elif distance(kat.at, hunter) > OUT_OF_REACH + 1:
        yield from edge_towards(hunt, kat, hunter)
    else:
        gap = OUT_OF_REACH if hunt.dice.chance(IN_THE_LIGHT_PERCENT) else OUT_OF_REACH + 1
        ring = [to for to in hunt.state.town.exits(kat.at) if distance(to, hunter) == gap]
        yield from minds.step(hunt, kat, ring)


def _look_for_him(hunt: Hunt, kat: Kat) -> Events | None:
    """None leaves it to prowl like any other Smart Kat."""
    quarry, hunter = kat.heading_for, hunt.state.hunter
    if distance(kat.at, hunter) > OUT_OF_REACH:
        return None
    aside = [to for to in hunt.state.town.exits(kat.at) if distance(to, hunter) >= OUT_OF_REACH]
    return (quarry and edge_towards(hunt, kat, quarry)) or minds.step(hunt, kat, aside)
