import pytest

from kats_and_dogs.dogs.cli import main as dogs
from tests.support.rig import dogs_rig
from tests.support.stage import BEST, MIDDLING, WORST
from tests.support.tables import dealt, said

A_FOLD = ["r", "2", "y", "r", "n", "enter"]


def test_the_hidden_cards_are_shown_between_the_last_round_and_the_ending():
    rig = dogs_rig(dealt("dare", "Ann Bo", [WORST, MIDDLING], [MIDDLING, BEST])).press(*A_FOLD * 2)
    assert "1 Ann Intelligence 1 50 BLUFF!" in said(rig)
    assert "2 Bo Intelligence 100 50 honest" in said(rig)
    assert "Bluffs: Ann 1 of 1, Bo 0 of 1." in said(rig)
    assert "Play again" in rig.press("enter").text


@pytest.mark.parametrize("size", [(60, 20), (80, 24)])
def test_the_longest_list_fits(size):
    game = dealt("dare", "Wolfgang-Max Mary-Therese", [WORST] * 14, [BEST] * 14)
    assert dogs_rig(game).resize(*size).press(*A_FOLD * 14).text.count("BLUFF!") == 7


def test_plain_mode_explains_bones_first_and_tells_the_bluffs_last(talk):
    typed = ["ready", "2", "yes", "ready", "no"] * 2
    said = talk(dogs, "play --rules dare --seats Ann,Bo --cards 4 --seed 1", *typed)
    assert "most bones wins" in said.partition("Round 1")[0]
    assert "Round 1: Ann dared on Intelligence with 39. A bluff, and it would have lost" in said
