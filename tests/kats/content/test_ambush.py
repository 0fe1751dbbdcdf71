"""Fakers, and when they spring."""

import pytest

from kats_and_dogs.kats.bots import Wait
from kats_and_dogs.kats.content.ambush import BeganFaking, Exposed, Sprang
from kats_and_dogs.kats.content.bluff import Called
from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.engine import events
from kats_and_dogs.kats.game import KatsGame
from tests.support.odds import assert_chance
from tests.support.stage import kats_turn, kinds, only, pass_turn, planned, street


def test_most_smart_kats_and_no_stupid_ones_lurk():
    lurks = []
    for seed in range(60):
        opening = KatsGame(Setup(seed, width=40, height=40, stupid=5, smart=90)).begin()
        lurking = {event.kat for event in only(BeganFaking, opening)}
        smart = {kat.id for kat in only(events.KatArrived, opening) if kat.smart}
        assert lurking <= smart
        lurks += [kat in lurking for kat in smart]
    assert_chance(lurks, 80)


def test_it_springs_with_both_actions_when_he_ends_a_turn_in_range():
    game = street("@=F")
    turn = kinds(pass_turn(game))
    assert turn[turn.index("Sprang") :].count("Purred") >= 1
    assert game.view().kats[0].known == "Smart"
    assert kinds(pass_turn(street("@F"))).count("Stared") == 2


SEEDS = range(30)


def test_it_springs_when_he_is_stunned():
    for seed in SEEDS:
        turn = pass_turn(street("S=@==F", seed=seed))
        assert bool(only(Sprang, turn)) == ("TurnLost" in kinds(turn))


def test_it_springs_as_soon_as_the_step_that_it_showed_brings_him_in_range():
    turn = kats_turn(planned(street("@..F."), 0, (2, 0), (3, 0)))
    assert kinds(only(Sprang | events.KatMoved | events.Attacked, turn)) == [
        "KatMoved",
        "Sprang",
        "Purred",
    ]


def test_out_of_range_it_keeps_to_the_plan_that_it_showed():
    turn = kats_turn(planned(street("@..F."), 0, (4, 0), "purr"))
    assert only(Sprang | events.KatMoved | events.Attacked, turn) == [
        events.KatMoved(0, (4, 0)),
        events.Purred(0, "far"),
    ]


@pytest.mark.parametrize(("picture", "known"), [("@..F", "Smart"), ("@...F", None)])
def test_an_ambush_gives_a_faker_away_only_in_the_light(picture, known):
    game = street(picture)
    Sprang(0).apply(game._state)
    assert game._state.kats[0].known == known


@pytest.mark.parametrize("event", [Sprang(0), Exposed(0), Called(0)], ids=repr)
def test_a_faker_that_is_found_out_drops_its_act_and_its_plan(event):
    game = street("@..F")
    event.apply(game._state)
    (kat,) = game.revealed_view().kats
    assert (kat.secret, kat.plan) == ("Smart", None)


def test_a_stupid_kat_that_is_exposed_is_known_as_stupid_and_does_not_hunt():
    game = street("@..k")
    Exposed(0).apply(game._state)
    game.play(Wait())
    (kat,) = game.view().kats
    assert (kat.known, kat.is_hostile, kat.plan.aim) == ("Stupid", False, "wandering")
