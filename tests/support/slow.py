"""Keep a few cases of a long list in the usual run, and leave the rest to `pytest -m slow`."""

import pytest


def slow_except(cases, *quick):
    """The cases for `parametrize`, all marked slow but those in `quick`."""
    assert all(case in cases for case in quick)
    return [
        pytest.param(
            *(case if isinstance(case, tuple) else [case]),
            marks=() if case in quick else pytest.mark.slow,
        )
        for case in cases
    ]


def one_in(count, cases):
    """The cases for `parametrize`, of which the first and then one in `count` are not slow."""
    return slow_except(cases, *list(cases)[::count])
