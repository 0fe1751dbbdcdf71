"""Fakers, and when they spring."""

import pytest

from kats_and_dogs.kats.content.ambush import BeganFaking, Sprang
from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.engine import events
from kats_and_dogs.kats.engine.grid import distance
from kats_and_dogs.kats.game import KatsGame
from tests.support.odds import assert_chance
from tests.support.stage import kinds, only, pass_turn, street


def test_most_smart_kats_and_no_stupid_ones_lurk():
    lurks = []
    for seed in range(60):
        opening = KatsGame(Setup(seed, width=40, height=40, stupid=5, smart=90)).begin()
        lurking = {event.kat for event in only(BeganFaking, opening)}
        smart = {kat.id for kat in only(events.KatArrived, opening) if kat.smart}
        assert lurking <= smart
        lurks += [kat in lurking for kat in smart]
    assert_chance(lurks, 70)


def field(kat, gap, **options):
    """Open ground, with one Kat so far to the east."""
    rows = ["." * 15] * 7
    return street(" ".join([*rows, f"...@{'.' * (gap - 1)}{kat}".ljust(15, "."), *rows]), **options)


@pytest.mark.parametrize("seed", range(8))
def test_a_faker_comes_near_and_stays_just_out_of_reach(seed):
    game = field("F", 7, seed=seed)
    happened = [event for _ in range(20) for event in pass_turn(game)]
    gaps = [distance(move.to, (3, 7)) for move in only(events.KatMoved, happened)]
    assert min(gaps) == 3
    assert {attack.outcome for attack in only(events.Attacked, happened)} == {"far"}


def test_it_springs_with_both_actions_when_he_ends_a_turn_in_range():
    game = street("@=F")
    turn = kinds(pass_turn(game))
    assert turn[turn.index("Sprang") :].count("Purred") >= 1
    assert game.view().kats[0].known == "Smart"
    assert kinds(pass_turn(street("@F"))).count("Stared") == 2


SEEDS = range(30)


def test_it_springs_when_he_is_stunned():
    for seed in SEEDS:
        turn = pass_turn(street("S=@..F", seed=seed))
        assert bool(only(Sprang, turn)) == ("TurnLost" in kinds(turn))
