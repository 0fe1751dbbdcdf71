"""One stun costs two cans at the most, except in the classic game."""

from kats_and_dogs.kats.content.gloating import GLOATING, are_gloating
from kats_and_dogs.kats.engine import events
from kats_and_dogs.kats.engine.actions import Wait
from kats_and_dogs.kats.engine.events import BaggedSelf
from tests.support.stage import staged, started


def stolen_while_in_his_own_bag(is_classic):
    game = staged("SSS S@S SSS", tuna=50, classic=is_classic)
    BaggedSelf().apply(game._state)
    game.play(Wait())
    return 50 - game.view().tuna


def test_a_crowd_stops_to_gloat_after_two_cans():
    assert stolen_while_in_his_own_bag(is_classic=False) == 2


def test_classic_kats_never_stop():
    assert stolen_while_in_his_own_bag(is_classic=True) > 10


def gloating_after(game, *happening):
    """Whether the Kats are gloating, and whether he has just been told so."""
    told = []
    game._carry_out(game._with_reactions(happening), told.append)
    return are_gloating(game._state), GLOATING in [percept.cue for percept in told]


def test_they_gloat_over_the_second_can_of_a_daze_until_his_next_turn():
    game, theft = started("@k"), events.Stared(0, "hit")
    before = [theft, events.Purred(0, "hit"), events.Stared(0, "missed"), theft]
    assert gloating_after(game, *before) == (False, False)
    assert gloating_after(game, theft) == (True, True)
    assert gloating_after(game, events.TurnLost()) == (True, False)
    assert gloating_after(game, events.TurnBegan(2)) == (False, False)
