"""Fakers, and when they spring."""

from kats_and_dogs.kats.content.ambush import BeganFaking, Sprang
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
