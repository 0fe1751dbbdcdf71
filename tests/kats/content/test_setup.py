"""The limits on the choices before a game, and the names that they go by."""

import pytest

from kats_and_dogs.core.errors import UserError
from kats_and_dogs.kats.content.setup import Setup, town_size


@pytest.mark.parametrize(("flat", "room"), [(True, 144), (False, 48)])
def test_the_smallest_town_holds_so_many_kats_and_no_more(flat, room):
    choices = {"width": 15, "height": 15, "flat": flat, "smart": 0}
    Setup(stupid=room, **choices).checked()
    with pytest.raises(UserError, match=f"holds 1 to {room} Kats"):
        Setup(stupid=room + 1, **choices).checked()


@pytest.mark.parametrize(
    ("setup", "reason"),
    [
        (Setup(stupid=-1), "0 or more"),
        (Setup(stupid=0, smart=0), "asked for 0"),
        (Setup(hunter="tinker"), "for the campaign"),
        (Setup(campaign=True, day=True), "its own towns"),
    ],
)
def test_what_cannot_be_chosen(setup, reason):
    with pytest.raises(UserError, match=reason):
        setup.checked()


@pytest.mark.parametrize("typed", ["27", "x17", "27xtall"])
def test_a_size_needs_both_sides(typed):
    with pytest.raises(UserError, match="not a size"):
        town_size(typed)


@pytest.mark.parametrize(
    ("setup", "mode"),
    [
        (Setup(realtime=True), "normal town, real time"),
        (Setup(day=True), "normal town, custom"),
        (Setup(classic=True, has_older_start=True), "normal classic town, before 1.2"),
        (Setup(campaign=True, level=2), "campaign, level 2"),
        (Setup(campaign=True, classic=True), "campaign, from 1.0"),
    ],
)
def test_games_under_different_rules_are_scored_apart(setup, mode):
    assert setup.mode == mode
