from types import SimpleNamespace

import pytest

from kats_and_dogs.dogs.engine.cards import DOG_CATEGORIES, Card
from kats_and_dogs.dogs.ui.show.cards import base_mark


@pytest.mark.parametrize(
    ("columns", "expected"),
    [(22, "Drool (low) 4 → mark 7"), (21, "Drool 4 → mark 7"), (15, "4 → mark 7")],
)
def test_a_mark_says_that_a_low_value_earned_it_if_there_is_room(columns, expected):
    dog = SimpleNamespace(card=Card("Rex", (3, 50, 5, 4)), marks=(5, 5, 5, 7))
    assert base_mark(dog, DOG_CATEGORIES, 3, columns) == expected
