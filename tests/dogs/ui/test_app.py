import re
from pathlib import Path

import pytest

from kats_and_dogs.core.files.folders import asset
from tests.support.rig import dogs_rig


def test_the_menu_opens_on_play_game_and_names_the_deck():
    rig = dogs_rig()
    assert "► Play Game" in rig.text
    assert "Quit" in rig.text
    assert "dogs.txt" in rig.text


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
    rig = dogs_rig().press("m", "right", "esc", "p", "4", "enter")
    assert 'Duchess: "Do sit.' in rig.text
    assert rig.screen.scene.game.setup.command == "dogs play --cards 4 --seed 1 --opponent sharp"


def test_the_browser_shows_the_cards_and_where_to_edit_them():
    rig = dogs_rig(deck=asset("planets.csv")).press("m").click("The deck").press("end")
    assert "planets.csv" in "".join(rig.text.split())
    assert re.search(r"Heat +-231°C", rig.text)


def test_too_few_dogs_for_the_number_typed():
    Path("dogs.txt").write_text("A\nB\nC\nD\nE\n")
    assert "it has only 5" in dogs_rig().press("p", "6", "enter").text
