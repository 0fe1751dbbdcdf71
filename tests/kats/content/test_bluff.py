"""Calling a Kat's bluff."""

import pytest

from kats_and_dogs.core.errors import Refused
from kats_and_dogs.kats.bots import Call, Move, Wait, call_actions
from kats_and_dogs.kats.campaign.goals.goal import SitePlaced, StageBegan
from kats_and_dogs.kats.content.ambush import Exposed, Sprang
from kats_and_dogs.kats.content.kit import gadget_actions
from kats_and_dogs.kats.content.moods import MoodChanged
from kats_and_dogs.kats.content.noise import HeadingChanged
from kats_and_dogs.kats.engine import events
from kats_and_dogs.kats.engine.actions import Mark
from tests.support.stage import kinds, only, pass_turn, started, street


def test_a_right_call_is_free_costs_the_kat_three_turns_and_ends_its_faking():
    game = street("@..F")
    game.play(Call(0))
    assert (game.view().actions_left, game.view().kats[0].known) == (2, "Smart")
    deeds = [only(events.KatMoved | events.Attacked, pass_turn(game)) for _ in range(4)]
    assert [len(turn) for turn in deeds[:3]] == [0, 0, 0]
    assert kinds(deeds[3])[:2] == ["KatMoved", "Purred"]


def test_a_wrong_call_costs_an_action_and_sets_off_the_fakers():
    game = street("k..@....#F")
    happened = game.play(Call(0))
    assert (game.view().actions_left, game.view().kats[0].known) == (1, "Stupid")
    assert {Sprang(1), HeadingChanged(1, (3, 0))} <= set(happened)
    assert kinds(only(events.KatMoved | events.Attacked, game.play(Wait()))[:2]) == [
        "KatMoved",
        "Purred",
    ]


@pytest.mark.parametrize(
    ("picture", "before", "action", "reason"),
    [
        ("@..k", [Call(0)], Call(0), "already"),
        ("@...F", [], Call(0), "in the light"),
        ("@..S", [], Call(0), "know that it is Smart"),
        ("@..k", [], Call(7), "in the light"),
        ("@..k", [], Mark(0), "classic game"),
    ],
)
def test_what_cannot_be_called(picture, before, action, reason):
    game = street(picture)
    for earlier in before:
        game.play(earlier)
    assert action not in call_actions(game.view())
    with pytest.raises(Refused, match=reason):
        game.play(action)


@pytest.mark.parametrize(("gap", "springs"), [(12, True), (13, False)])
def test_its_yowl_sets_off_only_the_fakers_within_twelve(gap, springs):
    assert (Sprang(1) in street(f"@.k{'#' * (gap - 1)}F").play(Call(0))) == springs


def test_every_lit_kat_that_might_be_faking_can_be_called():
    assert call_actions(street("k.@..F").view()) == [Call(0), Call(1)]


def test_a_kat_that_has_been_dazed_cannot_be_called():
    game = street("@..F")
    MoodChanged(0, "dazed", 2).apply(game._state)
    with pytest.raises(Refused, match="no state to bluff"):
        game.play(Call(0))


def test_nobody_can_be_called_between_nights():
    game = started(
        "@..k", smart=False, goal="hoard", also=[SitePlaced("gate", (1, 0)), StageBegan()]
    )
    game.play(Move("east"))
    assert (len(game.view().kats), call_actions(game.view()), gadget_actions(game.view())) == (
        1,
        [],
        [],
    )


def test_a_kat_that_the_camera_showed_to_be_stupid_is_not_said_to_be_hunting():
    game = started("@.k", smart=False, also=[Exposed(0)])
    with pytest.raises(Refused, match="really is Stupid"):
        game.play(Call(0))
