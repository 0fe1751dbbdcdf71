"""Each gadget does what it says."""

import pytest

from kats_and_dogs.core.errors import Refused
from kats_and_dogs.kats.content.ambush import BeganFaking
from kats_and_dogs.kats.content.gadget import Effect
from kats_and_dogs.kats.content.gadgets import GADGETS
from kats_and_dogs.kats.content.kit import Use, gadget_actions
from kats_and_dogs.kats.content.moods import MoodChanged
from kats_and_dogs.kats.engine import events
from kats_and_dogs.kats.engine.actions import Wait
from tests.support.rig import kats_rig
from tests.support.stage import kinds, night, only, pass_turn, started


@pytest.mark.parametrize(
    ("gadget", "at", "expected", "actions_left"),
    [
        ("laser", (1, 0), [((1, 0), "dazzled"), ((3, 0), "awake")], 1),
        ("catnip", (3, 0), [((2, 0), "blissful"), ((3, 0), "blissful")], 1),
        ("mouse", (1, 0), [((2, 0), "dazed"), ((1, 0), "dazed")], 1),
        ("cucumber", (0, 0), [((2, 0), "dazed"), ((3, 0), "dazed")], 1),
        ("pole", (1, 0), [((2, 0), "awake"), ((3, 0), "awake")], 2),
        ("net", (2, 0), [((3, 0), "awake")], 1),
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
        kats_rig(night(f"@k..{dark}#k", gadget)).press("i", "1").text for dark in ("k.", ".y")
    ]
    assert screens[0] == screens[1]
    assert "Kat0" in screens[0].splitlines()[20]


def test_a_gadget_through_the_screen():
    rig = kats_rig(night("@..k#k", "laser")).press("i", "enter")
    assert "Kat0 pounces here, dazzled." in rig.text
    assert "Not there" in rig.press("left").text
    assert "Smart, dazzled" in rig.press("enter", "tab", "enter").text
    assert "bag 99%" in rig.text


@pytest.mark.parametrize(
    ("gadget", "targets"),
    [
        ("laser", [(1, 0), (3, 0), (1, 1)]),
        ("catnip", [(0, 0), (1, 0), (2, 0), (3, 0), (1, 1)]),
        ("mouse", [(1, 0), (3, 0), (1, 1)]),
        ("pole", [(1, 0), (1, 1)]),
        ("net", [(2, 0)]),
    ],
)
def test_where_each_gadget_may_be_aimed(gadget, targets):
    view = started("@.k...#k B.BBB###", gadget=gadget).view()
    assert gadget_actions(view) == [Use(gadget, at) for at in targets]


def test_the_laser_takes_the_kat_nearest_the_dot_and_the_best_aim_comes_first():
    view = started("k.@.k. ......", gadget="laser").view()
    assert [kat.name for kat in GADGETS["laser"].caught(view, (3, 0))] == ["Kat1"]
    assert GADGETS["pole"].suggestions(started("@..k").view())[0] == (2, 0)


@pytest.mark.parametrize(("gadget", "at"), [("laser", (1, 0)), ("cucumber", (0, 0))])
def test_a_dazzled_or_startled_kat_loses_exactly_one_turn(gadget, at):
    game = started("@.k..", gadget=gadget)
    happened = game.play(Use(gadget, at)) + game.play(Wait())
    assert not {"Stared", "Purred", "KatMoved"} & set(kinds(happened))
    assert game._state.kats[0].mood == "awake"


def test_the_mouse_only_distracts_a_kat_that_has_nobody_to_bang_heads_with():
    game = started("@..k.", gadget="mouse")
    game.play(Use("mouse", (1, 0)))
    assert [(kat.at, kat.mood) for kat in game.view().kats] == [((2, 0), "startled")]


def test_the_laser_can_put_a_kat_in_a_box():
    game = started("@X.k", gadget="laser")
    game.play(Use("laser", (1, 0)))
    assert (game.view().kats[0].mood, game.view().kats[0].mood_turns) == ("boxed", 3)


def test_the_net_does_not_reach_the_edge_of_the_light_where_the_crowd_gathers():
    assert gadget_actions(started("@..k").view()) == []


def test_what_the_camera_shows_is_on_the_panel():
    rig = kats_rig(night("@..k", "camera", also=[BeganFaking(0)])).press("i", "enter", "enter")
    assert "Smart, posing" in rig.text


@pytest.mark.parametrize(("picture", "crashes"), [("@k..", False), ("@k.k", True)])
def test_the_preview_of_a_push_says_who_will_be_dazed(picture, crashes):
    text = kats_rig(night(picture, "broom")).press("i", "1").text
    assert (
        "Kat0 and Kat1 will be dazed." in text,
        "dazed." in text.partition("Push a Kat")[0],
    ) == (crashes,) * 2


@pytest.mark.parametrize(
    ("gadget", "picture", "at"),
    [
        ("laser", "@.k", (1, 0)),
        ("catnip", "@.kk", (3, 0)),
        ("mouse", "@..k", (1, 0)),
        ("mouse", "@.kk", (1, 0)),
        ("broom", "@k..", (1, 0)),
        ("broom", "@k.#", (1, 0)),
        ("broom", "@k.k", (1, 0)),
        ("wool", "@.k", (2, 0)),
        ("camera", "@.k", (0, 0)),
    ],
)
def test_a_gadget_does_to_each_kat_what_its_forecast_said(gadget, picture, at):
    game = started(picture, gadget=gadget, smart=False)
    foretold = GADGETS[gadget].forecast(game.view(), at).effects
    game.play(Use(gadget, at))
    assert sorted(foretold) == [
        Effect(kat.id, kat.at, kat.mood_turns, kat.apparent_mood.is_helpless)
        for kat in sorted(game.view().kats, key=lambda kat: kat.id)
    ]


@pytest.mark.parametrize(("picture", "turns"), [("@..k", [1]), ("@.kk", [2, 2])])
def test_the_mouse_costs_one_kat_a_turn_and_several_two(picture, turns):
    game = started(picture, gadget="mouse")
    game.play(Use("mouse", (1, 0)))
    assert [kat.mood_turns for kat in game.view().kats] == turns


def test_the_camera_holds_a_faker_two_turns_and_misses_sleepers_and_kats_in_the_dark():
    game = started("@kkkk", gadget="camera", also=[BeganFaking(0), MoodChanged(2, "asleep")])
    assert only(MoodChanged, game.play(Use("camera", (0, 0)))) == [
        MoodChanged(0, "posing", 2),
        MoodChanged(1, "posing", 1),
    ]
