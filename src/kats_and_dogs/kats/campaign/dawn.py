"""The choices between nights: a keepsake if he earned one, then supplies, then a route."""

from typing import get_args

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.kats.campaign.goals import EVERYDAY_GOALS, GOALS
from kats_and_dogs.kats.campaign.goals.errands import HoldOut
from kats_and_dogs.kats.campaign.goals.manhunts import (
    BagTheEmpress,
    BagTheLieutenant,
    FindTheRingleader,
)
from kats_and_dogs.kats.campaign.plan import DAWN_STREAM, run_of
from kats_and_dogs.kats.campaign.rules import LIEUTENANTS_NIGHT, NIGHTS
from kats_and_dogs.kats.content.breeds import BREEDS
from kats_and_dogs.kats.content.catalogue import gifts
from kats_and_dogs.kats.content.districts import DISTRICTS, PALACE, district_of
from kats_and_dogs.kats.content.gadgets import GADGETS
from kats_and_dogs.kats.content.gifts import Gift, Tuna
from kats_and_dogs.kats.content.keepsakes import KEEPSAKES
from kats_and_dogs.kats.content.keepsakes.keepsake import Style, kept_of_style
from kats_and_dogs.kats.content.kit import FULLEST, LeaveBehind
from kats_and_dogs.kats.content.progress import Route
from kats_and_dogs.kats.content.state import State
from kats_and_dogs.kats.content.view import View
from kats_and_dogs.kats.engine.events import Events

KEEPSAKES_OFFERED = GADGETS_OFFERED = ROUTES_OFFERED = 2
STYLES: tuple[Style, ...] = get_args(Style)


def _dice(seed: int, state: State, question: int) -> Dice:
    return Dice(seed, DAWN_STREAM + 10 * run_of(state).night + question)


def keepsakes(seed: int, state: State) -> tuple[str, ...]:
    """Of the style that the route promised, as far as there are any left; unseen ones first."""
    style, seen = run_of(state).nights[-1].style, run_of(state).passed_over
    shuffled = _dice(seed, state, 0).shuffled(list(KEEPSAKES))
    new = [key for key in shuffled if key not in state.keepsakes]
    new.sort(key=lambda key: (KEEPSAKES[key].style != style, seen.count(key)))
    free = [key for key in new if not KEEPSAKES[key].price]
    affordable = [key for key in new if KEEPSAKES[key].price < state.tuna]
    # One of them is always free, so that he is never made to pay.
    return tuple(dict.fromkeys([*affordable[:1], *free]))[:KEEPSAKES_OFFERED]


def supplies(seed: int, state: State) -> tuple[str, ...]:
    wanted = [key for key in GADGETS if state.full_charges.get(key, 0) < FULLEST]
    return (*_dice(seed, state, 1).sample(wanted, GADGETS_OFFERED), Tuna.key)


def gadgets_to_drop(state: State) -> tuple[str, ...]:
    return tuple(LeaveBehind(GADGETS[key]).key for key in state.full_charges if key in GADGETS)


def routes(seed: int, state: State) -> tuple[Route, ...]:
    """To districts that he has not been to, with goals other than last night's."""
    run, dice = run_of(state), _dice(seed, state, 2)
    night = run.night + 1
    if night >= len(NIGHTS):
        return (Route(PALACE.key, BagTheEmpress.key, _breeds(state, night, dice)[0], ""),)
    been = [PALACE, *(district_of(past.place) for past in run.nights)]
    districts = [key for key in dice.shuffled(list(DISTRICTS)) if DISTRICTS[key] not in been]
    done = [past.goal for past in run.nights]
    fresh = [goal.key for goal in dice.shuffled(EVERYDAY_GOALS) if [goal.key] != done[-1:]]
    goals = sorted(fresh, key=done.count)
    if night == 1:  # the goals that cannot be reached without a pitched fight come later
        goals = [key for key in goals if key not in (HoldOut.key, FindTheRingleader.key)]
    if night == LIEUTENANTS_NIGHT:
        goals = [BagTheLieutenant.key] * ROUTES_OFFERED
    styles = _styles(state, dice)
    return tuple(map(Route, districts, goals, _breeds(state, night, dice), styles))


def _styles(state: State, dice: Dice) -> list[Style]:
    """One route goes on with a style that he has begun, so that a build can come together."""
    held = [KEEPSAKES[key].style for key in state.keepsakes if key in KEEPSAKES]
    begun = max(dice.shuffled(STYLES), key=held.count)
    return dice.shuffled([begun, dice.pick([style for style in STYLES if style != begun])])


def _breeds(state: State, night: int, dice: Dice) -> list[tuple[str, ...]]:
    """For each route, with no breed on both: one at first, then two, then three."""
    planned = [key for key in run_of(state).plan.breeds if key in BREEDS]
    unmet_first = sorted(dice.shuffled(planned[: night + 2]), key=lambda key: key in state.met)
    count = 1 + (night + 1) // 3
    return [tuple(unmet_first[route::ROUTES_OFFERED][:count]) for route in range(ROUTES_OFFERED)]


class RouteOffer(Gift):
    def __init__(self, route: Route, view: View) -> None:
        self._route, goal = route, GOALS[route.goal]
        self.key, self.name = route.district, f"{route.district}: {goal.name.lower()}"
        breeds = ", ".join(f"{view.legend.breeds[key].name}" for key in route.breeds)
        reward = f" Reward: a {route.reward} keepsake." if route.reward else ""
        self.about = f"Breeds: {breeds}.{reward} {DISTRICTS[route.district].advice}"

    def give(self, state: State) -> Events:
        return ()

    def worth(self, view: View) -> float:
        return 1 + kept_of_style(view, self._route.reward)


def offer(view: View, key: str) -> Gift:
    """What one of `view.offers` stands for."""
    on_offer = {route.district: route for route in view.campaign.routes} if view.campaign else {}
    return RouteOffer(on_offer[key], view) if key in on_offer else gifts()[key]
