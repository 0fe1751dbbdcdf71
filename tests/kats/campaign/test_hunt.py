"""A whole run: its nights, its bell and its levels."""

import time
from collections import Counter
from functools import cache
from itertools import pairwise

import pytest
from msgspec.structs import replace

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.errors import UserError
from kats_and_dogs.kats.bots import BOTS, Wait
from kats_and_dogs.kats.campaign.events import (
    CLEARED,
    FAILED,
    REWARDED,
    NightBegan,
    NightCleared,
    RoutesOffered,
)
from kats_and_dogs.kats.campaign.goals.goal import GoalEnded
from kats_and_dogs.kats.campaign.plan import draw_plan
from kats_and_dogs.kats.cli import main
from kats_and_dogs.kats.content.breeds import BREEDS
from kats_and_dogs.kats.content.districts import DISTRICTS
from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.content.tells import TippedOff
from kats_and_dogs.kats.engine import events
from kats_and_dogs.kats.engine.names import kat_names
from kats_and_dogs.kats.game import KatsGame
from tests.support.rig import kats_rig
from tests.support.stage import begun, kats_turn, kinds, only, pass_turn, started


def test_one_stun_costs_at_most_two_cans():
    game = started("kkk k@k kkk", tuna=50)
    for _ in range(2):
        game.play(Wait())
        tuna = game.view().tuna
        events.BaggedSelf().apply(game._state)
        game._state.actions_left = 1
        assert "TurnLost" in kinds(game.play(Wait()))
        assert game.view().tuna == tuna - 2


def test_campaigns_differ_and_some_kats_nap():
    games = [begun(KatsGame(Setup(seed, campaign=True))) for seed in range(12)]
    assert len({game._state.town.ground for game in games}) == 12
    assert len({draw_plan(seed).breeds for seed in range(12)}) > 8
    moods = Counter(kat.mood for game in games for kat in game._state.kats.values())
    assert 0 < moods["asleep"] < moods["awake"]


@cache
def whole_run(seed):
    """A released bot's way of playing, with too much tuna to lose. The game, and all its events."""
    game = KatsGame(Setup(seed, campaign=True))
    game._hunt._level_rules = replace(game._hunt._level_rules, tuna=999)
    happened, bot = game.begin(), BOTS["reckless"](Dice(seed))
    while not game.is_over:
        assert game.turn < 1000, "it has stalled"
        happened += game.play(bot(game.view()))
    return game, happened


@pytest.mark.parametrize("seed", range(8))
def test_go_after_gets_through_seven_different_nights(seed):
    game, happened = whole_run(seed)
    goals = [began.goal for began in only(NightBegan, happened)]
    assert (game.view().won, len(goals), goals[3], goals[6]) == (True, 7, "lieutenant", "empress")
    assert all(first != second for first, second in pairwise(goals))
    assert len({entered.name for entered in only(events.TownEntered, happened)}) == 7
    assert [len(offered.routes) for offered in only(RoutesOffered, happened)] == [2] * 5 + [1]
    assert "Her Majesty" in [kat.name for kat in game.view().bag]
    assert len(only(TippedOff, happened)) == 4


@pytest.mark.parametrize("seed", range(8))
def test_a_run_shows_about_half_of_the_breeds_and_no_numbered_names(seed):
    game, happened = whole_run(seed)
    arrivals = only(events.KatArrived, happened)
    assert len({kat.breed for kat in arrivals} | set(game.view().met)) <= 12
    assert not any(letter.isdigit() for kat in arrivals for letter in kat.name)
    assert len({kat.name for kat in game.view().bag}) >= len(game.view().bag) - 1


def test_even_the_fullest_town_has_no_numbered_names():
    names = kat_names(1000, Dice(0))
    assert (len(set(names)), any(c.isdigit() for c in "".join(names))) == (1000, False)


def test_between_them_a_few_runs_have_every_goal_and_district():
    happened = [event for seed in range(8) for event in whole_run(seed)[1]]
    assert len({began.goal for began in only(NightBegan, happened)}) == 6
    towns = " ".join(entered.name for entered in only(events.TownEntered, happened))
    assert (len(DISTRICTS) > 8, all(key in towns for key in DISTRICTS)) == (True, True)


def test_the_bell_costs_the_reward_and_brings_more_kats():
    game = started("@=====.....k", asleep=True, smart=False)
    turns = [kinds(pass_turn(game)) for _ in range(20)]
    assert ["BellRang" in turn for turn in turns] == [False] * 19 + [True]
    assert (game.view().campaign.reward, game.view().loose) == (0, 3)


def test_each_level_adds_a_twist():
    def facts(level):
        view = begun(KatsGame(Setup(campaign=True, level=level))).view()
        return view.rules, view.loose, view.campaign.turns_to_bell, view.campaign.reward

    assert len(set(map(facts, range(1, 6)))) == 5


def test_flags_reach_any_hunter_and_level(talk):
    assert "Gadgets: laser 1, wool 1" in talk(main, "campaign --hunter Tinker --level 5")
    command = Setup(3, campaign=True, hunter="tinker", level=5).command
    assert command == "kats campaign --seed 3 --hunter tinker --level 5"
    with pytest.raises(UserError, match="for the campaign"):
        Setup(level=2).checked()


def test_the_daily_run_is_settled_by_the_utc_date(monkeypatch):
    monkeypatch.setattr(
        time, "gmtime", lambda *_: time.struct_time((2027, 1, 2, 23, 0, 0, 5, 2, 0))
    )
    setup = kats_rig().press("m", "y").screen.session.game.setup
    assert (setup.command, setup.mode) == (
        "kats campaign --seed 20270102 --hunter tinker",
        "daily campaign",
    )


def test_a_run_is_planned_from_the_common_breeds_only():
    planned = {BREEDS[key] for seed in range(12) for key in draw_plan(seed).breeds}
    assert {breed.glyph for breed in planned} == set("bOdzupyce")


def test_the_bell_wakes_the_whole_district_and_counts_down_again():
    game = started(f"@{'#' * 30}k", asleep=True)
    assert game.view().campaign.turns_to_bell == 20
    game._state.turn = 20
    assert game.view().campaign.turns_to_bell == 1
    kats_turn(game)
    assert (game._state.kats[0].mood, game.view().campaign.turns_to_bell) == ("startled", 20)


@pytest.mark.parametrize(("night", "tip_offs"), [(2, [0, 0]), (3, [1, 0])])
def test_the_tell_changes_on_the_first_turn_of_the_third_night(night, tip_offs):
    game = started("@#k", asleep=True)
    NightBegan(night, 1).apply(game._state)
    assert [len(only(TippedOff, pass_turn(game))) for _ in range(2)] == tip_offs


@pytest.mark.parametrize(
    ("is_won", "cans", "cue"), [(True, 1, REWARDED), (True, 0, CLEARED), (False, 0, FAILED)]
)
def test_he_is_told_how_the_night_went_and_paid_what_he_earned(is_won, cans, cue):
    game, told = started("@#k", tuna=3), []
    game._carry_out([GoalEnded(is_won), NightCleared(cans, ("tuna",))], told.append)
    assert (told[-1].cue, game.view().tuna) == (cue, 3 + cans)
