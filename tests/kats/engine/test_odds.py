"""Every stated chance, measured through real actions."""

from functools import cache

import pytest

from kats_and_dogs.kats.engine import events
from kats_and_dogs.kats.engine.actions import Move
from tests.support.odds import assert_chance
from tests.support.stage import kinds, only, pass_turn, staged

TRIALS = 6000


@pytest.mark.parametrize(("wearing", "percent"), [(None, 60), ("earmuffs", 60), ("glasses", 30)])
def test_eyes_of_submission(wearing, percent):
    game, stares = staged("@S", tuna=10**6, wearing=wearing), []
    while len(stares) < TRIALS:
        stares += only(events.Stared, pass_turn(game))
    hits = [stare.outcome == "hit" for stare in stares]
    assert_chance(hits, percent)
    assert game.view().tuna == 10**6 - sum(hits)


@pytest.mark.parametrize(("wearing", "percent"), [(None, 80), ("glasses", 80), ("earmuffs", 40)])
def test_purrs_of_doom(wearing, percent):
    game, purrs, lost_turns = staged("@#S", wearing=wearing), [], 0
    while len(purrs) < TRIALS:
        happened = pass_turn(game)
        purrs += [purr for purr in only(events.Purred, happened) if purr.outcome != "wasted"]
        lost_turns += kinds(happened).count("TurnLost")
    hits = [purr.outcome == "hit" for purr in purrs]
    assert_chance(hits, percent)
    assert lost_turns == sum(hits)


@cache
def kaptures():
    return [kinds(staged("@k", seed=n, day=True).play(Move("east"))) for n in range(2 * TRIALS)]


@pytest.mark.parametrize(("kind", "percent"), [("Bagged", 75), ("BaggedSelf", 1), ("Missed", 24)])
def test_kat_kapture(kind, percent):
    assert_chance([kind in happened for happened in kaptures()], percent)


def test_a_bagged_kat_has_a_can():
    assert_chance(["CanFound" in happened for happened in kaptures() if "Bagged" in happened], 10)
