"""How a game ends on the screen."""

import pytest

from kats_and_dogs.kats import scoring
from tests.support.rig import kats_rig
from tests.support.stage import night, town


@pytest.mark.parametrize("animation", ["off", "normal"])
def test_keys_typed_ahead_of_the_end_are_dropped(animation):
    assert "YOU WIN" in kats_rig(town("@k"), animation).burst("f", "enter", "m").wait(9)[-1]


def test_guesses_are_scored():
    rig = kats_rig(town("S@k ..S", tuna=1)).press("v", "enter", "v", "tab", "v", "v", "down")
    rig.press("right", "right", "enter", "space", "space", "enter")
    view = rig.app.saves.latest.game.view()
    assert (scoring.guesses(view), scoring.score(view)) == ((2, 1), 40)
    assert (rig.text.count("you guessed it"), rig.text.count("wrongly accused")) == (2, 1)


def test_a_win_and_play_again():
    rig = kats_rig(town("@S")).press("right")
    assert "YOU WIN" in rig.text
    assert "Kat0         bagged Smart!" in rig.text
    assert "Bagged   0 of 8" in rig.press("enter").text


def test_a_loss_and_back_to_the_menu():
    rig = kats_rig(town("S@S", tuna=1)).press("space", "space")
    assert "under the Kats' spell for life" in rig.text
    assert "Play a town" in rig.press("enter", "esc").text


@pytest.mark.parametrize("animation", ["off", "normal"])
def test_the_fatal_turn_stays_on_the_screen_however_he_taps(animation):
    rig = kats_rig(town("S@S", tuna=1), animation)
    for _ in range(40):
        rig.burst("space").wait(0.4)
    assert ("has your last can." in rig.text, "k♥" in rig.text) == (True, True)
    assert "steals a can" in rig.press("p").text
    assert "YOU LOSE" in rig.press("esc", "enter").text


@pytest.mark.parametrize(
    ("game", "words"),
    [
        (
            town("@S", tuna=1),
            "Kat0, a Smart Kat, took your last can with a stare, while you wore no",
        ),
        (
            night("@.V", tuna=1),
            "Kat0, the Baron, took your last can with a flop, while you stood on",
        ),
    ],
    ids=["town", "campaign"],
)
def test_the_ending_says_who_took_the_last_can_and_how(game, words):
    rig = kats_rig(game)
    while not game.is_over:
        rig.press("space")
    assert words in " ".join(rig.press("enter").text.split())


def test_the_ending_offers_the_log_and_the_last_turns():
    rig = kats_rig(town("@........S", tuna=1, seed=1, day=True))
    while not (game := rig.screen.session.game).is_over:
        rig.press("space")
    assert "steals a can" in rig.press("enter", "p").text
    assert f"Turn {game.turn - 3} " in rig.press("esc", "r").text
