"""The rules for the hunter's actions. Each refuses, if it must, before anything happens."""

from kats_and_dogs.core.errors import Refused
from kats_and_dogs.kats.content.hooks import Hunt
from kats_and_dogs.kats.engine import events
from kats_and_dogs.kats.engine.actions import (
    Action,
    DropClock,
    Kapture,
    Mark,
    Move,
    StopClock,
    TimeUp,
    Wait,
    Wear,
)
from kats_and_dogs.kats.engine.event import Events
from kats_and_dogs.kats.engine.grid import STEPS, Direction, Square, distance, step
from kats_and_dogs.kats.engine.rules import DEFENCE_NAMES, Defence
from kats_and_dogs.kats.engine.sight import torchlight
from kats_and_dogs.kats.engine.state import Kat, State


def act(hunt: Hunt, action: Action) -> Events:
    state = hunt.state
    if (performed := hunt.first(lambda twist: twist.perform(hunt, action))) is not None:
        return performed
    match action:
        case Move():
            to = _next_square(state, action.direction)
            kat = state.kat_at.get(to)
            return _kapture(hunt, kat) if kat else _walk(hunt, to)
        case Kapture():
            if not (kat := state.kat_at.get(_next_square(state, action.direction))):
                raise Refused("There is no Kat there to Kapture.")
            return _kapture(hunt, kat)
        case Wear():
            return _wear(state, action.defence)
        case Wait():
            return [events.Spent(1), events.Waited()]
        case TimeUp():
            return [events.Dawdled()]
        case StopClock():
            return [events.ClockStopped(action.tenths)]
        case DropClock():
            return [events.ClockDropped()]
        case Mark():
            kat = state.kats.get(action.kat)
            if not kat or not kat.last_seen:
                raise Refused("You can only suspect a Kat that you have seen.")
            return [events.Marked(kat.id, not kat.suspect)]
        case Action():
            raise Refused(f"{type(action).__name__} is not an action in this kind of hunt.")
    raise Refused(f"{action!r} is not an action.")


def begin_turn(hunt: Hunt) -> Events:
    yield events.TurnBegan(max(1, hunt.rules.actions - hunt.state.actions_owed))


def shine_torch(hunt: Hunt, at: Square) -> Events:
    state, reach = hunt.state, hunt.rules.torch
    if state.daylight:
        return
    light = torchlight(state.town, at, reach)
    for twist in hunt.twists:
        if more := twist.light(state, at):
            light, reach = light | more, max(reach, *(distance(at, square) for square in more))
    corner = (max(0, at[0] - reach), max(0, at[1] - reach))
    yield events.Lit(corner, light.to_rows(corner))


def arrive(hunt: Hunt, to: Square) -> Events:
    yield from shine_torch(hunt, to)
    yield events.Moved(to)


def throw(hunt: Hunt, kat: Kat) -> Events:
    """One roll settles all three outcomes; a second roll after a miss would make 1% into 0.25%."""
    roll, rules, breed = hunt.dice.below(100), hunt.rules, hunt.breed(kat)
    if roll < rules.self_kapture_percent:
        yield events.BaggedSelf()
    elif roll >= rules.self_kapture_percent + hunt.kapture_percent(kat):
        yield events.Missed(kat.id)
    else:
        is_last_throw = kat.throws_taken + 1 >= breed.throws
        yield events.Bagged(kat.id) if is_last_throw else events.HalfBagged(kat.id)
        if is_last_throw and hunt.dice.chance(rules.can_percent):
            yield events.CanFound()
        yield from breed.after_throw(hunt, kat)
    for twist in hunt.twists:
        yield from twist.after_throw(hunt)


def _next_square(state: State, direction: Direction) -> Square:
    if not isinstance(direction, str) or direction not in STEPS:
        raise Refused(f"{direction!r} is not a direction. They are {', '.join(STEPS)}.")
    return step(state.hunter, direction)


def _walk(hunt: Hunt, to: Square) -> Events:
    if not hunt.state.town.holds(to):
        raise Refused("That is the edge of town, and the Kats are not out there.")
    terrain = hunt.state.town.terrain_at(to)
    if not terrain.walkable:
        raise Refused(f"There is {terrain.name} in the way.")
    yield events.Spent(terrain.cost)
    yield from arrive(hunt, to)


def _kapture(hunt: Hunt, kat: Kat) -> Events:
    yield events.Spent(1)
    yield from throw(hunt, kat)


def _wear(state: State, defence: Defence) -> Events:
    if not isinstance(defence, str) or defence not in DEFENCE_NAMES:
        raise Refused(f"{defence!r} is not a defence. They are {' and '.join(DEFENCE_NAMES)}.")
    if state.wearing == defence:
        raise Refused(f"You are already wearing the {DEFENCE_NAMES[defence]}.")
    yield events.Spent(1)
    yield events.Wore(defence)
