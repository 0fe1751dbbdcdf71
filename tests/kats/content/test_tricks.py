"""Events and moves that any breed, gadget or keepsake may use."""

import pytest

from kats_and_dogs.kats.bots import Move
from kats_and_dogs.kats.content.tricks import (
    ActionsGained,
    ActionsPromised,
    CanLost,
    KatLeapt,
    leap_away,
)
from tests.support.stage import kats_turn, started


def test_no_turn_has_more_than_nine_actions():
    game = started("@#k")
    ActionsGained(9).apply(game._state)
    assert game.view().actions_left == 9


@pytest.mark.parametrize(("promised", "actions"), [(1, 3), (2, 4), (3, 4)])
def test_he_is_owed_at_most_two_actions_and_for_one_turn(promised, actions):
    game, turns = started("@###k", asleep=True), []
    ActionsPromised(promised).apply(game._state)
    for _ in range(2):
        kats_turn(game)
        turns.append(game.view().actions_left)
    assert turns == [actions, 2]


def test_an_action_that_he_lacks_comes_out_of_his_next_turn():
    game = started("@.%###k", asleep=True)
    game.play(Move("east"))
    game.play(Move("east"))
    assert (game.turn, game.view().actions_left) == (2, 1)


@pytest.mark.parametrize(
    ("picture", "leaps"),
    [("@k....", [KatLeapt(0, (4, 0))]), ("@k..k.", [KatLeapt(0, (3, 0))]), ("..@k#", [])],
)
def test_a_leap_goes_as_far_as_it_can_but_not_past_him_nor_onto_a_kat(picture, leaps):
    state = started(picture)._state
    assert list(leap_away(state, state.kats[0], 3)) == leaps


def test_a_can_can_be_lost_down_to_the_last():
    game = started("@#k", tuna=2)
    game._carry_out([CanLost()], None)
    assert game.view().tuna == 1
