import re

import pytest

from tests.support.rig import dogs_rig
from tests.support.stage import BEST, MIDDLING, WORST, table


def said(rig):
    return " ".join(rig.text.split())


@pytest.mark.parametrize("keys", [["4"], ["d"], ["up", "enter"], ["s", "s", "s", "space"]])
def test_ways_to_pick_a_category(keys):
    rig = dogs_rig(table([(3, 50, 5, 2), BEST], [(3, 50, 5, 7), BEST])).press(*keys)
    assert "Drool: your 2 against 7, and lower wins. You take both cards." in said(rig)


def test_the_computers_card_is_face_down_until_the_choice():
    one, two = (dogs_rig(table([MIDDLING] * 2, [theirs] * 2)) for theirs in (BEST, WORST))
    assert (one.text, one.canvas.styles) == (two.text, two.canvas.styles)
    assert "Theirs0" not in one.text
    assert "Theirs0" in one.press("1").text
    assert "Intelligence 100" in one.text


def test_a_tie_says_so_and_why_you_won_it():
    rig = dogs_rig(table([MIDDLING] * 2, [MIDDLING] * 2)).press("2")
    assert "50 each. It is a tie, and ties go to you." in said(rig)
    assert ("tie at" in rig.text, "◄ wins" in rig.text) == (True, True)


@pytest.mark.parametrize(
    ("mine", "keys", "words"),
    [(BEST, "1 enter 1", "You win the game"), (WORST, "1 enter", "wins the game")],
)
def test_the_end_says_who_won_and_goes_back_to_the_menu(mine, keys, words):
    rig = dogs_rig(table([mine] * 2, [MIDDLING] * 2)).press(*keys.split(), "enter")
    assert words in rig.text
    assert "► Play Game" in rig.press("enter").text


def test_a_category_can_be_clicked():
    rig = dogs_rig(table([BEST] * 2, [WORST] * 2)).click("Friendliness")
    assert "You pick Friendliness" in rig.text
    assert "Mine1" in rig.click("Mine0").text


def test_the_coach_gives_each_chance_with_ties_counted():
    rig = dogs_rig(table([(4, 31, 6, 2)] * 2, [WORST] * 2))
    assert "%" not in rig.text
    assert re.findall(r"(\d+)%", rig.press("tab").text) == ["80", "31", "60", "90"]


def test_auto_advance_goes_through_the_computers_rounds_and_stops_at_the_players():
    rig = dogs_rig(table([WORST, WORST, BEST, BEST], [MIDDLING] * 4)).press("1")
    assert "Round 1 " in rig.wait(9)[-1]
    assert "DOGS  Round 3 " in rig.press(".").wait(30)[-1]
    assert "Round 2: " in rig.text


def test_a_round_flips_and_is_swept_and_a_key_cuts_that_short():
    rig = dogs_rig(table([BEST] * 3, [WORST] * 3), "normal")
    flip = rig.press("1").wait(1)
    assert len(flip) > 5
    assert ("Theirs0" in flip[0], "Theirs0" in flip[-1]) == (False, True)
    assert len(rig.press("enter").wait(1)) > 5
    assert "You take both cards" in rig.press("1", "enter").wait(2)[-1]


def test_two_players_see_only_the_choosers_card_and_ties_go_to_the_chooser():
    rig = dogs_rig(table([WORST, MIDDLING, BEST], [BEST, MIDDLING, BEST], two_player=True))
    assert ("Mine0" in rig.text, "Theirs0" in rig.text) == (True, False)
    rig.press("1", "enter")
    assert ("Mine1" in rig.text, "Theirs1" in rig.text) == (False, True)
    assert "ties go to the chooser. Player Two takes both" in said(rig.press("1"))


def test_the_choosers_value_comes_first():
    rig = dogs_rig(table([WORST, (4, 1, 1, 9)], [BEST, BEST], two_player=True))
    assert "Player Two picks Exercise: 5 against 4," in said(rig.press("1", "enter", "1"))


def test_the_cards_are_dealt_and_the_enter_that_cuts_that_short_picks_nothing():
    rig = dogs_rig(table([BEST] * 3, [WORST] * 3), "normal")
    counts = [re.findall(r"(\d) cards?", frame) for frame in rig.wait(2)]
    assert (counts[0], counts[-1]) == (["0", "0"], ["3", "3"])
    rig.press("1").wait(1)
    assert "Mine1" in rig.press("enter", "enter").text
    assert len(rig.screen.scene.view.rounds) == 1


@pytest.mark.parametrize("pixels", [True, False])
@pytest.mark.parametrize(("mine", "side"), [(BEST, 0), (WORST, 1)])
def test_the_winning_card_is_marked_in_words(mine, side, pixels):
    rig = dogs_rig(table([mine] * 2, [MIDDLING] * 2))
    rig.pixels = pixels
    assert rig.press("2").find("WINS").x // 40 == side
    assert ("◄ wins", "wins ►")[side] in rig.text
