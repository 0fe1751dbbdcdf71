"""The Kats' turn. There is one loop, whatever is being played."""

from kats_and_dogs.kats.content.hooks import Hunt
from kats_and_dogs.kats.engine import events, minds
from kats_and_dogs.kats.engine.event import Events
from kats_and_dogs.kats.engine.grid import bearing, distance
from kats_and_dogs.kats.engine.state import Kat


def kats_turn(hunt: Hunt) -> Events:
    """A Kat that arrives during it waits for the next."""
    state = hunt.state
    started_at = {kat: kat.at for kat in state.kats.values()}
    for kat in started_at:
        if kat.id in state.kats:
            mood = hunt.mood(kat)
            yield from _take_actions(hunt, kat) if mood.is_alert else mood.idle(hunt, kat)
        if not state.tuna:
            return
    moved = [kat for kat, at in started_at.items() if kat.at != at and kat.id in state.kats]
    for twist in hunt.twists:
        yield from twist.after_kats(hunt, moved)
    yield from _giggle(hunt)


def _take_actions(hunt: Hunt, kat: Kat) -> Events:
    """Until it has none left, or its mood changes."""
    state, breed, mood = hunt.state, hunt.breed(kat), kat.mood
    if minds.is_thinking(hunt, kat) and hunt.dice.chance(hunt.rules.feint_percent):
        yield events.FeintBegan(kat.id, hunt.dice.between(*hunt.rules.feint_turns))
    actions_left = breed.actions
    while actions_left > 0 and state.tuna and kat.mood == mood and kat.id in state.kats:
        tuna, at = state.tuna, kat.at
        yield from _one_action(hunt, kat, actions_left)
        if 0 < state.tuna < tuna and kat.id in state.kats:
            yield from breed.after_stealing(hunt, kat)
        actions_left -= 1 if kat.at == at else state.town.terrain_at(kat.at).cost


def _one_action(hunt: Hunt, kat: Kat, actions_left: int) -> Events:
    """The first of these to want the action has it."""
    deed = hunt.mood(kat).act(hunt, kat)
    if deed is None:
        deed = hunt.first(lambda twist: twist.distract(hunt, kat))
    if deed is None:
        deed = hunt.breed(kat).play_trick(hunt, kat, actions_left)
    if deed is None:
        deed = hunt.first(lambda twist: twist.think(hunt, kat))
    if deed is None:
        mind = minds.smart_action if minds.is_thinking(hunt, kat) else minds.stupid_action
        deed = mind(hunt, kat)
    return deed


def _giggle(hunt: Hunt) -> Events:
    """The nearest Kat in the dark gives away its direction, more often when few are left."""
    state, percents = hunt.state, hunt.rules.giggle_percents
    if hunt.dice.chance(percents[min(len(state.kats), len(percents)) - 1]):
        unlit = [kat.at for kat in state.kats.values() if kat.at not in state.lit]
        if unlit:
            nearest = min(unlit, key=lambda square: distance(square, state.hunter))
            yield events.Giggled(bearing(state.hunter, nearest))
