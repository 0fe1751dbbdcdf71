"""The choices between nights: a keepsake if he earned one, then supplies, then a route."""

from typing import get_args

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.kats.campaign.goals import EVERYDAY_GOALS, GOALS
from kats_and_dogs.kats.campaign.goals.errands import HoldOut
from kats_and_dogs.kats.campaign.goals.manhunts import BagTheEmpress, BagTheLieutenant
from kats_and_dogs.kats.campaign.plan import DAWN_STREAM, run_of
from kats_and_dogs.kats.campaign.rules import LIEUTENANTS_NIGHT, NIGHTS
from kats_and_dogs.kats.content.catalogue import gifts
from kats_and_dogs.kats.content.districts import DISTRICTS, PALACE, district_of
from kats_and_dogs.kats.content.gadgets import GADGETS
from kats_and_dogs.kats.content.gifts import Gift, Tuna
from kats_and_dogs.kats.content.keepsakes import KEEPSAKES
from kats_and_dogs.kats.content.keepsakes.keepsake import Style, kept_of_style
from kats_and_dogs.kats.content.kit import LeaveBehind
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
    return tuple(new[:KEEPSAKES_OFFERED])


def supplies(seed: int, state: State) -> tuple[str, ...]:
    return (*_dice(seed, state, 1).sample(GADGETS, GADGETS_OFFERED), Tuna.key)


def gadgets_to_drop(state: State) -> tuple[str, ...]:
    return tuple(LeaveBehind(GADGETS[key]).key for key in state.full_charges if key in GADGETS)


def routes(seed: int, state: State) -> tuple[Route, ...]:
    """To districts that he has not been to, with goals other than last night's."""
    run, dice = run_of(state), _dice(seed, state, 2)
    night = run.night + 1
    if night >= len(NIGHTS):
        return (Route(PALACE.key, BagTheEmpress.key, _breeds(state, night, dice), ""),)
    been = [PALACE, *(district_of(past.place) for past in run.nights)]
    districts = [key for key in dice.shuffled(list(DISTRICTS)) if DISTRICTS[key] not in been]
    done = [past.goal for past in run.nights]
    fresh = [goal.key for goal in dice.shuffled(EVERYDAY_GOALS) if [goal.key] != done[-1:]]
    goals = sorted(fresh, key=done.count)
    if night == 1:  # he has nothing to hold out with yet
        goals.remove(HoldOut.key)
    if night == LIEUTENANTS_NIGHT:
        goals = [BagTheLieutenant.key] * ROUTES_OFFERED
    styles = _styles(state, dice)
    return tuple(
        Route(district, goal, _breeds(state, night, dice), style)
        for district, goal, style in zip(districts[:ROUTES_OFFERED], goals, styles, strict=False)
    )


def _styles(state: State, dice: Dice) -> list[Style]:
    """One route goes on with a style that he has begun, so that a build can come together."""
    held = [KEEPSAKES[key].style for key in state.keepsakes if key in KEEPSAKES]
    begun = max(dice.shuffled(STYLES), key=held.count)
    return dice.shuffled([begun, dice.pick([style for style in STYLES if style != begun])])


def _breeds(state: State, night: int, dice: Dice) -> tuple[str, ...]:
    """One on the first night, then two, then three. Those that he has not met come first."""
    allowed = dice.shuffled(run_of(state).plan.breeds[: night + 1])
    newest, *others = sorted(allowed, key=lambda breed: breed in state.met)
    return (newest, *dice.shuffled(others)[: (night + 1) // 3])


class RouteOffer(Gift):
    def __init__(self, route: Route, view: View) -> None:
        self._route, goal = route, GOALS[route.goal]
        self.key, self.name = route.district, f"{route.district}: {goal.name.lower()}"
        breeds = ", ".join(f"{view.legend.breeds[key].name}" for key in route.breeds)
        reward = f" Reward: a {route.reward} keepsake." if route.reward else ""
        self.about = f"Breeds: {breeds}.{reward} {DISTRICTS[route.district].advice}"

    def give(self) -> Events:
        return ()

    def worth(self, view: View) -> float:
        return 1 + kept_of_style(view, self._route.reward)


def offer(view: View, key: str) -> Gift:
    """What one of `view.offers` stands for."""
    on_offer = {route.district: route for route in view.campaign.routes} if view.campaign else {}
    return RouteOffer(on_offer[key], view) if key in on_offer else gifts()[key]
