import pytest

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.dogs.deck.reader import read_deck
from kats_and_dogs.dogs.deck.shelf import bundled_packs
from tests.support.decks import read


def test_each_celebrity_has_a_portrait_that_no_stranger_is_given_first():
    stars = {entry.picture for entry in read_deck(bundled_packs()["dogs"]).pack.entries}
    assert {len(picture) for picture in stars} == {7}
    assert max(len(line) for picture in stars for line in picture) <= 20
    assert not stars & {entry.picture for entry in read("A\nB\nC\nD").pack.entries}


@pytest.mark.parametrize(
    "text",
    ["Bark Twain\n" * 30, "".join(f"Dog {n}\n" for n in range(300)), "N,X,Y\n" + "Mars,5,9\n" * 40],
    ids=["twins", "more dogs than portraits", "emblems"],
)
def test_no_two_cards_in_a_game_share_a_portrait(text):
    pack = read(text).pack
    assert {len({card.picture for card in pack.draw(30, Dice(n))}) for n in range(20)} == {30}
