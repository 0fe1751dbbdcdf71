"""What each night asks of him."""

import pytest

from kats_and_dogs.kats.bots import Call, Move, Wait, go_after
from kats_and_dogs.kats.campaign.goals.goal import SitePlaced, TargetChosen
from kats_and_dogs.kats.campaign.nights import begin_night
from kats_and_dogs.kats.campaign.plan import mission
from kats_and_dogs.kats.content.ambush import BeganFaking
from kats_and_dogs.kats.content.districts import DISTRICTS
from kats_and_dogs.kats.content.progress import Route
from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.engine.area import Area, Routes
from kats_and_dogs.kats.engine.grid import distance
from kats_and_dogs.kats.game import KatsGame
from tests.support.stage import begun, kinds, pass_turn, started


@pytest.mark.parametrize("district", DISTRICTS)
@pytest.mark.parametrize("goal", ["rescue", "hoard", "hold", "ringleader", "lieutenant"])
def test_any_goal_can_be_reached_in_any_district_and_no_kat_starts_near(district, goal):
    for seed in range(4):
        game = begun(KatsGame(Setup(seed, campaign=True)))
        route = Route(district, goal, ("possum",), "daring")
        game._carry_out(begin_night(game._hunt, game.setup, route, 5), None)
        state, turn = game._state, 0
        assert min(distance(kat.at, state.hunter) for kat in state.kats.values()) >= 5
        at = state.hunter
        for site in game.view().sites:
            turn, at = turn + Routes(Area.of([at]), state.town.open).length(site.at) / 2, site.at
            assert turn + 3 < (site.turns_left or 99)


EAST = Move("east")


def rescue(*untils):
    sites = [SitePlaced("captive", (x, 0), until) for x, until in enumerate(untils, 1)]
    return started("@...####k", goal="rescue", also=sites)


@pytest.mark.parametrize(
    ("untils", "is_won"), [((9, 9, 9), True), ((9, 9, 1), True), ((9, 1, 1), False)]
)
def test_two_townsfolk_freed_earn_the_keepsake(untils, is_won):
    game = rescue(*untils)
    game.play(Wait())
    while not game.view().offers:
        game.play(EAST)
    view = game.view()
    assert (view.campaign.nights_so_far[0].is_won, "tuna" not in view.offers) == (is_won, is_won)


def test_the_hoard_wakes_everyone_and_the_gate_ends_the_night():
    game = started(
        f"@{'.' * 13}#k", goal="hoard", asleep=True, tuna=50, also=[SitePlaced("hoard", (1, 0))]
    )
    game.play(EAST)
    assert (game._state.kats[0].mood, game.view().sites[0].name) == ("awake", "The gate")
    while not game.view().offers:
        game.play(go_after(game.view()))
    assert game.view().loose


def test_holding_out_ends_at_the_bell_after_a_last_rush():
    game = started("@###k", goal="hold", also=[BeganFaking(0)])
    turns = [kinds(pass_turn(game)) for _ in range(12)]
    assert [n for n, turn in enumerate(turns, 1) if "Sprang" in turn] == [9]
    assert [n for n, turn in enumerate(turns, 1) if "NightCleared" in turn] == [12]


def ringleader(picture):
    return started(
        picture, goal="ringleader", keepsake="sack", also=[BeganFaking(0), TargetChosen(0)]
    )


def test_the_ringleader_is_one_of_the_crowd_until_it_is_called():
    game = ringleader("@==k#k")
    for _ in range(9):
        pass_turn(game)
    (kat,) = game.view().kats
    assert (kat.breed, "sign" in kat.antics) == ("moggy", True)
    game.play(Call(0))
    (kat,) = game.view().kats
    assert (kat.breed, kat.mood, kat.throws) == ("ringleader", "mortified", 2)


def test_a_lucky_throw_only_unmasks_it_and_the_next_ends_the_night():
    game = ringleader("@k#k")
    assert {"Escaped", "Unveiled"} <= set(kinds(game.play(EAST)))
    assert "NightCleared" in kinds(game.play(EAST))


def test_the_empress_hides_among_courtiers_and_then_fights():
    rows = ["." * 21] * 4
    picture = " ".join([*rows, f"@Q{'.' * 19}", *rows])
    game = started(picture, goal="empress", keepsake="sack", also=[TargetChosen(0)])
    game.play(EAST)
    state = game._state
    assert [kat.breed for kat in state.kats.values()] == ["courtier"] * 5
    (her,) = (kat for kat in state.kats.values() if kat.smart)
    assert (mission(state).quarry, game.view().campaign.task) == (
        her.id,
        "Which courtier is faking?",
    )
    state.move(her, (1, 4))
    game.play(EAST)
    assert (her.name, her.breed, her.throws_taken) == ("Her Majesty", "empress", 1)
