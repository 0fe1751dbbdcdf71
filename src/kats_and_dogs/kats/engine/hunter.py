"""The rules for the hunter's actions. Each refuses, if it must, before anything happens."""

from collections.abc import Iterator

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.errors import Refused
from kats_and_dogs.kats.campaign.events import Crunched, HalfBagged
from kats_and_dogs.kats.campaign.rules import CAMPAIGN
from kats_and_dogs.kats.content.breeds import BREEDS, kapture_percent
from kats_and_dogs.kats.content.noise import noise
from kats_and_dogs.kats.engine import events
from kats_and_dogs.kats.engine.actions import Action, Kapture, Mark, Move, TimeUp, Wait, Wear
from kats_and_dogs.kats.engine.grid import STEPS, Direction, Square, distance, step
from kats_and_dogs.kats.engine.rules import DEFENCE_NAMES, RULES, Defence
from kats_and_dogs.kats.engine.sight import in_sight, torchlight
from kats_and_dogs.kats.engine.state import Kat, State
from kats_and_dogs.kats.engine.terrain import GRAVEL, TERRAIN

Events = Iterator[events.Event]
_ONE_ACTION = events.Spent(1)


def act(state: State, action: Action, dice: Dice) -> Events:
    match action:
        case Move():
            to = _next_square(state, action.direction)
            kat = state.kat_at.get(to)
            return _kapture(state, kat, dice) if kat else _walk(state, to)
        case Kapture():
            if not (kat := state.kat_at.get(_next_square(state, action.direction))):
                raise Refused("There is no Kat there to Kapture.")
            return _kapture(state, kat, dice)
        case Wear():
            return _wear(state, action.defence)
        case Wait():
            return iter([_ONE_ACTION, events.Waited()])
        case TimeUp():
            return iter([events.Dawdled()])
        case Mark():
            kat = state.kats.get(action.kat)
            if not kat or not kat.last_seen:
                raise Refused("You can only suspect a Kat that you have seen.")
            return iter([events.Marked(kat.id, not kat.suspect)])
    raise Refused(f"{action!r} is not an action that can be taken now.")


def shine_torch(state: State, at: Square) -> Events:
    if state.daylight:
        return
    town, reach = state.town, RULES.torch
    light = torchlight(town, at, reach)
    for lamp in town.lamps:
        if (gap := distance(at, lamp)) <= CAMPAIGN.lamp_range and in_sight(at, lamp, town.opaque):
            light |= torchlight(town, lamp, CAMPAIGN.lamp_radius)
            reach = max(reach, gap + CAMPAIGN.lamp_radius)
    corner = (max(0, at[0] - reach), max(0, at[1] - reach))
    yield events.Lit(corner, light.to_rows(corner))


def _next_square(state: State, direction: Direction) -> Square:
    if not isinstance(direction, str) or direction not in STEPS:
        raise Refused(f"{direction!r} is not a direction. They are {', '.join(STEPS)}.")
    return step(state.hunter, direction)


def _walk(state: State, to: Square) -> Events:
    if not state.town.holds(to):
        raise Refused("That is the edge of town, and the Kats are not out there.")
    terrain = TERRAIN[state.town.ground[to[1]][to[0]]]
    if not terrain.walkable:
        raise Refused(f"There is {terrain.name} in the way.")
    yield _ONE_ACTION
    yield from arrive(state, to)


def arrive(state: State, to: Square) -> Events:
    yield from shine_torch(state, to)
    yield events.Moved(to)
    if state.town.ground[to[1]][to[0]] == GRAVEL:
        yield Crunched()
        yield from noise(state, to, CAMPAIGN.gravel_noise)


def _kapture(state: State, kat: Kat, dice: Dice) -> Events:
    yield _ONE_ACTION
    yield from throw(state, kat, dice)


def throw(state: State, kat: Kat, dice: Dice) -> Events:
    """One roll settles all three outcomes; a second roll after a miss would make 1% into 0.25%."""
    roll, breed = dice.below(100), BREEDS[kat.breed]
    if roll < RULES.self_kapture_percent:
        yield events.BaggedSelf()
    elif roll >= RULES.self_kapture_percent + kapture_percent(state, kat):
        yield events.Missed(kat.id)
    else:
        is_last_throw = kat.throws_taken + 1 >= breed.throws
        yield events.Bagged(kat.id) if is_last_throw else HalfBagged(kat.id)
        if is_last_throw and dice.chance(RULES.can_percent):
            yield events.CanFound()
        yield from breed.after_throw(state, kat, dice)
    if state.night:
        yield from noise(state, state.hunter, CAMPAIGN.scuffle_noise)


def _wear(state: State, defence: Defence) -> Events:
    if not isinstance(defence, str) or defence not in DEFENCE_NAMES:
        raise Refused(f"{defence!r} is not a defence. They are {' and '.join(DEFENCE_NAMES)}.")
    if state.wearing == defence:
        raise Refused(f"You are already wearing the {DEFENCE_NAMES[defence]}.")
    yield _ONE_ACTION
    yield events.Wore(defence)
