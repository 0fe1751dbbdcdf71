import pytest

from kats_and_dogs.core.errors import UserError
from kats_and_dogs.dogs.setup import Setup


def test_a_small_deck_says_how_many_it_has():
    assert Setup().pack_size("6", cards_in_deck=6) == 6
    with pytest.raises(UserError, match="it has only 7"):
        Setup().pack_size("8", cards_in_deck=7)
