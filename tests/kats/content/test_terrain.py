"""Fences, lamps and lures."""

import pytest

from kats_and_dogs.core.errors import Refused
from kats_and_dogs.kats.content.moods import MoodChanged
from kats_and_dogs.kats.engine.actions import Move
from tests.support.stage import first_turns, only, pass_turn, started


def test_only_kats_cross_a_low_fence():
    with pytest.raises(Refused, match="a low fence"):
        started("@-k").play(Move("east"))
    assert {game.view().kats[0].at for game, _ in first_turns("@..-.k")} == {(3, 0)}


def test_a_lamp_shows_its_pool_of_light_unless_a_wall_is_between():
    assert len(started("@......Lk").view().kats) == 1
    assert started("@..#...Lk").view().kats == ()


@pytest.mark.parametrize("smart", [True, False])
def test_no_kat_can_resist_a_box_but_it_falls_for_each_only_once(smart):
    game, moods = started("@==Xk", smart=smart, tuna=99), []
    for _ in range(9):
        pass_turn(game)
        moods.append(game._state.kats[0].mood)
    assert moods == ["boxed"] * 2 + ["awake"] * 7


@pytest.mark.parametrize("lure", "X*")
def test_a_kat_gives_in_to_each_lure_only_once(lure):
    game = started(f"@##{lure}k.", smart=False)
    changes = [change for _ in range(15) for change in only(MoodChanged, pass_turn(game))]
    assert len([change for change in changes if change.mood != "awake"]) == 1
