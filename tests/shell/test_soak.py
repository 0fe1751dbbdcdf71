"""A little of what `python -m tests.bench.soak` does thousands of times."""

import pytest

from tests.support.soak import soak_dogs, soak_kats


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("soak", [soak_kats, soak_dogs])
def test_every_position_of_a_whole_game_can_be_shown(soak, seed):
    assert soak(seed) > 2
