"""The choices between nights."""

import pytest

from kats_and_dogs.core.errors import Refused
from kats_and_dogs.kats.bots import Choose, Move, Wait
from kats_and_dogs.kats.campaign import dawn, story
from kats_and_dogs.kats.campaign.events import NightCleared
from kats_and_dogs.kats.campaign.plan import Night
from kats_and_dogs.kats.content.keepsakes import KEEPSAKES
from kats_and_dogs.kats.content.kit import GadgetTaken
from kats_and_dogs.kats.engine import events
from tests.support.stage import only, started


def test_the_gift_of_tuna():
    game = started("@k", asleep=True)
    game.play(Move("east"))
    game._state.offers = ("tuna",)
    game.play(Choose("tuna"))
    assert game.view().tuna == 6


EAST = Move("east")


@pytest.mark.parametrize(("tuna", "cans"), [(3, 1), (5, 0), (8, 0)])
def test_the_reward_only_tops_him_up(tuna, cans):
    assert only(NightCleared, started("@k", asleep=True, tuna=tuna).play(EAST))[0].cans == cans


def test_a_fourth_gadget_means_leaving_one_behind():
    game = started("@k", asleep=True, also=[GadgetTaken("pole", 1), GadgetTaken("wool", 1)])
    game.play(EAST)
    with pytest.raises(Refused, match="between nights"):
        game.play(Wait())
    game._state.offers = ("laser",)
    game.play(Choose("laser"))
    assert game.view().offers == ("drop net", "drop pole", "drop wool", "drop laser")
    game.play(Choose("drop pole"))
    game.play(Choose(game.view().offers[0]))
    assert list(game.view().charges) == ["net", "wool", "laser"]


def test_a_route_is_what_it_said_it_would_be_however_he_played():
    towns = []
    for waits in (0, 1):
        game = started("@k", asleep=True)
        for action in [*[Wait()] * waits, EAST]:
            game.play(action)
        while not (routes := game.view().campaign.routes):
            game.play(Choose(game.view().offers[0]))
        arrivals = only(events.KatArrived, game.play(Choose(routes[1].district)))
        assert game.view().town.endswith(routes[1].district)
        assert game.view().campaign.goal == routes[1].goal
        assert {kat.breed for kat in arrivals} - {"moggy"} == set(routes[1].breeds)
        towns.append((game._state.town.ground, arrivals))
    assert towns[0] == towns[1]


def test_the_empress_taunts_him_with_what_he_did_and_does_not_repeat_herself():
    nights = [Night("", "hoard", "") for _ in range(6)]
    for past in nights:
        past.deeds.update({"stolen": 4, "bagged": 2, "bells": 1})
    said = [story.taunt(nights[:last], 0) for last in range(1, 7)]
    assert (said[0].startswith("4 cans!"), len(set(said))) == (True, 6)


@pytest.mark.parametrize("seed", range(10))
def test_two_routes_never_share_a_breed(seed):
    state = started("@k", seed=seed)._state
    for state.run.night in range(1, 6):
        first, second = dawn.routes(seed, state)
        assert first.breeds
        assert second.breeds
        assert not set(first.breeds) & set(second.breeds)


@pytest.mark.parametrize("seed", range(20))
def test_one_keepsake_on_offer_is_free_and_none_would_take_his_last_can(seed):
    prices = [KEEPSAKES[key].price for key in dawn.keepsakes(seed, started("@k", tuna=2)._state)]
    assert sorted(prices) in ([0, 0], [0, 1])


def test_no_gadget_is_offered_beyond_three_charges():
    state = started("@k", also=[GadgetTaken("net", 1)])._state
    assert not any("net" in dawn.supplies(seed, state) for seed in range(40))
