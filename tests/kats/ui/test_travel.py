"""Exploring, and walking to a click."""

import pytest

from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.engine import cues
from kats_and_dogs.kats.game import KatsGame
from kats_and_dogs.kats.wayfinding import explore_way
from kats_and_dogs.term.keys import Click
from tests.support.rig import kats_rig
from tests.support.stage import night, pass_turn, staged, town


def street(picture, **options):
    return kats_rig(town(picture, classic=False, **options))


def test_explore_has_no_forty_step_limit():
    rig = street(f"@{'.' * 70}=k").press("o")
    assert rig.screen.view.hunter[0] > 60


def test_explore_heads_for_a_giggle_once_the_map_is_known():
    game = staged(f"{'.' * 15}@{'.' * 15}=k", classic=False)
    game._state.remembered = list(game._state.town.ground)
    while not game.view().giggle:
        pass_turn(game)
    assert explore_way(game.view()) == "east"


@pytest.mark.parametrize("seed", range(5))
def test_explore_alone_finds_the_last_kat(seed):
    rig = kats_rig(KatsGame(Setup(seed, stupid=1, smart=0)))
    while not rig.screen.view.kats:
        assert rig.press("o").screen.view.turn < 150
    assert "no time to explore" in rig.press("o").text


def click_on(rig, square):
    return rig.press(Click(*rig.screen.scene.board.camera.cell(square)))


def test_a_click_walks_round_a_house_or_kaptures():
    rig = kats_rig(town("@#....#####k .#.#..###### ...#..######", day=True))
    assert click_on(rig, (4, 2)).screen.view.hunter == (4, 2)
    assert "no way there" in click_on(rig, (1, 0)).text
    assert "YOU WIN" in click_on(kats_rig(town("@k")), (1, 0)).text


@pytest.mark.parametrize("seed", range(6))
def test_explore_stops_the_moment_a_kat_is_seen_and_not_for_giggles(seed):
    rig = kats_rig(KatsGame(Setup(seed, stupid=2, smart=0))).press("o")
    saves = rig.app.saves
    recording = saves.read(saves.latest_path())
    session, noticed = saves.rewound(recording, 1), []
    for step in recording.steps[1:]:
        assert set(noticed) <= {cues.MOVED, cues.WAITED, cues.GIGGLE}
        session.retrace(step, recording.path, lambda percept: noticed.append(percept.cue))
    assert cues.KAT_APPEARED in noticed


def test_explore_goes_up_to_a_far_kat_that_is_in_sight():
    rig = kats_rig(KatsGame(Setup(1, width=80, height=80, stupid=1, smart=0, day=True))).press("o")
    assert rig.screen.view.kats[0].distance <= 3


def test_explore_is_not_refused_for_a_sleeper():
    assert kats_rig(night("@..k", asleep=True)).press("o").screen.view.hunter == (2, 0)


def test_explore_never_ends_a_turn_by_stepping_within_reach_of_a_kat_in_the_dark():
    for gap in range(4, 9):
        rig = kats_rig(town(f"@{'.' * gap}=S", classic=False)).press("o")
        assert (rig.screen.view.actions_left, rig.screen.view.kats[0].distance) == (1, 3)
