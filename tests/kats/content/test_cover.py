"""Kats are cover, and position earns a capture."""

import pytest

from kats_and_dogs.kats.bots import Move, Use
from kats_and_dogs.kats.content.cover import PurrIntercepted, daze
from kats_and_dogs.kats.content.ground import cover_between, slide
from kats_and_dogs.kats.content.moods import MoodChanged
from kats_and_dogs.kats.engine import events
from kats_and_dogs.kats.engine.area import Area
from kats_and_dogs.kats.engine.grid import STEPS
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


@pytest.mark.parametrize("way", STEPS.values(), ids=STEPS)
def test_in_every_direction_cover_is_the_kat_most_in_line_and_a_push_is_straight_away(way):
    hunter, (dx, dy) = (5, 7), way
    one, two, three = ((5 + dx * steps, 7 + dy * steps) for steps in (1, 2, 3))
    assert cover_between(two, hunter, Area.around(hunter, 1)) == one
    assert slide(one, hunter, 2, Area.around(hunter, 3), ()) == (three, None)


@pytest.mark.parametrize(
    ("mood", "turns", "is_dazed"),
    [("tangled", 1, True), ("tangled", 2, False), ("startled", 5, True), ("asleep", 0, True)],
)
def test_a_daze_replaces_any_mood_but_a_helplessness_that_lasts_as_long(mood, turns, is_dazed):
    game = started("@k")
    MoodChanged(0, mood, turns).apply(game._state)
    assert bool(daze(game._hunt, game._state.kats[0])) == is_dazed


@pytest.mark.parametrize(("picture", "turns"), [("@k..", 3), ("@k.#", 4)])
def test_the_egg_timer_lengthens_a_push(picture, turns):
    game = started(picture, gadget="broom", keepsake="timer")
    game.play(Use("broom", (1, 0)))
    assert game.view().kats[0].mood_turns == turns


def test_a_square_next_to_him_is_no_way_out_of_a_corner():
    assert started("@k# ..#").view().kats[0].is_cornered
