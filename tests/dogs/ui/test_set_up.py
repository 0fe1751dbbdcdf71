import pytest

from kats_and_dogs.core.files.folders import data_folder
from kats_and_dogs.dogs.cli import main as dogs
from tests.support.decks import written
from tests.support.rig import dogs_rig
from tests.support.saves import app_for


def latest_setup():
    saves = app_for("dogs").saves
    return saves.read(saves.latest_path()).setup


def test_the_family_table_is_one_step_away_and_starts_with_family_rules():
    setup = dogs_rig().press("f", "enter").screen.scene.game.setup
    assert (setup.rules, setup.cards, len(setup.players.people)) == ("family", 30, 3)


def with_ann_and_planets():
    rig = dogs_rig().press("f").click("Seat 1").press(*"ann", "enter", "down", "right")
    return rig.click("Pack").click("Planets and moons")


def test_its_choices_are_remembered_after_quitting():
    with_ann_and_planets()
    setup = dogs_rig().press("f", "p").screen.scene.game.setup
    assert (setup.seats, setup.deck) == (("Ann", "random", "person"), "planets")


def test_none_of_its_choices_reach_play_game():
    for rig in (with_ann_and_planets().press("esc"), dogs_rig()):
        setup = rig.press("p", "4", "enter").screen.scene.game.setup
        assert setup.command == "dogs play --cards 4 --seed 1"


def test_a_remembered_pack_that_has_gone_gives_way_to_the_usual_one():
    pets = written("A\nB\nC\nD\nE\nF", "pets.csv")
    dogs_rig().press("f").click("Pack").click("pets.csv")
    assert "pets.csv" in dogs_rig().press("f").text
    pets.unlink()
    assert dogs_rig().press("f", "p").screen.scene.game.setup.deck == ""


@pytest.mark.parametrize(
    "content",
    [b"", b"\xff", b'{"rules": "snap"}', b'{"seats": ["a.py", "b", "c", "d", "e", "f"]}'],
)
def test_a_damaged_memory_gives_the_usual_table(content):
    with_ann_and_planets()
    (data_folder() / "dogs" / "menus.json").write_bytes(content)
    assert dogs_rig().press("f", "p").screen.scene.game.setup.seats == ("person",) * 3


def test_a_pack_that_is_small_for_its_seats_gets_a_warning_first():
    rig = dogs_rig(deck=written("A\nB\nC\nD\nE\nF\nG\nH")).press("f", "p")
    assert "6 cards are few for 3 players" in rig.text
    assert "Round 1" in rig.click("Play anyway").text


def test_plain_mode_sets_up_a_game_too(talk):
    said = talk(dogs, "", "f", "rules", "double", "seat 2", "!", "seat 2", "old tracker", "start")
    assert ("cannot be a name" in said, "Round 1 of 12. Bones:" in said) == (True, True)
    assert latest_setup().mode == "dare, 24 cards against Old Tracker"
