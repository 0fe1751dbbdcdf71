import pytest

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.errors import UserError
from kats_and_dogs.core.files.folders import asset
from kats_and_dogs.dogs.deck.reader import read_deck
from kats_and_dogs.dogs.engine.cards import DOG_CATEGORIES, Entry, Pack
from kats_and_dogs.dogs.show.celebrities import CELEBRITIES
from kats_and_dogs.dogs.show.field import draw_field, entrant, mark_for
from tests.support.seasons import PACK


def test_the_celebrities_are_the_bundled_dogs_with_values_in_range():
    assert [entry.name for entry in read_deck(asset("dogs.txt")).pack.entries] == list(CELEBRITIES)
    for name, (values, _) in CELEBRITIES.items():
        assert entrant(Entry(name), DOG_CATEGORIES).card.values == values
        assert all(value in c.spread for c, value in zip(DOG_CATEGORIES, values, strict=True))


def test_marks_are_out_of_ten_and_little_drool_is_good():
    exercise, intelligence, _, drool = DOG_CATEGORIES
    assert [mark_for(exercise, value) for value in (1, 3, 5)] == [2, 6, 10]
    assert [mark_for(intelligence, value) for value in (1, 30, 31, 100)] == [1, 3, 4, 10]
    assert [mark_for(drool, value) for value in (1, 4, 10)] == [10, 7, 1]


def test_a_value_in_the_deck_is_kept_even_for_a_celebrity():
    given = Entry("Chewdini", (1, None, None, 9))
    assert entrant(given, DOG_CATEGORIES).card.values == (1, 66, 4, 9)


def test_a_family_s_pets_start_in_the_kennel_and_are_the_same_every_season():
    pets = Pack(tuple(map(Entry, ("Rex", "Biscuit", "Mrs Woo", "Tiny"))))
    first, second = (draw_field(pets, "", Dice(seed)) for seed in (1, 2))
    assert sorted(first[:4]) == sorted(second[:4])
    assert {each.card.name for each in first[:4]} == {entry.name for entry in pets.entries}
    assert len({each.card.name for each in first}) == 16


@pytest.mark.parametrize("seed", range(6))
def test_a_favourite_comes_first_and_only_once(seed):
    names = [each.card.name for each in draw_field(PACK, "chewdini", Dice(seed))]
    assert (names[0], len(names), len(set(names))) == ("Chewdini", 24, 24)


def test_a_favourite_that_is_not_in_the_pack():
    with pytest.raises(UserError, match="no card called 'Rex'"):
        draw_field(PACK, "Rex", Dice(0))
