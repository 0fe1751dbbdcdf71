"""Bots play whole games, while both front ends show every position."""

import pytest

from tests.support.slow import slow_except
from tests.support.soak import soak_dogs, soak_kats


@pytest.mark.parametrize("seed", slow_except(range(300), 0, 2))
def test_every_position_of_krazy_kats_can_be_shown(seed):
    assert soak_kats(seed) > 2


@pytest.mark.parametrize("seed", slow_except(range(100), 0, 1))
def test_every_position_of_celeb_dogs_can_be_shown(seed):
    assert soak_dogs(seed) > 2
