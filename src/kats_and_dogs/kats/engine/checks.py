"""Whether a recorded event can be applied. A recording may come from anyone.

These are not the rules, which may change: they are what the engine needs in order to go on.
"""

from kats_and_dogs.core.errors import UserError, require
from kats_and_dogs.kats.engine import events
from kats_and_dogs.kats.engine.area import MAX_SIDE
from kats_and_dogs.kats.engine.grid import Square
from kats_and_dogs.kats.engine.setup import MAX_KATS
from kats_and_dogs.kats.engine.state import State
from kats_and_dogs.kats.engine.terrain import TERRAIN

MOST_ACTIONS = 6
WIDEST_LIGHT = 32


def check_event(state: State, event: events.Event) -> None:
    if state.won is not None:
        raise UserError("there is more after the end of the game")
    if (kat := getattr(event, "kat", None)) is not None and kat not in state.kats:
        raise UserError(f"there is no Kat number {kat} loose")
    if isinstance(event, events.KatMoved | events.Moved):  # by far the commonest
        return _check_free(state, event.to)
    match event:
        case events.TownEntered():
            _check_town(event)
        case events.KatArrived():
            require(event.id not in state.kats, f"Kat number {event.id} arrives twice")
            require(len(state.kats) < MAX_KATS, f"there are more than {MAX_KATS} Kats")
            _check_free(state, event.at)
        case events.Lit():
            is_small = all(0 <= row < 2**WIDEST_LIGHT for row in event.rows)
            is_sane = (
                is_small and len(event.rows) <= WIDEST_LIGHT and state.town.holds(event.corner)
            )
            require(is_sane and not event.area - state.town.whole, "the light is off the map")
        case events.TurnBegan():
            require(1 <= event.actions <= MOST_ACTIONS, f"a turn has 1 to {MOST_ACTIONS} actions")
        case events.Spent():
            require(0 <= event.actions <= state.actions_left, "he has not that many actions left")
        case events.Stared():
            require(state.tuna > 0, "he has no tuna left to stare for")
    return None


def check_pause(state: State) -> None:
    """After each line the game is over, or else waiting for the hunter."""
    require(state.hunter in state.town.open, "the hunter is not in a town")
    can_go_on = state.actions_left > 0 and state.tuna > 0 and bool(state.kats)
    require(can_go_on or state.won is not None, "the game can neither go on nor is it over")


def _check_town(event: events.TownEntered) -> None:
    ground = event.ground
    is_rectangle = len(set(map(len, ground))) == 1 and 0 < len(ground[0]) <= MAX_SIDE
    require(is_rectangle and len(ground) <= MAX_SIDE, f"a map is a rectangle of up to {MAX_SIDE}")
    require(set("".join(ground)) <= TERRAIN.keys(), "the map has an unknown kind of ground")
    x, y = event.hunter
    require(0 <= x < len(ground[0]) and 0 <= y < len(ground), "the hunter is off the map")
    require(event.tuna > 0, "the hunter starts with no tuna")


def _check_free(state: State, square: Square) -> None:
    if not state.town.holds(square):
        raise UserError(f"the square {list(square)} is off the map")
    if square in state.kat_at or square == state.hunter or square not in state.town.open:
        raise UserError(f"the square {list(square)} is not free")
