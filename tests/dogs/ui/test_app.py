import re
from pathlib import Path

import pytest

from kats_and_dogs.core.files.folders import asset
from kats_and_dogs.dogs.cli import main as dogs
from tests.support.rig import dogs_rig


def test_the_menu_opens_on_play_game_and_shows_no_path():
    rig = dogs_rig()
    assert "► Play Game" in rig.text
    assert "Quit" in rig.text
    assert "dogs.txt" not in rig.text
    assert "The pack is planets.csv." in dogs_rig(deck=asset("planets.csv")).text


def test_the_typed_number_is_dealt():
    assert "You 6 " in dogs_rig().press("p", "1", "3", "backspace", "2", "enter").text


@pytest.mark.parametrize(
    ("typed", "words"), [("2", "too few"), ("32", "too many"), ("7", "odd"), ("x", "whole number")]
)
def test_a_bad_number_gets_its_message_and_the_menu(typed, words):
    rig = dogs_rig().press("enter", *typed, "enter")
    assert words in rig.text
    assert "► Play Game" in rig.text
    assert "You 2 " in rig.press("enter", "4", "enter").text


def test_quit_says_goodbye():
    assert "Goodbye" in dogs_rig().press("q").manager.farewell


def test_the_opponent_is_chosen_in_the_menu_and_talks():
    rig = dogs_rig().click("Opponent").click("Duchess").press("p", "4", "enter")
    assert 'Duchess: "Do sit.' in rig.text
    assert rig.screen.scene.game.setup.command == "dogs play --cards 4 --seed 1 --opponent sharp"


def test_the_browser_shows_the_cards_and_where_to_edit_them():
    rig = dogs_rig(deck=asset("planets.csv")).press("m").click("The deck").press("end")
    assert "planets.csv" in "".join(rig.text.split())
    assert re.search(r"Heat +-231°C", rig.text)


def test_too_few_dogs_for_the_number_typed():
    Path("dogs.txt").write_text("A\nB\nC\nD\nE\n")
    assert "it has only 5" in dogs_rig().press("p", "6", "enter").text


def test_the_question_and_its_refusals_give_the_same_limits():
    Path("dogs.txt").write_text("\n".join("ABCDEFGH"))
    assert "4 to 8." in dogs_rig().press("p").text
    for typed in ("2", "7", "10", "40", "x"):
        assert "4 to 8." in " ".join(dogs_rig().press("p", *typed, "enter").app.complaint.split())


def test_double_dog_dare_is_one_step_away_and_has_the_same_opponent():
    rig = dogs_rig().click("Opponent").click("Old Tracker").press("d")
    assert rig.screen.scene.game.setup.mode == "dare, 24 cards against Old Tracker"


def test_the_menu_remembers_the_opponent_but_a_command_does_not(talk):
    talk(dogs, "", "opponent", "duchess")
    assert "Duchess 2" in talk(dogs, "", "1", "4")
    assert "Scruff 2" in talk(dogs, "--opponent random", "1", "4")
    assert "Scruff 5" in talk(dogs, "play")


@pytest.mark.parametrize("name", ["sharp", "Duchess", "duchess"])
def test_the_flag_takes_either_name(name, talk):
    assert "Duchess 5" in talk(dogs, f"play --opponent {name}")


def test_plain_mode_plays_on_1_and_quits_on_2(talk):
    assert all(line in talk(dogs, "", "2") for line in ("1. Play Game", "2. Quit", "Goodbye"))


def test_a_bot_that_is_watched_is_not_called_you(talk):
    said = talk(dogs, "watch --bot sharp --cards 4 --seed 1", "", "end")
    assert "Bot picks" in said
    assert not re.search(r"\b[Yy]our?\b", said.partition("Goodbye")[0])
