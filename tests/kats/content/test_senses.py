"""Who sees and hears whom, and what wakes a sleeper."""

import pytest

from kats_and_dogs.kats.bots import Move
from kats_and_dogs.kats.content.kit import Use
from kats_and_dogs.kats.content.moods import MoodChanged
from kats_and_dogs.kats.content.noise import HeadingChanged
from kats_and_dogs.kats.content.senses import BEAT
from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.engine import events
from kats_and_dogs.kats.engine.grid import distance
from kats_and_dogs.kats.game import KatsGame
from tests.support.odds import assert_chance
from tests.support.stage import (
    first_turns,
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


def test_in_a_huge_town_a_kat_prowls_near_where_it_is():
    game = KatsGame(Setup(1, "normal", 120, 120, 0, 40))
    homes = {kat.id: kat.at for kat in only(events.KatArrived, game.begin())}
    alerts = [alert for alert in only(HeadingChanged, pass_turn(game)) if alert.quarry]
    assert len(alerts) > 10
    assert max(distance(homes[alert.kat], alert.quarry) for alert in alerts) <= BEAT + 2


def test_a_kat_goes_to_where_it_last_saw_him():
    game = started("@.......k .######## .########", seed=1)
    pass_turn(game)
    game.play(Move("south"))
    game.play(Move("south"))
    assert (game._state.kats[0].heading_for, game._state.kats[0].at) == ((0, 0), (4, 0))


@pytest.mark.parametrize("smart", [True, False])
def test_gravel_wakes_and_draws_kats_within_earshot(smart):
    happened = started("@:#....kk", asleep=True, smart=smart).play(Move("east"))
    assert happened[-2:] == [MoodChanged(0, "awake"), HeadingChanged(0, (1, 0))]


@pytest.mark.parametrize(("picture", "percent"), [("@k", 60), ("@.k", 25)])
def test_a_sleeper_may_wake_when_he_lingers_close(picture, percent):
    turns = [pass_turn(started(picture, asleep=True, seed=seed)) for seed in range(4500)]
    assert_chance(["MoodChanged" in kinds(turn) for turn in turns], percent)
    assert not any(only((events.Stared, events.Purred), turn) for turn in turns)


def test_he_hears_paws_in_the_dark_but_not_in_earmuffs():
    assert {game.view().paws for game, _ in first_turns("@.......k")} == {((6, 0),)}
    assert {game.view().paws for game, _ in first_turns("@.......k", wearing="earmuffs")} == {()}


def test_a_stupid_kat_neither_hunts_by_sight_nor_stays_where_a_noise_was():
    assert not any("HeadingChanged" in kinds(turn) for _, turn in first_turns("@...k", smart=False))
    game = started("@=k", smart=False)
    HeadingChanged(0, (1, 0)).apply(game._state)
    assert only(HeadingChanged, pass_turn(game)) == [HeadingChanged(0, None)]


def test_noise_does_not_rouse_a_blissful_kat_and_a_lamp_adds_to_the_torch():
    game = started("@:k......L", gadget="catnip")
    game.play(Use("catnip", (2, 0)))
    assert {(0, 0), (8, 0)} <= set(game.view().lit)
    assert "HeadingChanged" not in kinds(game.play(Move("east")))
