import pytest

from tests.support.rig import dogs_rig
from tests.support.stage import table

MIDDLING, BEST, WORST = (3, 50, 5, 5), (5, 100, 10, 1), (1, 1, 1, 10)


def said(rig):
    return " ".join(rig.text.split())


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


@pytest.mark.parametrize("keys", [["4"], ["d"], ["up", "enter"], ["s", "s", "s", "space"]])
def test_ways_to_pick_a_category(keys):
    rig = dogs_rig(table([(3, 50, 5, 2), BEST], [(3, 50, 5, 7), BEST])).press(*keys)
    assert "Drool: your 2 against 7, and lower wins. You take both cards." in said(rig)


def test_the_computers_card_is_face_down_until_the_choice():
    one, two = (dogs_rig(table([MIDDLING] * 2, [theirs] * 2)) for theirs in (BEST, WORST))
    assert (one.text, one.canvas.styles) == (two.text, two.canvas.styles)
    assert "Theirs0" not in one.text
    assert "Theirs0" in one.press("1").text
    assert "Intelligence   100" in one.text


def test_a_tie_says_so_and_why_you_won_it():
    rig = dogs_rig(table([MIDDLING] * 2, [MIDDLING] * 2)).press("2")
    assert "50 each. It is a tie, and ties go to you." in said(rig)


@pytest.mark.parametrize(
    ("mine", "keys", "words"),
    [(BEST, "1 enter 1", "You win the game"), (WORST, "1 enter", "wins the game")],
)
def test_the_end_says_who_won_and_goes_back_to_the_menu(mine, keys, words):
    rig = dogs_rig(table([mine] * 2, [MIDDLING] * 2)).press(*keys.split(), "enter")
    assert words in rig.text
    assert "► Play Game" in rig.press("enter").text
