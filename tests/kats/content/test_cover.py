"""Kats are cover, and position earns a capture."""

import pytest

from kats_and_dogs.kats.bots import Move, Use
from kats_and_dogs.kats.content.cover import PurrIntercepted
from kats_and_dogs.kats.content.ground import cover_between
from kats_and_dogs.kats.content.moods import MoodChanged
from kats_and_dogs.kats.engine import events
from tests.support.odds import assert_chance
from tests.support.stage import kats_turn, kinds, only, planned, staged, started, street


@pytest.mark.parametrize(
    ("purrer", "others", "cover"),
    [
        ((2, 0), [(1, 0)], (1, 0)),
        ((2, 0), [(1, 1)], (1, 1)),
        ((2, 0), [(1, -1), (1, 0), (1, 1)], (1, 0)),
        ((2, 2), [(1, 0), (2, 1)], None),
        ((1, 0), [(1, 1)], None),
    ],
)
def test_cover_is_next_to_both_and_most_in_line(purrer, others, cover):
    assert cover_between(purrer, (0, 0), others) == cover


def test_the_purr_hits_the_cover_which_loses_that_turn_and_the_next():
    game = planned(street("S=@ =k="), 1, "stare", "stare")
    turn = kats_turn(game)
    assert (only(PurrIntercepted, turn), only(events.Attacked, turn)) == (
        [PurrIntercepted(0, 1)],
        [],
    )
    cover = game.view().kats[0]
    assert (cover.mood, cover.mood_turns, cover.plan) == ("dazed", 1, None)


def test_cover_that_has_stepped_away_is_no_cover():
    game = planned(street(".k.. S=@= ===="), 0, (2, 0), (3, 0))
    assert only(events.Purred, kats_turn(game))


def test_a_purr_does_not_cut_a_longer_helplessness_short():
    game = started("@kk", also=[MoodChanged(0, "tangled", 6)])
    kats_turn(game)
    assert (game.view().kats[0].mood, game.view().kats[0].mood_turns) == ("tangled", 4)


def test_in_a_classic_town_a_purr_goes_straight_through():
    turns = [kats_turn(staged("@kS", seed=seed)) for seed in range(9)]
    assert any(purr.kat == 1 for turn in turns for purr in only(events.Purred, turn))


@pytest.mark.parametrize(
    ("picture", "mood", "percent"),
    [
        ("@k.", "awake", 75),
        ("@k#", "awake", 99),
        ("@kk", "awake", 99),
        ("@k# ##.", "awake", 75),
        ("@k-", "awake", 75),
        ("@d.", "awake", 30),
        ("@d#", "awake", 99),
        ("@Q#", "awake", 5),
        ("@Q.", "tangled", 99),
        ("@k.", "dazed", 99),
        ("@k.", "startled", 75),
        ("@k.", "mortified", 99),
    ],
)
def test_the_odds_of_a_throw_in_the_campaign(picture, mood, percent):
    assert (
        started(picture, also=[MoodChanged(0, mood, 2)]).view().kats[0].kapture_percent == percent
    )


@pytest.mark.slow
@pytest.mark.parametrize(("picture", "percent"), [("@k#", 99), ("@d.", 30)])
def test_those_are_the_odds_that_are_rolled(picture, percent):
    throws = [started(picture, seed=seed).play(Move("east")) for seed in range(4000)]
    assert_chance(["Bagged" in kinds(throw) for throw in throws], percent)


def test_in_a_town_a_throw_is_always_the_required_seventy_five_percent():
    game = street("@k#")
    MoodChanged(0, "dazed", 2).apply(game._state)
    assert (game.view().kats[0].kapture_percent, game.view().kats[0].is_cornered) == (75, False)


@pytest.mark.parametrize(
    ("picture", "expected"),
    [
        ("@k...", [((3, 0), "startled")]),
        ("@k.#.", [((2, 0), "dazed")]),
        ("@k.k.", [((2, 0), "dazed"), ((3, 0), "dazed")]),
        ("@k.X.", [((3, 0), "boxed")]),
    ],
)
def test_a_kat_pushed_into_something_is_helpless(picture, expected):
    game = started(picture, gadget="broom")
    game.play(Use("broom", (1, 0)))
    assert [(kat.at, kat.mood) for kat in game.view().kats] == expected


def test_a_hunting_kat_comes_round_cover_that_is_down():
    game = started("k.@ =k=", also=[MoodChanged(1, "tangled", 4)])
    assert game.view().danger_at((2, 0)) == "stare"
    assert kinds(only(events.KatMoved | events.Attacked, kats_turn(game))) == ["KatMoved", "Stared"]
