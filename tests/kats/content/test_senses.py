"""Who sees and hears whom, and what wakes a sleeper."""

import pytest

from kats_and_dogs.kats.bots import Move, Rattle
from kats_and_dogs.kats.content.catalogue import MOODS
from kats_and_dogs.kats.content.kit import Use
from kats_and_dogs.kats.content.moods import MoodChanged
from kats_and_dogs.kats.content.noise import HeadingChanged
from kats_and_dogs.kats.engine import events
from tests.support.odds import assert_chance
from tests.support.stage import (
    first_turns,
    kats_turn,
    kinds,
    only,
    pass_turn,
    started,
    street,
)

SEEDS = range(30)


@pytest.mark.parametrize(
    ("picture", "sees"), [("@.......S", True), ("@...#...S", False), ("@..........S", False)]
)
def test_a_smart_kat_hunts_only_once_it_sees_him(picture, sees):
    alerts = [only(HeadingChanged, pass_turn(street(picture, seed=seed)))[:1] for seed in SEEDS]
    assert (alerts == [[HeadingChanged(0, (0, 0))]] * len(SEEDS)) == sees


def test_it_hears_a_scuffle_through_a_wall():
    assert HeadingChanged(1, (1, 0)) in street("k@.#S").play(Move("west"))


@pytest.mark.parametrize(
    ("picture", "seen"), [("@.......k", True), ("@...#...k", False), ("@.........k", False)]
)
def test_darkness_does_not_hide_him_but_walls_and_distance_do(picture, seen):
    turns = [only(HeadingChanged, turn) for _, turn in first_turns(picture)]
    assert all(alerts[:1] == [HeadingChanged(0, (0, 0))] for alerts in turns) == seen


@pytest.mark.slow
@pytest.mark.parametrize(("picture", "percent"), [("@k", 60), ("@.k", 25)])
def test_a_sleeper_may_wake_when_he_lingers_close(picture, percent):
    turns = [pass_turn(started(picture, asleep=True, seed=seed)) for seed in range(4500)]
    assert_chance(["MoodChanged" in kinds(turn) for turn in turns], percent)
    assert not any(only((events.Stared, events.Purred), turn) for turn in turns)


def test_noise_does_not_rouse_a_blissful_kat_and_a_lamp_adds_to_the_torch():
    game = started("@:k......L", gadget="catnip")
    game.play(Use("catnip", (2, 0)))
    assert {(0, 0), (8, 0)} <= set(game.view().lit)
    assert "HeadingChanged" not in kinds(game.play(Move("east")))


@pytest.mark.parametrize("smart", [True, False])
def test_gravel_wakes_and_draws_kats_within_earshot(smart):
    happened = started("@:#....kk", asleep=True, smart=smart).play(Move("east"))
    assert happened[-2:] == [MoodChanged(0, "startled", 1), HeadingChanged(0, (1, 0))]


def test_a_kat_that_a_noise_wakes_does_nothing_until_it_has_shown_a_plan():
    game = started("@:k", asleep=True)
    game.play(Move("east"))
    assert not only(events.Attacked, kats_turn(game))
    assert game.view().kats[0].plan


def test_he_hears_paws_in_the_dark_within_six_squares():
    heard = [[game.view().paws for game, _ in first_turns(f"@{'.' * n}k")] for n in (7, 8)]
    assert list(map(set, heard)) == [{((6, 0),)}, {()}]


def test_a_stupid_kat_does_not_hunt_by_sight():
    assert not any("HeadingChanged" in kinds(turn) for _, turn in first_turns("@...k", smart=False))


@pytest.mark.parametrize(("gap", "percents"), [(1, [60]), (2, [25]), (3, [])])
def test_the_chance_that_a_sleeper_stirs_falls_with_distance(gap, percents, monkeypatch):
    hunt, rolled = started(f"@{'.' * (gap - 1)}k", asleep=True)._hunt, []
    monkeypatch.setattr(type(hunt.dice), "chance", lambda _, percent: not rolled.append(percent))
    happened = list(MOODS["asleep"].take_turn(hunt, hunt.state.kats[0]))
    assert (rolled, happened) == (percents, [MoodChanged(0, "awake")] * len(percents))


def test_a_rattle_wakes_a_sleeper_however_far_away():
    happened = started(f"@{'#' * 20}k", asleep=True).play(Rattle())
    assert only(MoodChanged, happened) == [MoodChanged(0, "startled", 1)]


@pytest.mark.parametrize(("gap", "sees"), [(8, True), (9, False)])
def test_a_kat_sees_him_from_eight_squares(gap, sees):
    assert bool(only(HeadingChanged, kats_turn(street(f"@{'=' * (gap - 1)}S")))) == sees


def test_paws_are_forgotten_once_the_kat_keeps_still():
    game = started("@.......k")
    kats_turn(game)
    assert game.view().paws
    MoodChanged(0, "dazed", 2).apply(game._state)
    kats_turn(game)
    assert game.view().paws == ()
