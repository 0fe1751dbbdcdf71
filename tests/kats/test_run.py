"""A whole run: goals, dawns, routes, the story and the levels."""

import time
from functools import cache
from itertools import pairwise

import pytest
from msgspec.structs import replace

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.errors import Refused, UserError
from kats_and_dogs.kats.bots import BOTS, Call, Choose, Move, Wait, go_after
from kats_and_dogs.kats.campaign import story
from kats_and_dogs.kats.campaign.events import NightBegan, NightCleared, RoutesOffered
from kats_and_dogs.kats.campaign.goals.goal import SitePlaced, TargetChosen
from kats_and_dogs.kats.campaign.plan import Night, mission
from kats_and_dogs.kats.cli import main
from kats_and_dogs.kats.content.ambush import BeganFaking
from kats_and_dogs.kats.content.districts import DISTRICTS
from kats_and_dogs.kats.content.kit import GadgetTaken
from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.content.tells import TippedOff
from kats_and_dogs.kats.engine import events
from kats_and_dogs.kats.engine.names import kat_names
from kats_and_dogs.kats.game import KatsGame
from tests.support.rig import kats_rig
from tests.support.stage import begun, kinds, night, only, pass_turn, started

EAST = Move("east")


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
    assert game.view().bag[-1].name == "Her Majesty"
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


def test_the_bell_costs_the_reward_and_brings_more_kats():
    game = started("@=====.....k", asleep=True, smart=False)
    turns = [kinds(pass_turn(game)) for _ in range(20)]
    assert ["BellRang" in turn for turn in turns] == [False] * 19 + [True]
    assert (game.view().campaign.reward, game.view().loose) == (0, 3)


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


def test_a_loss_says_what_got_him():
    rig = kats_rig(night("@p", tuna=1)).press("space", "space")
    assert "Kat0 the Smart Pouncer took your last can, while you had no" in rig.text


def test_each_level_adds_a_twist():
    def facts(level):
        view = begun(KatsGame(Setup(campaign=True, level=level))).view()
        return view.rules, view.loose, view.campaign.turns_to_bell, view.campaign.reward

    assert len(set(map(facts, range(1, 6)))) == 5


def test_flags_reach_any_hunter_and_level(talk):
    assert "Gadgets: laser 1, wool 2" in talk(main, "campaign --hunter Tinker --level 5")
    command = Setup(3, campaign=True, hunter="tinker", level=5).command
    assert command == "kats campaign --seed 3 --hunter tinker --level 5"
    with pytest.raises(UserError, match="for the campaign"):
        Setup(level=2).checked()


def test_the_daily_run_is_settled_by_the_utc_date(monkeypatch):
    monkeypatch.setattr(
        time, "gmtime", lambda *_: time.struct_time((2027, 1, 2, 23, 0, 0, 5, 2, 0))
    )
    setup = kats_rig().press("y").screen.session.game.setup
    assert (setup.command, setup.mode) == (
        "kats campaign --seed 20270102 --hunter tinker",
        "daily campaign",
    )
