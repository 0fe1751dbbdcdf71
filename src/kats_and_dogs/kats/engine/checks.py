"""Whether a recorded event can be applied. A recording may come from anyone.

These are not the rules, which may change: they are what the engine needs in order to go on.
"""

from kats_and_dogs.core.errors import UserError, require
from kats_and_dogs.kats.campaign import events as campaign
from kats_and_dogs.kats.campaign.rules import TUNA_GIFT
from kats_and_dogs.kats.content.breeds import BREEDS
from kats_and_dogs.kats.content.gadgets import GADGETS
from kats_and_dogs.kats.engine import events
from kats_and_dogs.kats.engine.area import MAX_SIDE
from kats_and_dogs.kats.engine.grid import Square
from kats_and_dogs.kats.engine.setup import MAX_KATS
from kats_and_dogs.kats.engine.state import State
from kats_and_dogs.kats.engine.terrain import TERRAIN

MOST_ACTIONS = 6
MOST_CHARGES = 9
WIDEST_LIGHT = 32


def check_event(state: State, event: events.Event) -> None:
    if state.won is not None:
        raise UserError("there is more after the end of the game")
    if (kat := getattr(event, "kat", None)) is not None and kat not in state.kats:
        raise UserError(f"there is no Kat number {kat} loose")
    if isinstance(
        event, events.KatMoved | events.Moved | campaign.KatLeapt
    ):  # by far the commonest
        return _check_free(state, event.to, is_kat=not isinstance(event, events.Moved))
    match event:
        case events.TownEntered():
            _check_town(event)
        case events.KatArrived():
            require(event.id not in state.kats, f"Kat number {event.id} arrives twice")
            require(len(state.kats) < MAX_KATS, f"there are more than {MAX_KATS} Kats")
            require(event.breed in BREEDS, f"there is no breed called {event.breed!r}")
            _check_free(state, event.at, is_kat=True)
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
        case _ if state.night or isinstance(event, campaign.NightBegan | campaign.Took):
            _check_campaign_event(state, event)
        case _:
            require(not isinstance(event, campaign.CampaignEvent), "this is not a campaign")
    return None


def _check_campaign_event(state: State, event: events.Event) -> None:
    match event:
        case campaign.NightBegan():
            require(event.night >= 1, "nights count from 1")
        case campaign.Took():
            require(event.gadget in GADGETS, f"there is no gadget called {event.gadget!r}")
            require(1 <= event.charges <= MOST_CHARGES, f"a gift has 1 to {MOST_CHARGES} charges")
        case campaign.Used():
            require(state.charges.get(event.gadget, 0) > 0, f"he has no {event.gadget!r} to use")
            _check_inside(state, event.at)
        case campaign.NightCleared():
            is_known = set(event.offers) <= {*GADGETS, TUNA_GIFT} and 1 <= len(event.offers) <= 9
            require(is_known and event.cans >= 0, "he is offered nothing, or something unknown")
        case campaign.CansGained():
            require(event.cans > 0, "he gains no cans")
        case campaign.PawsHeard():
            _check_inside(state, *event.squares)
        case campaign.Alerted() if event.quarry:
            _check_inside(state, event.quarry)


def check_pause(state: State) -> None:
    """After each line the game is over, or else waiting for the hunter."""
    require(state.hunter in state.town.open, "the hunter is not in a town")
    can_go_on = state.tuna > 0 and bool(state.offers or (state.actions_left and state.kats))
    require(can_go_on or state.won is not None, "the game can neither go on nor is it over")


def _check_town(event: events.TownEntered) -> None:
    ground = event.ground
    is_rectangle = len(set(map(len, ground))) == 1 and 0 < len(ground[0]) <= MAX_SIDE
    require(is_rectangle and len(ground) <= MAX_SIDE, f"a map is a rectangle of up to {MAX_SIDE}")
    require(set("".join(ground)) <= TERRAIN.keys(), "the map has an unknown kind of ground")
    x, y = event.hunter
    require(0 <= x < len(ground[0]) and 0 <= y < len(ground), "the hunter is off the map")
    require(event.tuna > 0, "the hunter starts with no tuna")


def _check_inside(state: State, *squares: Square) -> None:
    for square in squares:
        if not state.town.holds(square):
            raise UserError(f"the square {list(square)} is off the map")


def _check_free(state: State, square: Square, is_kat: bool) -> None:
    ground = state.town.prowlable if is_kat else state.town.open
    if square not in ground or square in state.kat_at or square == state.hunter:
        _check_inside(state, square)
        raise UserError(f"the square {list(square)} is not free")
