"""Kats show their next move: each settles a plan as his turn begins, and then keeps to it.

A Kat that is further off in the dark, or on a turn that he has lost, makes the same kind of
plan just as it acts.
"""

from itertools import product

from kats_and_dogs.core.errors import require
from kats_and_dogs.kats.content import cover
from kats_and_dogs.kats.content.ambush import (
    SeenHunting,
    Sprang,
    is_hunting,
    is_lying_in_wait,
    may_spring,
)
from kats_and_dogs.kats.content.gloating import are_gloating
from kats_and_dogs.kats.content.hooks import Hunt
from kats_and_dogs.kats.content.legend import Deed, Plan
from kats_and_dogs.kats.content.moods import MoodChanged, Winded
from kats_and_dogs.kats.content.noise import HeadingChanged
from kats_and_dogs.kats.content.senses import sees_hunter
from kats_and_dogs.kats.content.state import Kat, State
from kats_and_dogs.kats.content.tricks import KatLeapt, TrickPlayed
from kats_and_dogs.kats.engine import minds
from kats_and_dogs.kats.engine.cues import Cue, Percept
from kats_and_dogs.kats.engine.events import (
    MOST_ACTIONS,
    Events,
    KatEvent,
    Stared,
    check_inside,
)
from kats_and_dogs.kats.engine.grid import Square, distance

SHOWN_WITHIN = 8  # squares. A Kat further off cannot reach him, so by day its plan is left open.
MOST_MARKED = 500
POST_RADIUS = 2  # how near to a site or a find its guards keep
LEAD = 2  # a Kat that is cutting him off aims this many turns ahead of him

WOUND_UP = Cue("bad", ["{who} is about to {detail}! Get off the marked squares."], 0.3, "hum")


class PlanMade(KatEvent, frozen=True):
    plan: Plan

    def check(self, state: State) -> None:
        super().check(state)
        plan = self.plan
        is_short = len(plan.deeds) <= MOST_ACTIONS and len(plan.marked) <= MOST_MARKED
        require(is_short, "a plan is too long")
        check_inside(state, *plan.steps, *plan.marked)

    def percept(self, state: State) -> Percept | None:
        if not (word := self.plan.trick):
            return None
        return self.if_seen(state, WOUND_UP, word) or Percept(WOUND_UP, detail=word)

    def apply(self, state: State) -> None:
        state.plans[self.kat], state.kats[self.kat].planned_at = self.plan, state.ticks


# Settling a plan


def settle_plans(hunt: Hunt, with_tricks: bool) -> Events:
    """For each Kat that has none, if he can see it or it is near enough to attack him.

    Tricks are settled only as his turn begins, so that he always has time to get out of the way.
    In a live night each Kat settles its own, on its beat.
    """
    state = hunt.state
    for kat in [] if state.is_live else list(state.kats.values()):
        gap, is_lit = distance(kat.at, state.hunter), kat.at in state.lit
        if gap > SHOWN_WITHIN or not hunt.mood(kat).is_alert:
            continue
        plan = state.plans.get(kat.id)
        is_hunter = plan.aim == "hunting" if plan else is_hunting(hunt, kat)
        if is_lit and is_hunter and not kat.known:
            yield SeenHunting(kat.id)
        if plan:
            continue
        if with_tricks and (trick := hunt.breed(kat).plan_trick(hunt, kat)):
            yield PlanMade(kat.id, trick)
        elif is_lit or gap < hunt.rules.purr.reach + hunt.breed(kat).actions:
            yield PlanMade(kat.id, make_plan(hunt, kat))


def make_plan(hunt: Hunt, kat: Kat) -> Plan:
    """A faker's comes from the very same code as a Stupid Kat's, so it gives nothing away."""
    state, breed = hunt.state, hunt.breed(kat)
    taken = _spoken_for(state, kat, breed.actions)
    if own := breed.plan_walk(hunt, kat, taken):
        return own
    if lure := _lure_beside(state, kat, kat.at, taken):
        return Plan("busy", (lure,), stops_at=lure)
    hunts, at = is_hunting(hunt, kat), kat.at
    deeds: list[Deed] = []
    for _ in range(breed.actions):
        lure = _lure_beside(state, kat, at, taken)
        deed = lure or (_chase if hunts else _wander)(hunt, kat, at, taken)
        deeds += [deed] if deed else []
        if isinstance(deed, tuple):
            at = deed
            if lure or state.town.terrain_at(at).cost > 1:
                return Plan("hunting" if hunts else "wandering", tuple(deeds), stops_at=at)
    return Plan("hunting" if hunts else "wandering", tuple(deeds))


def _spoken_for(state: State, kat: Kat, steps: int) -> set[Square]:
    """The squares near it that it must keep off, so that no two plans collide."""
    near = product(*(range(middle - steps, middle + steps + 1) for middle in kat.at))
    taken = {state.hunter, *((x, y) for x, y in near if (x, y) in state.kat_at)}
    for number, plan in state.plans.items():
        if plan.steps:
            goes_first = number < kat.id and not state.is_live
            if goes_first and plan.aim != "hunting" and not plan.trick:
                taken.discard(state.kats[number].at)  # it will have left by then
            taken.update(plan.steps)
    taken.discard(kat.at)
    return taken


def _lure_beside(state: State, kat: Kat, at: Square, taken: set[Square]) -> Square | None:
    for square in state.lures.next_to(at) if state.lures else ():
        if square not in taken and square not in kat.lures_tried and square != kat.at:
            return square
    return None


def _chase(hunt: Hunt, kat: Kat, at: Square, taken: set[Square]) -> Square | None:
    """Towards him; or, from further off, towards where he is running to."""
    state = hunt.state
    (x, y), (was_x, was_y) = state.hunter, state.hunter_was
    ahead = x + LEAD * (x - was_x), y + LEAD * (y - was_y)
    is_running = distance(state.hunter, state.hunter_was) > 1 and ahead in state.town.open
    can_cut_him_off = is_running and distance(kat.at, ahead) < distance(kat.at, state.hunter)
    goal = ahead if can_cut_him_off else state.hunter
    return None if distance(at, state.hunter) == 1 else _step_towards(hunt, at, goal, taken)


def _wander(hunt: Hunt, kat: Kat, at: Square, taken: set[Square]) -> Deed | None:
    """A Stupid Kat's action. From afar it steps towards the torch, which it finds funny."""
    state, rules, dice = hunt.state, hunt.rules, hunt.dice
    gap, is_rattled = distance(at, state.hunter), state.rattled_until >= state.turn
    is_far = gap > rules.crowd_gathers_at
    if not (is_far and is_rattled) and not dice.chance(rules.wander_percent):
        return "purr" if dice.below(2) else "stare"
    exits = [to for to in state.town.exits(at) if to not in taken]
    if not (kat.heading_for or is_rattled) and (post := hunt.post_near(kat)):
        exits = [to for to in exits if distance(to, post) <= POST_RADIUS]
    elif is_far and (gap <= rules.torch_draws_from or kat.heading_for or is_rattled):
        return _step_towards(hunt, at, state.hunter, taken)
    return dice.pick(exits) if exits else None


def _step_towards(hunt: Hunt, at: Square, goal: Square, taken: set[Square]) -> Square | None:
    """Along the shortest way, or sideways when other Kats are in it."""
    routes = hunt.state.town.routes_to(goal)
    steps = routes.length(at, at_least=distance(at, goal)) or 0
    for steps_after in (steps - 1, steps) if steps else ():
        if free := [to for to in routes.next_to(at, steps_after) if to not in taken]:
            return hunt.dice.pick(free)
    return None


# Carrying it out


def take_turn(hunt: Hunt, kat: Kat) -> Events:
    state, plan = hunt.state, hunt.state.plans.get(kat.id)
    if plan is None:
        if state.daze and is_lying_in_wait(state, kat) and sees_hunter(hunt, kat):
            yield Sprang(kat.id)
        if is_hunting(hunt, kat) and not kat.heading_for:
            yield HeadingChanged(kat.id, state.hunter)
        plan = make_plan(hunt, kat)
    if plan.trick:
        yield from play_trick(hunt, kat, plan)
        return
    deeds, mood, tricks = list(plan.deeds), kat.mood, kat.tricks
    for _ in range(hunt.breed(kat).actions):
        is_itself = kat.id in state.kats and (kat.mood, kat.tricks) == (mood, tricks)
        if not (is_itself and state.tuna) or are_gloating(state):
            return
        if plan.aim == "wandering" and may_spring(hunt, kat):
            yield Sprang(kat.id)
            plan = plan._replace(aim="hunting")
        deed = attack_in_range(hunt, kat) if plan.aim == "hunting" else None
        deed = deed or (deeds.pop(0) if deeds else None)
        if isinstance(deed, tuple) and (deed == state.hunter or deed in state.kat_at):
            return
        yield from hunt.do(kat, deed) if deed else ()
        if deed == plan.stops_at:
            return


def attack_in_range(hunt: Hunt, kat: Kat) -> Deed | None:
    """As in the classic game, a hunting Kat attacks as soon as it can.

    It wastes no purr on a Kat in the way that is down already, and comes round it instead.
    """
    state, gap = hunt.state, distance(kat.at, hunt.state.hunter)
    if gap <= hunt.rules.eyes.reach:
        return "stare"
    shield = cover.in_the_way(state, kat)
    is_pointless = state.daze or (shield and state.is_down(shield))
    return "purr" if gap <= hunt.rules.purr.reach and not is_pointless else None


def play_trick(hunt: Hunt, kat: Kat, plan: Plan) -> Events:
    state, trick = hunt.state, hunt.state.legend.tricks[plan.trick]
    victims = [state.kat_at[at] for at in plan.marked if at in state.kat_at and at != kat.at]
    yield TrickPlayed(kat.id, trick.key)
    for to in plan.steps:
        if to != state.hunter and to not in state.kat_at:
            yield KatLeapt(kat.id, to)
            break
    for victim in victims:
        yield from cover.daze(hunt, victim)
    if state.hunter in plan.marked and not are_gloating(state):
        anywhere = distance(kat.at, state.hunter)
        if trick.attack == "theft":
            yield Stared(kat.id, "hit")
        elif trick.attack:
            yield from (minds.stare if trick.attack == "stare" else minds.purr)(hunt, kat, anywhere)
    if state.tuna and kat.id in state.kats:
        if trick.leaves_it_winded:
            yield MoodChanged(kat.id, Winded.key, cover.DAZED_TURNS)
        yield from hunt.breed(kat).after_trick(hunt, kat, plan)
