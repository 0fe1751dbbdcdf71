from math import sqrt


def assert_chance(outcomes, percent):
    """Within four standard errors, which must be under 3 points and under half the chance."""
    trials, expected = len(outcomes), percent / 100
    margin = 4 * sqrt(expected * (1 - expected) / trials)
    assert margin < min(0.03, expected / 2), f"{trials} trials are too few to tell"
    assert abs(sum(outcomes) / trials - expected) < margin
