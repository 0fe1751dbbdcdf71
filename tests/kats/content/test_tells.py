"""Antics, the tell and the notebook."""

import pytest

from kats_and_dogs.kats.bots import Call, Move
from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.content.tells import AnticSeen, TippedOff
from kats_and_dogs.kats.game import KatsGame
from tests.support.odds import assert_chance
from tests.support.stage import begun, only, pass_turn, street


@pytest.mark.parametrize(("kat", "percent", "turns"), [("F", 70, 4000), ("k", 5, 1500)])
def test_fakers_overdo_the_tell(kat, percent, turns):
    game = street(f"@=={kat}")
    antics = [event.antic for _ in range(turns) for event in only(AnticSeen, pass_turn(game))]
    assert len(antics) == turns
    assert_chance([antic in game.view().suspects for antic in antics], percent)


def test_an_antic_is_seen_at_first_sight_and_never_in_the_dark():
    game = street("@...k")
    assert not game._state.kats[0].antics
    game.play(Move("east"))
    assert len(game.view().kats[0].antics) == 1


def test_a_kat_that_is_openly_hunting_gets_up_to_no_antics():
    (kat,) = street("@..S").view().kats
    assert (kat.known, kat.antics) == ("Smart", ())


SEEDS = range(30)


def test_in_a_town_the_tip_off_names_the_tell_and_the_seed_picks_it():
    games = [begun(KatsGame(Setup(seed))) for seed in SEEDS]
    assert all(game.view().suspects == (game._state.tell,) for game in games)
    assert len({game.view().suspects for game in games}) > 5


def test_in_the_campaign_it_names_three_suspects():
    (tip_off,) = only(TippedOff, KatsGame(Setup(campaign=True)).begin())
    assert (len(set(tip_off.suspects)), tip_off.tell in tip_off.suspects) == (3, True)


def test_the_notebook_counts_an_antic_only_once_the_brains_are_known():
    game = street("@..F")
    assert not any(tally.smart or tally.stupid for tally in game.view().notebook)
    game.play(Call(0))
    (antic,) = game.view().kats[0].antics
    assert [tally for tally in game.view().notebook if any(tally[1:])] == [(antic, 1, 0)]


def test_he_is_told_every_suspect_and_of_no_antic_but_theirs():
    game, tip_off = street("@..k"), TippedOff("yawn", ("wash", "yawn", "spin"))
    assert game._perceive(tip_off).detail == "wash, yawn and spin"
    tip_off.apply(game._state)
    assert [bool(game._perceive(AnticSeen(0, antic))) for antic in ("spin", "roll")] == [
        True,
        False,
    ]
