"""One stun costs two cans at the most, except in the classic game."""

from kats_and_dogs.kats.engine.actions import Wait
from kats_and_dogs.kats.engine.events import BaggedSelf
from tests.support.stage import staged


def stolen_while_in_his_own_bag(is_classic):
    game = staged("SSS S@S SSS", tuna=50, classic=is_classic)
    BaggedSelf().apply(game._state)
    game.play(Wait())
    return 50 - game.view().tuna


def test_a_crowd_stops_to_gloat_after_two_cans():
    assert stolen_while_in_his_own_bag(is_classic=False) == 2


def test_classic_kats_never_stop():
    assert stolen_while_in_his_own_bag(is_classic=True) > 10
