"""What the Empress and the night's card say is true of the night."""

from collections import Counter
from types import SimpleNamespace

from kats_and_dogs.kats.campaign.story import taunt
from kats_and_dogs.kats.ui.text.campaign_words import night_card
from tests.support.stage import started


def test_she_never_says_that_he_hardly_bagged_a_thing_when_he_bagged_six():
    night = SimpleNamespace(goal="clear", deeds=Counter(bagged=6, stolen=1))
    for count in range(1, 7):
        assert taunt([night] * count, seed=0).startswith(("You have 6", "6 bagged"))


def test_the_card_of_a_boss_night_tells_its_trick_before_he_meets_it():
    view = started("@....k", goal="empress").view()
    assert "she glares" in " ".join(night_card(view, view.campaign).paragraphs)
