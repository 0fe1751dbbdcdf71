"""The choices between nights."""

import pytest

from kats_and_dogs.core.errors import Refused
from kats_and_dogs.kats.bots import Choose, Move, Wait
from kats_and_dogs.kats.campaign import dawn, story
from kats_and_dogs.kats.campaign.events import NightCleared
from kats_and_dogs.kats.campaign.plan import Night
from kats_and_dogs.kats.content.keepsakes import KEEPSAKES
from kats_and_dogs.kats.content.keepsakes.keepsake import KeepsakeTaken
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


def test_keepsakes_on_offer_are_new_to_him_of_the_promised_style_and_unseen_ones_first():
    state = started("@k", keepsake="slippers")._state
    state.run.nights[-1].style, state.run.passed_over = "stealth", ["cloak", "pillowcase"]
    assert {frozenset(dawn.keepsakes(seed, state)) for seed in range(9)} == {
        frozenset(["sand", "music"])
    }


def test_a_keepsake_that_he_can_afford_is_sometimes_offered():
    state = started("@k", tuna=2)._state
    assert any(KEEPSAKES[dawn.keepsakes(seed, state)[0]].price for seed in range(20))


def test_a_keepsake_that_was_on_offer_counts_as_seen():
    game = started("@k", asleep=True)
    game.play(EAST)
    assert not set(game.view().offers) & set(dawn.keepsakes(0, game._state))


def test_he_is_offered_supplies_once_he_has_every_keepsake():
    game = started("@k", asleep=True, also=list(map(KeepsakeTaken, KEEPSAKES)))
    game.play(EAST)
    assert game.view().offers[2:] == ("tuna",)


def test_a_keepsake_is_followed_by_supplies_and_a_third_gadget_by_the_routes():
    game = started("@k", asleep=True, also=[GadgetTaken("pole", 1)])
    game.play(EAST)
    game.play(Choose(game.view().offers[0]))
    assert game.view().offers[2:] == ("tuna",)
    game._state.offers = ("laser",)
    game.play(Choose("laser"))
    assert game.view().campaign.routes


def test_one_route_and_only_one_goes_on_with_the_style_that_he_has_begun():
    state = started("@k", keepsake="cloak")._state
    for seed in range(9):
        assert [route.reward for route in dawn.routes(seed, state)].count("stealth") == 1


def test_the_first_night_is_never_a_pitched_fight_but_the_second_may_be():
    state, goals = started("@k")._state, []
    for state.run.night in (0, 1):
        goals.append({route.goal for seed in range(9) for route in dawn.routes(seed, state)})
    assert goals == [{"rescue", "hoard"}, {"rescue", "hoard", "hold", "ringleader"}]


def test_routes_have_more_breeds_as_the_nights_go_by():
    state = started("@k")._state
    counts = []
    for state.run.night in range(7):
        counts.append(len(dawn.routes(0, state)[0].breeds))
    assert counts == [1, 2, 2, 2, 3, 3, 3]


def test_the_fourth_night_is_the_lieutenants_and_the_seventh_has_one_route_to_the_empress():
    state, goals = started("@k")._state, []
    for state.run.night in (3, 6):
        goals.append([route.goal for route in dawn.routes(0, state)])
    assert goals == [["lieutenant"] * 2, ["empress"]]


def test_breeds_that_he_has_not_met_come_first():
    state = started("@k")._state
    first, *others = state.run.plan.breeds[:4]
    state.met += others
    assert all(dawn.routes(seed, state)[0].breeds[0] == first for seed in range(5))
