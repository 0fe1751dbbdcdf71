import re

from kats_and_dogs.dogs.engine.cards import Entry
from kats_and_dogs.dogs.ui.profiles import profile_of
from tests.support.rig import dogs_rig
from tests.support.seasons import PACK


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


def test_a_dog_whose_values_are_rolled_shows_its_breed_joke_and_trick_instead():
    rig = gallery(160, 48)
    for text in (rig.text, rig.press("enter").text):
        assert all(words in text for words in ("Retriever", "his bath", "Trick: Greatly"))
        assert "?" not in text


def test_every_celebrity_has_a_profile_and_a_card_with_values_has_none():
    assert all(all(profile_of(entry, PACK.categories)) for entry in PACK.entries)
    assert profile_of(Entry("Sam the Poodle"), PACK.categories).breed == "Poodle"
    assert profile_of(Entry("Rex", (3, None, None, None)), PACK.categories) is None


def test_a_trick_keeps_clear_of_the_cards_edge():
    text = gallery(120, 30).press("end", *["left"] * 6).text
    assert ("Its foe loses stars and" in text, "stars and bonuses." in text) == (True, False)
