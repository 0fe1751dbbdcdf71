from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from kats_and_dogs.core.dice import MAX_SEED, Dice
from tests.support.odds import assert_chance


def test_the_rolls_never_change():
    dice = Dice(4821, 7)
    assert [dice.below(100) for _ in range(6)] == [56, 8, 40, 53, 66, 56]


def test_the_first_rolls_of_neighbouring_streams_are_unrelated():
    assert_chance([Dice(1, n).chance(30) == Dice(1, n + 1).chance(50) for n in range(9000)], 50)


def test_every_order_is_as_likely():
    orders = Counter(tuple(Dice(seed).shuffled("abc")) for seed in range(6000))
    assert len(orders) == 6
    assert all(880 < count < 1120 for count in orders.values())


@given(st.integers(0, MAX_SEED), st.integers(-5, 5), st.integers(0, 5))
def test_between_stays_between(seed, low, span):
    assert low <= Dice(seed).between(low, low + span) <= low + span
