"""A live night: time passes in ticks, and the hunter and each Kat act on a beat of their own.

The clock is outside the engine, which hears of it only as the action `Tick`. A Kat settles each
deed as it finishes the one before, so an attack is always seen coming.
"""

from typing import Annotated

from msgspec import Meta

from kats_and_dogs.core.errors import Refused
from kats_and_dogs.kats.content import plans
from kats_and_dogs.kats.content.ambush import SeenHunting, Sprang, is_hunting, may_spring
from kats_and_dogs.kats.content.beat import TICKS_A_TURN, is_on_the_beat, wind_up_ticks
from kats_and_dogs.kats.content.gloating import are_gloating
from kats_and_dogs.kats.content.hooks import Hunt
from kats_and_dogs.kats.content.legend import Deed, Plan
from kats_and_dogs.kats.content.noise import HeadingChanged
from kats_and_dogs.kats.content.state import Kat, State
from kats_and_dogs.kats.engine import events, minds
from kats_and_dogs.kats.engine.actions import Action
from kats_and_dogs.kats.engine.events import Event, Events, KatEvent
from kats_and_dogs.kats.engine.grid import distance

MOST_EXTRA = 2  # actions from a gadget or a keepsake that he can carry into a new turn


class Tick(Action, frozen=True):
    """A twelfth of a turn has passed. How long it took matters only to a replay."""

    milliseconds: Annotated[int, Meta(ge=1, le=1000)] = 1000 // TICKS_A_TURN


class DropClock(Action, frozen=True):
    """He is going on with a live game where there is no clock."""


class Ticked(Event, frozen=True):
    def apply(self, state: State) -> None:
        state.ticks += 1


class ActionRegained(Event, frozen=True):
    """It goes first towards any that he owes."""

    def apply(self, state: State) -> None:
        balance = min(events.MOST_ACTIONS, state.actions_left + 1 - state.actions_owed)
        state.actions_left, state.actions_owed = max(0, balance), max(0, -balance)


class PlanEnded(KatEvent, frozen=True):
    def apply(self, state: State) -> None:
        state.plans.pop(self.kat, None)


class ClockDropped(Event, frozen=True):
    """The game is played in turns from now on."""

    def apply(self, state: State) -> None:
        if state.ticks:
            state.plans.clear()
        state.is_live = False
        state.actions_left = 0 if state.daze else state.actions_left


LIVE_ACTIONS = (Tick, DropClock)
LIVE_EVENTS = (Ticked, ActionRegained, PlanEnded, ClockDropped)


def play(hunt: Hunt, action: Action) -> Events:
    state = hunt.state
    if isinstance(action, Tick):
        yield from _tick(hunt)
    elif state.daze:
        raise Refused("You are stunned." if state.daze == "stunned" else "You are in the bag.")
    elif not (state.actions_left or hunt.needs_no_action(action)):
        raise Refused("You have no action just now.")
    else:
        yield from hunt.act(action)
    yield from hunt.end_if_over()


def _tick(hunt: Hunt) -> Events:
    state = hunt.state
    yield Ticked()
    for kat in list(state.kats.values()):
        if state.tuna and kat.id in state.kats and not hunt.is_done():
            yield from _kats_moment(hunt, kat)
    if not state.tuna or hunt.is_done():
        return
    if state.ticks % TICKS_A_TURN == 0:
        yield from hunt.after_kats(
            [kat for kat in state.kats.values() if kat.moved_on == state.turn]
        )
        if state.tuna and not hunt.is_done():
            yield from hunt.giggle()
            yield events.TurnLost() if state.owes_turn else events.TurnBegan(_actions_now(hunt))
    elif is_on_the_beat(state.ticks, hunt.rules.actions):
        has_room = state.actions_left < hunt.rules.actions
        yield from [ActionRegained()] if has_room and not state.daze else ()


def _actions_now(hunt: Hunt) -> int:
    """He gets them back one at a time, and can keep a turn's worth in hand."""
    state, most = hunt.state, hunt.rules.actions
    in_hand = max(min(most, state.actions_left + 1), min(most + MOST_EXTRA, state.actions_left))
    return max(1, (most if state.daze else in_hand) - state.actions_owed)


def _kats_moment(hunt: Hunt, kat: Kat) -> Events:
    """Each Kat's beat is offset by its number, so that they do not all move together."""
    state, own_time = hunt.state, hunt.state.ticks + kat.id
    if not is_on_the_beat(own_time, hunt.breed(kat).actions):
        return
    is_once_a_turn = is_on_the_beat(own_time, 1)
    if (whole_turn := hunt.mood(kat).take_turn(hunt, kat)) is not None:
        yield from whole_turn if is_once_a_turn else ()
        return
    plan = state.plans.get(kat.id)
    if plan and state.ticks - kat.planned_at < wind_up_ticks(plan):
        return
    if is_once_a_turn:
        yield from minds.perhaps_feint(hunt, kat) if hunt.rules.feint_percent else ()
    plan = plan or _unannounced(hunt, kat)
    yield from _carry_out(hunt, kat, plan)
    if state.tuna and kat.id in state.kats and hunt.mood(kat).is_alert:
        yield from _settle_next(hunt, kat, kat.at == plan.stops_at, is_once_a_turn)


def _unannounced(hunt: Hunt, kat: Kat) -> Plan:
    """A Kat that has shown no plan may step, but may not attack him."""
    plan = _next_deed(hunt, kat)
    is_in_range = distance(kat.at, hunt.state.hunter) <= hunt.rules.purr.reach
    return plan._replace(deeds=()) if is_in_range and not plan.steps else plan


def _carry_out(hunt: Hunt, kat: Kat, plan: Plan) -> Events:
    state = hunt.state
    if plan.trick:
        yield from plans.play_trick(hunt, kat, plan)
    elif not are_gloating(state):
        for deed in plan.deeds:
            if deed != state.hunter and deed not in state.kat_at:
                yield from hunt.do(kat, deed)


def _settle_next(hunt: Hunt, kat: Kat, is_held_up: bool, with_tricks: bool) -> Events:
    """Only a Kat that he can see, or that is near enough to hear, shows what it will do."""
    state, gap = hunt.state, distance(kat.at, hunt.state.hunter)
    is_lit, is_near = kat.at in state.lit, gap <= plans.SHOWN_WITHIN
    if hunt.rules.faker_percent:
        if may_spring(hunt, kat) and not is_hunting(hunt, kat):
            yield Sprang(kat.id)
        if is_hunting(hunt, kat) and not kat.heading_for:
            yield HeadingChanged(kat.id, state.hunter)
        if is_hunting(hunt, kat) and is_lit and not kat.known:
            yield SeenHunting(kat.id)
    if is_near and with_tricks and (trick := hunt.breed(kat).plan_trick(hunt, kat)):
        yield plans.PlanMade(kat.id, trick)
    elif is_near and (is_lit or gap <= hunt.rules.purr.reach + 1):
        plan = _next_deed(hunt, kat)
        yield plans.PlanMade(kat.id, Plan(plan.aim) if is_held_up else plan)
    elif kat.id in state.plans:
        yield PlanEnded(kat.id)


def _next_deed(hunt: Hunt, kat: Kat) -> Plan:
    """A plan of one deed, by the same mind that plans a whole turn."""
    if not hunt.rules.faker_percent:
        return Plan("busy", tuple(map(_deed_behind, minds.own_action(hunt, kat))))
    plan = plans.make_plan(hunt, kat)
    attack = plans.attack_in_range(hunt, kat) if plan.aim == "hunting" else None
    deeds = (attack,) if attack else plan.deeds[:1]
    return Plan(plan.aim, deeds, stops_at=plan.stops_at if plan.stops_at in deeds else None)


def _deed_behind(event: Event) -> Deed:
    """A classic Kat has no plans, so it shows what it would have done at once."""
    if isinstance(event, events.KatMoved):
        return event.to
    return "purr" if isinstance(event, events.Purred) else "stare"
