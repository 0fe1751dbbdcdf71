import pytest

from kats_and_dogs.core.errors import Refused
from kats_and_dogs.kats.content.gadgets import GADGETS
from kats_and_dogs.kats.content.kit import Use
from kats_and_dogs.kats.content.moods import MoodChanged
from kats_and_dogs.kats.content.noise import HeadingChanged
from kats_and_dogs.kats.content.senses import BEAT
from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.content.tricks import CansGained, KatLeapt
from kats_and_dogs.kats.engine import events
from kats_and_dogs.kats.engine.actions import Move, Wait
from kats_and_dogs.kats.engine.grid import distance
from kats_and_dogs.kats.game import KatsGame
from kats_and_dogs.kats.ui.text.describe import odds
from tests.support.odds import assert_chance
from tests.support.rig import kats_rig
from tests.support.stage import first_turns, kinds, night, only, pass_turn, started


@pytest.mark.parametrize(
    ("picture", "seen"), [("@.......k", True), ("@...#...k", False), ("@.........k", False)]
)
def test_darkness_does_not_hide_him_but_walls_and_distance_do(picture, seen):
    turns = [only(HeadingChanged, turn) for _, turn in first_turns(picture)]
    assert all(alerts[:1] == [HeadingChanged(0, (0, 0))] for alerts in turns) == seen


def test_in_a_huge_town_a_kat_prowls_near_where_it_is():
    game = KatsGame(Setup(1, "normal", 120, 120, 0, 40))
    homes = {kat.id: kat.at for kat in only(events.KatArrived, game.begin())}
    alerts = [alert for alert in only(HeadingChanged, pass_turn(game)) if alert.quarry]
    assert len(alerts) > 10
    assert max(distance(homes[alert.kat], alert.quarry) for alert in alerts) <= BEAT + 2


def test_a_kat_goes_to_where_it_last_saw_him():
    game = started("@.......k .######## .########", seed=1)
    pass_turn(game)
    game.play(Move("south"))
    game.play(Move("south"))
    assert (game._state.kats[0].heading_for, game._state.kats[0].at) == ((0, 0), (4, 0))


@pytest.mark.parametrize("smart", [True, False])
def test_gravel_wakes_and_draws_kats_within_earshot(smart):
    happened = started("@:#....kk", asleep=True, smart=smart).play(Move("east"))
    assert happened[-2:] == [MoodChanged(0, "awake"), HeadingChanged(0, (1, 0))]


@pytest.mark.parametrize(("picture", "percent"), [("@k", 60), ("@.k", 25)])
def test_a_sleeper_may_wake_when_he_lingers_close(picture, percent):
    turns = [pass_turn(started(picture, asleep=True, seed=seed)) for seed in range(4500)]
    assert_chance(["MoodChanged" in kinds(turn) for turn in turns], percent)
    assert not any(only((events.Stared, events.Purred), turn) for turn in turns)


@pytest.mark.parametrize(
    ("picture", "asleep", "percent"),
    [("@k", True, 95), (".... @d.. ....", False, 40), ("..B. @d.. ....", False, 75)],
)
def test_kapture_odds(picture, asleep, percent):
    games = [started(picture, asleep=asleep, seed=seed) for seed in range(4500)]
    assert games[0].view().kats[0].kapture_percent == percent
    assert_chance(["Bagged" in kinds(game.play(Move("east"))) for game in games], percent)


def test_he_hears_paws_in_the_dark_but_not_in_earmuffs():
    assert {game.view().paws for game, _ in first_turns("@.......k")} == {((6, 0),)}
    assert {game.view().paws for game, _ in first_turns("@.......k", wearing="earmuffs")} == {()}


def test_only_kats_cross_a_low_fence():
    with pytest.raises(Refused, match="a low fence"):
        started("@-k").play(Move("east"))
    assert {game.view().kats[0].at for game, _ in first_turns("@..-.k")} == {(3, 0)}


def test_a_lamp_shows_its_pool_of_light_unless_a_wall_is_between():
    assert len(started("@......Lk").view().kats) == 1
    assert started("@..#...Lk").view().kats == ()


@pytest.mark.parametrize("smart", [True, False])
def test_no_kat_can_resist_a_box_but_it_falls_for_each_only_once(smart):
    game, moods = started("@==Xk", smart=smart, tuna=99), []
    for _ in range(9):
        pass_turn(game)
        moods.append(game._state.kats[0].mood)
    assert moods == ["boxed"] * 2 + ["awake"] * 7


@pytest.mark.parametrize("smart", [True, False])
def test_a_yowler_calls_the_street_and_then_rests(smart):
    game = started("@==y####k", smart=smart, tuna=99)
    assert ("Yowled" in kinds(pass_turn(game)), game.view().kats[0].mood) == (False, "bristling")
    assert kinds(pass_turn(game)).count("Yowled") == 1
    assert "Yowled" not in kinds(pass_turn(game) + pass_turn(game))


def test_a_burglar_runs_off_slowly_and_the_can_is_won_back():
    game = next(game for game, _ in first_turns("@b......", smart=False) if game.view().tuna == 4)
    gap = game.view().kats[0].distance
    pass_turn(game)
    assert (game.view().kats[0].distance, odds(game.view(), game.view().kats[0])) == (
        gap + 1,
        "has your tuna",
    )
    happened = []
    while not game.view().offers:
        happened += game.play(Move("east"))
    assert only(CansGained, happened) == [CansGained(1)]


def humming():
    games = [
        game
        for game, _ in first_turns("..#..... @....c.. ##=#####")
        if game._state.kats[0].mood == "humming"
    ]
    assert games
    return games


def test_a_crooner_warns_a_turn_ahead_and_a_wall_is_the_answer():
    purrs = [only(events.Purred, pass_turn(game))[0].outcome for game in humming()]
    assert "hit" in purrs
    assert "far" not in purrs
    for game in humming():
        game.play(Move("north-east"))
        assert only(events.Purred, game.play(Wait()))[0].outcome == "far"


def test_a_chonk_takes_two_throws_and_has_one_action():
    game = started("@O", asleep=True)
    assert kinds(game.play(Move("east")))[1] == "HalfBagged"
    assert game.view().kats[0].throws == 1
    assert {kinds(turn).count("Stared") for _, turn in first_turns("@O")} == {1}


@pytest.mark.parametrize(
    ("picture", "leaps"), [("@...p", True), ("@....p", False), ("@.B.p", False), ("@.. ..p", False)]
)
def test_a_pouncer_leaps_only_along_a_clear_straight_line(picture, leaps):
    deeds = (KatLeapt, events.KatMoved, events.Stared, events.Purred)
    firsts = [only(deeds, turn)[:1] for _, turn in first_turns(picture)]
    assert {kinds(first) == ["KatLeapt"] for first in firsts} == {leaps}


def test_the_empress_flounces_off_and_yowls():
    game = started("@Q.....", asleep=True)
    assert "Yowled" in kinds(game.play(Move("east")))
    assert (game._state.kats[0].at, game._state.kats[0].throws_taken) == ((4, 0), 1)


@pytest.mark.parametrize(
    ("gadget", "at", "expected", "actions_left"),
    [
        ("laser", (1, 0), [((1, 0), "dazzled"), ((3, 0), "awake")], 1),
        ("catnip", (3, 0), [((2, 0), "blissful"), ((3, 0), "blissful")], 1),
        ("mouse", (1, 0), [((2, 0), "chasing"), ((3, 0), "chasing")], 1),
        ("cucumber", (0, 0), [((4, 0), "startled"), ((3, 0), "awake")], 1),
        ("pole", (1, 0), [((2, 0), "awake"), ((3, 0), "awake")], 2),
        ("net", (3, 0), [((2, 0), "awake")], 1),
        ("wool", (3, 0), [((2, 0), "awake"), ((3, 0), "tangled")], 1),
        ("camera", (0, 0), [((2, 0), "posing"), ((3, 0), "posing")], 1),
        ("cocoa", (0, 0), [((2, 0), "awake"), ((3, 0), "awake")], 4),
    ],
)
def test_each_gadget(gadget, at, expected, actions_left):
    game = started("@.kk....", gadget=gadget)
    game.play(Use(gadget, at))
    assert [(kat.at, kat.mood) for kat in game._state.kats.values()] == expected
    assert (game.view().actions_left, game.view().charges) == (actions_left, {gadget: 1})


def test_the_pole_vaults_a_kat_and_charges_run_out():
    game = started("@k.", gadget="pole")
    game.play(Use("pole", (2, 0)))
    game.play(Use("pole", (0, 0)))
    with pytest.raises(Refused, match="used up"):
        game.play(Use("pole", (2, 0)))


def test_catnip_lasts_three_turns():
    game = started("@k", gadget="catnip")
    happened = (
        game.play(Use("catnip", (1, 0))) + game.play(Wait()) + pass_turn(game) + pass_turn(game)
    )
    assert (only((events.Stared, events.Purred), happened), game.view().kats[0].mood) == (
        [],
        "awake",
    )


@pytest.mark.parametrize("gadget", [key for key in GADGETS if GADGETS[key].effect])
def test_aiming_gives_away_nothing_in_the_dark(gadget):
    screens = [
        kats_rig(night(f"@.k.{dark}#k", gadget)).press("i", "1").text for dark in ("k.", ".y")
    ]
    assert screens[0] == screens[1]
    assert "Kat0" in screens[0].splitlines()[20]


def test_a_gadget_through_the_screen():
    rig = kats_rig(night("@..k#k", "laser")).press("i", "enter")
    assert "Kat0 pounces here, dazzled." in rig.text
    assert "Not there" in rig.press("left").text
    assert "dazzled, 1 turn" in rig.press("enter", "tab", "enter").text
    assert " 95%" in rig.text


def test_one_stun_costs_at_most_two_cans():
    game = started("kkk k@k kkk", tuna=50)
    for _ in range(2):
        game.play(Wait())
        tuna = game.view().tuna
        events.BaggedSelf().apply(game._state)
        game._state.actions_left = 1
        assert "TurnLost" in kinds(game.play(Wait()))
        assert game.view().tuna == tuna - 2


@pytest.mark.parametrize("lure", "X*")
def test_a_kat_gives_in_to_each_lure_only_once(lure):
    game = started(f"@##{lure}k.", smart=False)
    changes = [change for _ in range(15) for change in only(MoodChanged, pass_turn(game))]
    assert len([change for change in changes if change.mood != "awake"]) == 1
