import pytest

from kats_and_dogs.arena.contest import Fixture, Outcome
from kats_and_dogs.arena.standings import Table, wilson_interval


def test_the_interval_is_wilsons():
    assert wilson_interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson_interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


def test_a_gap_is_clear_only_when_luck_would_seldom_give_it():
    def is_clear(wins):
        table = Table(["a", "b"])
        table.add(Outcome(Fixture(("a",), seed), 0 if seed < wins else None) for seed in range(20))
        table.add(Outcome(Fixture(("b",), seed), 0 if seed < 10 else None) for seed in range(20))
        return table.standings()[0].is_clear_of_next

    assert [is_clear(wins) for wins in (10, 13, 16)] == [False, False, True]
