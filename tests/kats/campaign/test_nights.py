"""Who is in a district as its night begins, and where."""

import pytest

from kats_and_dogs.kats.campaign.nights import begin_night
from kats_and_dogs.kats.campaign.plan import mission
from kats_and_dogs.kats.content.finds import FINDS
from kats_and_dogs.kats.content.progress import Route
from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.engine.grid import distance
from kats_and_dogs.kats.game import KatsGame
from tests.support.stage import begun


def opened(goal, night=2, breeds=(), seed=0, level=1):
    """The state, and the Kats other than those that guard the find."""
    game = begun(KatsGame(Setup(seed, campaign=True, level=level)))
    state = game._state
    state.run.night = night - 1
    route = Route("Park", goal, breeds, "")
    game._carry_out(game._with_reactions(begin_night(game._hunt, game.setup, route, 5)), None)
    guards = sum(FINDS[kind].guards for kind in state.finds.values())
    return state, list(state.kats.values())[: len(state.kats) - guards]


@pytest.mark.parametrize(
    ("goal", "night", "level", "stupid", "smart", "finds"),
    [
        ("rescue", 1, 1, 3, 2, 1),
        ("hold", 2, 1, 4, 4, 0),
        ("hold", 2, 4, 4, 5, 0),
        ("ringleader", 3, 1, 4, 7, 1),
        ("lieutenant", 4, 1, 4, 11, 1),
    ],
)
def test_how_many_kats_and_finds_there_are(goal, night, level, stupid, smart, finds):
    state, kats = opened(goal, night, level=level)
    assert sorted(kat.smart for kat in kats) == [False] * stupid + [True] * smart
    assert len(state.finds) == finds


def test_he_starts_at_the_west_edge_unless_he_is_to_hold_out():
    assert opened("rescue")[0].hunter[0] <= 1 < opened("hold")[0].hunter[0]


def test_four_guards_sleep_round_the_hoard():
    state, kats = opened("hoard")
    (hoard,) = mission(state).sites
    assert all(kat.mood == "asleep" and 1 <= distance(kat.at, hoard) <= 2 for kat in kats[:4])
    assert "awake" in [kat.mood for kat in kats[4:]]


def test_possums_that_guard_the_hoard_doze_as_ever():
    _, kats = opened("hoard", breeds=("possum",))
    assert {kat.mood for kat in kats if kat.breed == "possum"} == {"dozing"}


def test_some_of_the_crowd_are_of_the_routes_breed_and_some_are_moggies():
    breeds = [kat.breed for kat in opened("hold", 6, ("chonk",))[1]]
    assert min(breeds.count("chonk"), breeds.count("moggy")) > 4


@pytest.mark.parametrize("seed", range(4))
def test_the_ringleader_is_awake_and_faking_and_the_smart_kat_nearest_the_rumour(seed):
    state, kats = opened("ringleader", seed=seed)
    (rumour,), leader = mission(state).sites, state.kats[mission(state).quarry]
    assert (leader.smart, leader.mood, leader.feints_until > state.turn) == (True, "awake", True)
    assert distance(leader.at, rumour) == min(distance(kat.at, rumour) for kat in kats if kat.smart)


def test_the_lieutenant_is_the_one_in_the_plan_and_starts_at_the_rumour():
    for seed in range(3):
        state, _ = opened("lieutenant", 4, seed=seed)
        (rumour,), officer = mission(state).sites, state.kats[mission(state).quarry]
        assert (officer.breed, officer.at) == (state.run.plan.lieutenant, rumour)
