"""What the view tells him, and for how long."""

import pytest

from kats_and_dogs.kats.bots import Move, Wait, Wear
from kats_and_dogs.kats.content.bluff import Call
from kats_and_dogs.kats.content.moods import MoodChanged
from kats_and_dogs.kats.content.tricks import KatLeapt, TrickPlayed
from kats_and_dogs.kats.engine import events
from kats_and_dogs.kats.engine.actions import Kapture
from tests.support.stage import kats_turn, staged, started, street


def test_a_kat_that_he_leaves_in_the_dark_is_remembered_for_as_long_as_the_rules_say():
    game, ages = started(".@..k", asleep=True), []
    game.play(Move("west"))
    trail_turns = game.view().rules.trail_turns
    for _ in range(trail_turns + 2):
        ages += [kat.turns_ago for kat in game.view().last_seen]
        kats_turn(game)
    assert ages == list(range(trail_turns + 1))


def test_a_change_of_defence_is_shown_as_free_until_it_is_made_and_never_in_a_classic_town():
    game = street("@#k")
    assert (game.view().is_change_free, game.view().rattle_turns) == (True, 0)
    game.play(Wear("glasses"))
    assert (game.view().is_change_free, staged("@#k").view().is_change_free) == (False, False)


@pytest.mark.parametrize(
    ("picture", "options", "how"),
    [
        ("@k", {}, "a Smart Kat, took your last can with a stare, while you wore no glasses."),
        ("@b", {"smart": False}, "a Stupid Burglar, took"),
        ("@k", {"wearing": "glasses"}, "through your glasses"),
    ],
)
def test_who_took_the_last_can(picture, options, how):
    assert how in robbed(started(picture, tuna=1, **options)).last_theft


@pytest.mark.parametrize(
    ("before", "how"),
    [
        (TrickPlayed(0, "flop"), "the Baron, took your last can with a flop, while you stood on a"),
        (events.Purred(0, "hit"), "with a stare, while you were stunned"),
        (events.BaggedSelf(), "while you were in your own bag"),
    ],
    ids=["trick", "stun", "own bag"],
)
def test_how_the_last_can_was_taken(before, how):
    assert how in robbed(started("@V", tuna=1), before).last_theft


def robbed(game, *before):
    game._carry_out([*before, events.Stared(0, "hit"), events.Ended(won=False)], None)
    return game.view()


def test_a_replay_shows_who_is_stupid_smart_and_faking():
    secrets = [kat.secret for kat in street("@k#S#F").revealed_view().kats]
    assert secrets == ["Stupid", "Smart", "Smart, feinting"]


def test_the_legal_actions_are_throws_at_neighbours_steps_onto_ground_and_the_other_defence():
    view = street("k.@k ##=.", wearing="glasses").view()
    assert set(view.legal_actions()) == {
        Wait(),
        Kapture("east"),
        Move("west"),
        Move("south-east"),
        Wear("earmuffs"),
    }


def test_a_kat_that_was_wrongly_called_is_shown_as_hostile():
    game = street("@..k")
    game.play(Call(0))
    assert game.view().kats[0].is_hostile


def test_each_breed_that_he_has_seen_is_met_once():
    game = started(".@dd...z", asleep=True)
    game.play(Move("west"))
    assert game.view().met == ("dodger",)


@pytest.mark.parametrize(
    "event", [MoodChanged(0, "dazed", 2), KatLeapt(0, (2, 0)), events.TurnLost()], ids=repr
)
def test_a_plan_that_will_not_be_carried_out_is_no_longer_shown(event):
    game = street("@..k")
    event.apply(game._state)
    assert game.view().kats[0].plan is None


@pytest.mark.parametrize(
    ("mood", "turns", "is_down"), [("dazed", 2, True), ("dazed", 1, False), ("startled", 2, False)]
)
def test_a_kat_is_down_only_if_it_will_still_be_helpless_next_turn(mood, turns, is_down):
    game = started("@k")
    MoodChanged(0, mood, turns).apply(game._state)
    assert game.view().movers[0].is_down == is_down
