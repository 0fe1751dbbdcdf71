"""What the default town adds to the classic one, and what it leaves alone."""

import pytest

from kats_and_dogs.core.errors import Refused
from kats_and_dogs.kats.bots import Call, Move, Rattle, Wait, Wear
from kats_and_dogs.kats.content.rules import CLASSIC
from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.content.town import BAGGED_STILL_FAKING, BREED_MET
from kats_and_dogs.kats.engine import events
from kats_and_dogs.kats.game import KatsGame
from tests.support.stage import begun, kinds, only, pass_turn, staged, started, street


def test_no_required_number_changes():
    rules = begun(KatsGame(Setup())).view().rules
    required = ("actions", "tuna", "torch", "eyes", "purr", "kapture_percent", "can_percent")
    for name in (*required, "self_kapture_percent"):
        assert getattr(rules, name) == getattr(CLASSIC, name)


SEEDS = range(30)


def test_how_many_are_smart_varies_unless_he_chose():
    def counts(**chosen):
        towns = [KatsGame(Setup(seed, **chosen)).begin() for seed in SEEDS]
        return {sum(kat.smart for kat in only(events.KatArrived, town)) for town in towns}

    assert (counts(), counts(smart=5), counts(classic=True)) == ({5, 6, 7}, {5}, {4})


def test_the_first_change_in_a_turn_is_free():
    game = street("@####k")
    left = []
    for action in (Wear("glasses"), Wear("earmuffs"), Wait(), Wear("glasses")):
        game.play(action)
        left.append(game.view().actions_left)
    assert (left, game.view().wearing) == ([2, 1, 2, 2], "glasses")


def test_a_stun_knocks_off_what_he_wears_and_nothing_else_does():
    outcomes = set()
    for seed in SEEDS:
        game = street("@=S", seed=seed, wearing="earmuffs")
        outcomes.add(("TurnLost" in kinds(pass_turn(game)), game.view().wearing))
    assert outcomes == {(True, None), (False, "earmuffs")}


@pytest.mark.parametrize("kat", "kFS")
def test_a_rattle_takes_an_action_and_brings_every_kat(kat):
    game = street(f"@{'.' * 11}{kat}")
    game.play(Rattle())
    assert (game.view().actions_left, game.view().rattle_turns) == (1, 6)
    for _ in range(9):
        game.play(Wait())
    assert game.view().kats + game.view().last_seen


@pytest.mark.parametrize("action", [Rattle(), Call(0)])
def test_the_classic_town_has_none_of_it(action):
    with pytest.raises(Refused, match="this kind of hunt"):
        staged("@..S").play(action)


def test_a_breed_is_introduced_only_the_first_time_that_he_sees_it():
    game, introductions = started("@...dd", asleep=True), []
    for _ in range(2):
        told = []
        game.play(Move("east"), told.append)
        introductions.append([percept.cue for percept in told].count(BREED_MET))
    assert introductions == [1, 0]


@pytest.mark.parametrize(("kat", "was_faking"), [("F", True), ("S", False)])
def test_he_is_told_if_a_bagged_kat_was_still_faking(kat, was_faking):
    assert (street(f"@{kat}")._perceive(events.Bagged(0)).cue is BAGGED_STILL_FAKING) == was_faking


def test_no_trick_is_wound_up_in_the_middle_of_his_turn():
    game = started("@....p")
    game.play(Move("east"))
    assert not any(plan.trick for plan in game._state.plans.values())
