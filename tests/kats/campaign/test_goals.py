"""What each night asks of him."""

import pytest

from kats_and_dogs.kats.bots import Call, Move, Wait, go_after
from kats_and_dogs.kats.campaign.goals.goal import GoalEnded, SitePlaced, StageBegan, TargetChosen
from kats_and_dogs.kats.campaign.nights import begin_night
from kats_and_dogs.kats.campaign.plan import mission
from kats_and_dogs.kats.content.ambush import BeganFaking, Exposed, Sprang
from kats_and_dogs.kats.content.districts import DISTRICTS
from kats_and_dogs.kats.content.moods import MoodChanged
from kats_and_dogs.kats.content.progress import Route
from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.content.tricks import HalfBagged
from kats_and_dogs.kats.engine import events
from kats_and_dogs.kats.engine.area import Area, Routes
from kats_and_dogs.kats.engine.grid import distance
from kats_and_dogs.kats.game import KatsGame
from tests.support.stage import begun, kats_turn, kinds, only, pass_turn, started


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
    assert (game._state.kats[0].mood, game.view().sites[0].name) == ("startled", "The gate")
    while not game.view().offers:
        game.play(go_after(game.view()))
    assert game.view().loose


def ringleader(picture):
    return started(
        picture, goal="ringleader", keepsake="sack", also=[BeganFaking(0), TargetChosen(0)]
    )


def test_a_lucky_throw_only_unmasks_it_and_the_next_ends_the_night():
    game = ringleader("@k#k")
    assert {"Escaped", "Unveiled"} <= set(kinds(game.play(EAST)))
    assert "NightCleared" in kinds(game.play(EAST))


def test_the_empress_hides_among_courtiers_and_then_fights():
    rows = ["." * 21] * 4
    picture = " ".join([*rows, f"@Q{'.' * 19}", *rows])
    game = started(picture, goal="empress", keepsake="sack", asleep=True, also=[TargetChosen(0)])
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


def test_holding_out_takes_ten_turns_by_the_van_and_ends_in_a_rush():
    game = started("@.##k", goal="hold", also=[BeganFaking(0), SitePlaced("van", (1, 0))])
    turns = [kinds(pass_turn(game)) for _ in range(10)]
    assert [n for n, turn in enumerate(turns, 1) if "Sprang" in turn] == [7]
    assert [n for n, turn in enumerate(turns, 1) if "NightCleared" in turn] == [10]


def test_a_turn_away_from_the_van_does_not_count_but_the_kats_keep_coming():
    game = started(
        "@.......=" + "." * 9 + "#k", goal="hold", tuna=99, also=[SitePlaced("van", (3, 0))]
    )
    happened = kats_turn(game)
    assert (game.view().campaign.task, "TurnWasted" in kinds(happened)) == (
        "Hold out for 10 turns",
        True,
    )
    assert "KatArrived" in kinds(happened)


def test_help_waits_at_the_gate():
    game = begun(KatsGame(Setup(campaign=True)))
    game._carry_out(begin_night(game._hunt, game.setup, Route("Park", "hoard", (), ""), 5), None)
    (hoard,) = game.view().sites
    game._state.hunter = hoard.at
    help_ = only(events.KatArrived, seized(game))
    assert help_
    assert all(distance(kat.at, game.view().sites[0].at) <= 3 for kat in help_)


def seized(game):
    return game._carry_out(
        game._hunt._goal.react(game._hunt, events.Moved(game.view().hunter)), None
    )


def test_the_ringleader_is_the_one_that_gets_the_sign_and_never_gives_it():
    game = started(
        "@==k= ===== ===k=", goal="ringleader", also=[*map(BeganFaking, (0, 1)), TargetChosen(0)]
    )
    for _ in range(9):
        pass_turn(game)
    leader, follower = game.view().kats
    assert (leader.breed, "sign" in leader.antics, "sign" in follower.antics) == (
        "moggy",
        False,
        True,
    )
    game.play(Call(0))
    leader = game.view().kats[0]
    assert (leader.breed, leader.mood, leader.throws) == ("ringleader", "mortified", 2)


def test_the_ringleader_does_not_give_itself_away_by_an_ambush():
    game = ringleader("@=k")
    assert "Sprang" not in kinds([event for _ in range(6) for event in pass_turn(game)])


def test_a_captive_lasts_to_the_end_of_its_last_turn_and_the_most_pressing_comes_first():
    game, left = rescue(3, 2, 9), []
    for _ in range(3):
        left.append([site.turns_left for site in game.view().sites])
        kats_turn(game)
    assert left == [[2, 3, 9], [1, 2, 8], [1, 7]]
    assert game.view().campaign.task == "Freed 0 of 3, 6 turns for the next"


@pytest.mark.parametrize(("keepsake", "woken"), [(None, [0]), ("slippers", [])])
def test_a_cheer_wakes_kats_within_five_unless_he_is_in_slippers(keepsake, woken):
    sites = [SitePlaced("captive", (x, 0), 9) for x in (1, 2)]
    game = started("@..###kk", goal="rescue", asleep=True, keepsake=keepsake, also=sites)
    assert [change.kat for change in only(MoodChanged, game.play(EAST))] == woken


def test_a_wave_of_three_comes_on_every_third_turn_of_holding_out():
    rows = " ".join(["@.####.....k", *["######......"] * 3])
    game = started(rows, goal="hold", also=[SitePlaced("van", (1, 0))])
    waves = [len(only(events.KatArrived, kats_turn(game))) for _ in range(5)]
    assert (waves, game.view().campaign.turns_to_bell) == ([3, 0, 0, 3, 0], 0)


@pytest.mark.parametrize(("gap", "left"), [(2, 9), (3, 10)])
def test_a_turn_counts_within_two_squares_of_the_van(gap, left):
    game = started("@...#k", goal="hold", also=[SitePlaced("van", (gap, 0))])
    kats_turn(game)
    assert game.view().campaign.task == f"Hold out for {left} turns"


def manhunt(picture, goal, *also, **options):
    return started(
        picture, goal=goal, also=[TargetChosen(0), SitePlaced("rumour", (0, 0)), *also], **options
    )


@pytest.mark.parametrize(
    ("picture", "goal", "rumours"),
    [("@..V", "lieutenant", 0), ("@...V", "lieutenant", 1), ("@..k", "ringleader", 1)],
)
def test_the_rumour_is_shown_until_he_sees_the_quarry_for_what_it_is(picture, goal, rumours):
    assert len(manhunt(picture, goal).view().sites) == rumours


def test_every_third_turn_the_rumour_moves_to_within_two_of_the_quarry():
    game, is_near = manhunt("@#.......V", "lieutenant", asleep=True), []
    for _ in range(3):
        kats_turn(game)
        (rumour,) = game.view().sites
        is_near.append(distance(rumour.at, (9, 0)) <= 2)
    assert is_near == [False, False, True]


@pytest.mark.parametrize(
    ("trouble", "throws"), [(Sprang(0), 2), (Exposed(0), 2), (events.Bagged(0), 1)], ids=repr
)
def test_any_trouble_unmasks_the_ringleader_whose_whistle_wakes_the_street_and_brings_two(
    trouble, throws
):
    game = manhunt("@k........k", "ringleader", MoodChanged(1, "asleep"))
    happened = game._carry_out(game._with_reactions([trouble]), None)
    assert (game.view().kats[0].throws, game._state.kats[1].mood) == (throws, "startled")
    assert len(only(events.KatArrived, happened)) == 2
    assert game.view().campaign.task == "Bag the ringleader"


@pytest.mark.parametrize(("gap", "signs"), [(2, {"", "sign"}), (3, {""})])
def test_the_sign_is_often_given_within_two_squares_of_the_ringleader(gap, signs):
    game = manhunt(f"@k{'.' * (gap - 1)}k", "ringleader", BeganFaking(0))
    assert {game._hunt.special_antic(game._state.kats[1]) for _ in range(20)} == signs


def test_nobody_gives_the_sign_to_an_unmasked_ringleader():
    game = manhunt("@Rk", "ringleader")
    assert {game._hunt.special_antic(game._state.kats[1]) for _ in range(20)} == {""}


@pytest.mark.parametrize(("stage", "guards"), [(0, 0), (1, 1), (2, 0)])
def test_a_guard_comes_every_fourth_turn_while_the_empress_hides(stage, guards):
    game = manhunt("@#.........Q", "empress", *[StageBegan()] * stage, asleep=True)
    assert [len(only(events.KatArrived, kats_turn(game))) for _ in range(4)] == [0, 0, 0, guards]


def test_the_unmasked_empress_calls_two_guards_and_does_not_hide_again():
    game = manhunt("@j.........", "empress", BeganFaking(0), StageBegan())
    assert len(only(events.KatArrived, game.play(Call(0)))) == 2
    assert game.view().campaign.task == "Bag the Empress"
    assert "KatLeft" not in kinds(game._carry_out(game._with_reactions([HalfBagged(0)]), None))


def test_a_lost_rescue_pays_no_tuna():
    game = started("@#k", goal="rescue", tuna=2, also=[SitePlaced("captive", (0, 0), 1)])
    kats_turn(game)
    assert (game.view().phase, game.view().tuna) == ("choosing", 2)


def test_the_task_changes_once_the_hoard_is_seized():
    games = [started("@#k", goal="hoard", also=also) for also in ([], [StageBegan()])]
    assert [game.view().campaign.task for game in games] == ["Seize the hoard", "Run for the gate"]


def test_the_gate_the_last_turn_by_the_van_and_the_quarry_each_win_the_night():
    heist = started("@.#k", goal="hoard", also=[SitePlaced("gate", (1, 0)), StageBegan()])
    assert GoalEnded(is_won=True) in heist.play(EAST)
    van = started("@.##k", goal="hold", also=[SitePlaced("van", (1, 0))])
    van._state.turn = 10
    assert GoalEnded(is_won=True) in kats_turn(van)
    hunt = manhunt("@V#k", "lieutenant", HalfBagged(0), HalfBagged(0), asleep=True)
    assert GoalEnded(is_won=True) in hunt.play(EAST)


def test_the_last_rush_springs_no_stupid_kat():
    game = started("@.##k", goal="hold", smart=False, also=[SitePlaced("van", (1, 0))])
    game._state.turn = 7
    happened = kinds(kats_turn(game))
    assert ("StageBegan" in happened, "Sprang" in happened) == (True, False)
