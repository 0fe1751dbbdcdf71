import re

from tests.support.rig import dogs_rig


def gallery(*size):
    return dogs_rig().resize(*size).press("m").click("The deck")


def number(rig):
    return int(re.search(r"No\. (\d+)", rig.text)[1])


def test_the_arrows_move_along_and_between_the_rows_and_stop_at_the_ends():
    rig = gallery(80, 24)
    keys = ["left", "right", "down", "pgdn", "up", "end", "down", "home"]
    assert [number(rig.press(key)) for key in keys] == [1, 2, 4, 8, 6, 40, 40, 1]


def test_a_click_chooses_a_card_and_another_reads_it():
    rig = gallery(160, 48).click("Chewdini")
    assert rig.text.count("Chewdini") == 2
    assert "Intelligence: 1 to 100" in rig.press("card 6").text


def test_a_larger_window_shows_more_cards():
    assert ("Cleopawtra" in gallery(80, 24).text, "Cleopawtra" in gallery(200, 56).text) == (
        False,
        True,
    )
