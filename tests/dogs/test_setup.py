import pytest

from kats_and_dogs.core.errors import UserError
from kats_and_dogs.dogs.setup import Setup
from tests.support.tables import seated


def test_a_small_deck_says_how_many_it_has():
    assert Setup().pack_size("6", cards_in_deck=6) == 6
    with pytest.raises(UserError, match="it has only 7"):
        Setup().pack_size("8", cards_in_deck=7)


@pytest.mark.parametrize(
    ("rules", "seats", "sizes"),
    [
        ("classic", "A B", range(4, 31, 2)),
        ("playground", "A B", range(4, 31, 2)),
        ("playground", "A B C", range(4, 31)),
        ("playground", "A B C D E F", range(6, 31)),
    ],
)
def test_the_sizes_of_pack_for_each_table(rules, seats, sizes):
    assert seated(rules, seats).pack_sizes(99) == sizes


@pytest.mark.parametrize(
    ("setup", "words"),
    [
        (Setup(rules="snap"), "no rules called 'snap'"),
        (Setup(rounds=3), "only playground rules can stop"),
        (Setup(cards=7), "Choose an even number from 4 to 30."),
        (seated("playground", "A B C D E", cards=4), "Choose a number from 5 to 30"),
    ],
)
def test_a_setup_that_cannot_be_played_says_why(setup, words):
    with pytest.raises(UserError, match=words):
        setup.checked()
