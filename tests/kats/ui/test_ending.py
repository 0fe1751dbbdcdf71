"""How a game ends on the screen."""

import pytest

from kats_and_dogs.kats import scoring
from tests.support.rig import kats_rig
from tests.support.stage import night, town


def test_a_loss_says_what_got_him():
    rig = kats_rig(night("@p", tuna=1)).press("space", "space")
    assert "Kat0 the Smart Pouncer took your last can, while you had no" in rig.text


@pytest.mark.parametrize("animation", ["off", "normal"])
def test_keys_typed_ahead_of_the_end_are_dropped(animation):
    assert "YOU WIN" in kats_rig(town("@k"), animation).burst("f", "enter", "m").wait(9)[-1]


def test_guesses_are_scored():
    rig = kats_rig(town("S@k ..S", tuna=1)).press("v", "enter", "v", "tab", "v", "v", "down")
    rig.press("right", "right", "enter", "space", "space")
    view = rig.app.saves.latest.game.view()
    assert (scoring.guesses(view), scoring.score(view)) == ((2, 1), 40)
    assert (rig.text.count("you guessed it"), rig.text.count("wrongly accused")) == (2, 1)


@pytest.mark.parametrize("gap", [0.15, 0.4, 2])
@pytest.mark.parametrize("animation", ["off", "normal"])
def test_tapping_space_as_the_game_ends_leaves_the_ending_up(gap, animation):
    rig = kats_rig(town("S@S", tuna=1), animation)
    for _ in range(40):
        rig.burst("space").wait(gap)
    assert "YOU LOSE" in rig.text
    assert "Turn 1" in rig.press("enter").text


def test_a_win_and_play_again():
    rig = kats_rig(town("@S")).press("right")
    assert "YOU WIN" in rig.text
    assert "Kat0         bagged Smart!" in rig.text
    assert "Bagged   0 of 8" in rig.press("enter").text


def test_a_loss_and_back_to_the_menu():
    rig = kats_rig(town("S@S", tuna=1)).press("space", "space")
    assert "under the Kats' spell for life" in rig.text
    assert "Play a town" in rig.press("esc").text
