"""From one night to the next.

Each night is drawn from the seed alone, so everyone who plays a seed gets the same seven towns.
"""

from collections.abc import Iterator
from typing import NamedTuple

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.errors import Refused
from kats_and_dogs.kats.campaign.events import (
    CansGained,
    MoodChanged,
    NightBegan,
    NightCleared,
    Took,
)
from kats_and_dogs.kats.campaign.rules import CAMPAIGN, TUNA_GIFT
from kats_and_dogs.kats.content.breeds import BOSS, BREEDS
from kats_and_dogs.kats.content.districts import DISTRICTS, LAST_DISTRICT, District
from kats_and_dogs.kats.content.gadgets import GADGETS
from kats_and_dogs.kats.engine import events, names
from kats_and_dogs.kats.engine.actions import Action, Choose
from kats_and_dogs.kats.engine.hunter import shine_torch
from kats_and_dogs.kats.engine.opening import roomy_town
from kats_and_dogs.kats.engine.rules import RULES
from kats_and_dogs.kats.engine.setup import Setup
from kats_and_dogs.kats.engine.state import State
from kats_and_dogs.kats.engine.town_plan import draw_town

Events = Iterator[events.Event]
PLAN_STREAM = 2**32  # and one more for each night; far from the streams of the actions
BOSS_NAME = "Her Majesty"


class Plan(NamedTuple):
    town: str
    districts: list[District]
    breeds: list[str]  # in the order they turn up
    gadget: str  # the one he starts with
    offers: list[tuple[str, ...]]  # after each night


def plan_for(seed: int) -> Plan:
    dice, nights = Dice(seed, PLAN_STREAM), len(CAMPAIGN.nights)
    districts = [*(dice.shuffled(DISTRICTS) * nights)[: nights - 1], LAST_DISTRICT]
    breeds = dice.shuffled([name for name in BREEDS if name not in ("moggy", BOSS)])
    offers = [tuple(dice.sample([*GADGETS, TUNA_GIFT], CAMPAIGN.offers)) for _ in range(nights)]
    return Plan(names.town_name(dice), districts, breeds, dice.pick(list(GADGETS)), offers)


def begin_campaign(state: State, setup: Setup) -> Events:
    gadget = plan_for(setup.seed).gadget
    yield Took(gadget, GADGETS[gadget].charges)
    yield from _begin_night(state, setup, 1, RULES.tuna)


def end_night(state: State, setup: Setup) -> Events:
    if state.night >= len(CAMPAIGN.nights):
        yield events.Ended(won=True)
    else:
        cans = max(0, min(state.reward, CAMPAIGN.full_larder - state.tuna))
        yield NightCleared(cans, plan_for(setup.seed).offers[state.night - 1])


def choose(state: State, setup: Setup, action: Action) -> Events:
    if not isinstance(action, Choose) or action.gift not in state.offers:
        raise Refused(f"It is between nights: choose one of {', '.join(state.offers)}.")
    if action.gift == TUNA_GIFT:
        yield CansGained(CAMPAIGN.gift_cans)
    else:
        yield Took(action.gift, GADGETS[action.gift].charges)
    yield from _begin_night(state, setup, min(state.night + 1, len(CAMPAIGN.nights)), state.tuna)


def _begin_night(state: State, setup: Setup, night: int, tuna: int) -> Events:
    plan, dice = plan_for(setup.seed), Dice(setup.seed, PLAN_STREAM + night)
    district, roster = plan.districts[night - 1], _roster(plan, night, dice)
    ground, hunter, squares = roomy_town(
        lambda: draw_town(setup.width, setup.height, dice, district.draw), len(roster), dice
    )
    yield events.TownEntered(f"{plan.town} {district.name}", ground, hunter, False, tuna)
    yield NightBegan(night, CAMPAIGN.reward)
    kats = zip(roster, names.kat_names(len(roster), dice), squares, strict=True)
    for number, ((breed, smart), name, at) in enumerate(kats, len(state.bag)):
        name = _unused(name, state)
        yield events.KatArrived(number, BOSS_NAME if breed == BOSS else name, smart, at, breed)
        if breed == BOSS or dice.chance(district.nap_percent):
            yield MoodChanged(number, "asleep")
    yield from shine_torch(state, hunter)
    yield events.TurnBegan(RULES.actions)


def _unused(name: str, state: State) -> str:
    """A second Waffles must not pass for the one in the bag."""
    namesakes = sum(kat.name.partition(" ")[0] == name for kat in state.bag)
    return f"{name} {namesakes + 1}" if namesakes else name


def _roster(plan: Plan, night: int, dice: Dice) -> list[tuple[str, bool]]:
    """Two of tonight's new breed; the rest are Moggies and breeds from earlier nights."""
    stupid, smart = CAMPAIGN.nights[night - 1]
    breeds, earlier = plan.breeds[night - 1 : night] * 2, plan.breeds[: night - 1]
    while len(breeds) < stupid + smart:
        breeds.append(dice.pick(earlier) if earlier and dice.chance(60) else "moggy")
    brains = dice.shuffled([False] * stupid + [True] * smart)
    boss = [(BOSS, True)] if night == len(CAMPAIGN.nights) else []
    return dice.shuffled([*zip(breeds, brains, strict=True), *boss])
