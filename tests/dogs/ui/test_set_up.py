from kats_and_dogs.dogs.cli import main as dogs
from tests.support.rig import dogs_rig
from tests.support.saves import app_for


def latest_setup():
    saves = app_for("dogs").saves
    return saves.read(saves.latest_path()).setup


def test_the_set_up_screen_starts_its_game_and_play_game_stays_classic():
    rig = dogs_rig().press(
        "m", "g", "down", "left", "left", "down", "right", "down", "enter", *"ann"
    )
    rig.press("enter", "down", "left", "down", "down", "down", "right", "p")
    assert rig.screen.scene.game.setup.command.replace('"', "") == (  # quoted on Windows
        "dogs play --cards 15 --seed 1 --rules playground --rounds 10 --seats Ann,person,sharp"
    )
    rig.press("esc", "m", "p", "4", "enter")
    assert rig.screen.scene.game.setup.mode == "4 cards against random"


def test_plain_mode_sets_up_a_game_too(talk):
    said = talk(dogs, "", "g", "rules", "double", "seat 2", "!", "seat 2", "old tracker", "start")
    assert ("cannot be a name" in said, "Round 1 of 12. Bones:" in said) == (True, True)
    assert latest_setup().mode == "dare, 24 cards against memory"
