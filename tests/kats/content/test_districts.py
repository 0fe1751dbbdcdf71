"""Each district has what its advice promises."""

import pytest

from kats_and_dogs.kats.campaign.nights import begin_night
from kats_and_dogs.kats.content.progress import Route
from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.game import KatsGame
from tests.support.stage import begun


def entered(district):
    game = begun(KatsGame(Setup(campaign=True)))
    game._carry_out(begin_night(game._hunt, game.setup, Route(district, "hold", (), ""), 5), None)
    return game.revealed_view()


@pytest.mark.parametrize(
    ("district", "promised"),
    [
        ("Terraces", {"a low fence"}),
        ("Park", {"gravel"}),
        ("Fish Market", {"a stall", "a cardboard box"}),
        ("Docks", {"planks"}),
        ("Churchyard", {"a tombstone"}),
        ("Library", {"a bookcase"}),
        ("Fairground", {"a street lamp"}),
        ("Allotments", {"mud", "a catnip bed"}),
        ("Rooftops", {"a gap", "planks"}),
        ("Palace", {"a pillar", "a cardboard box", "the throne"}),
    ],
)
def test_its_ground(district, promised):
    view = entered(district)
    assert promised <= {view.legend.terrain[letter].name for letter in "".join(view.ground)}


@pytest.mark.parametrize(
    ("district", "numbers"),
    [
        ("Churchyard", {"kat_sight": 3, "paws_carry": 0}),
        ("Library", {"throw_carries": 9}),
        ("Fairground", {"throw_carries": 0}),
        ("Rooftops", {"torch": 5}),
    ],
)
def test_its_numbers(district, numbers):
    rules = entered(district).rules
    assert {name: getattr(rules, name) for name in numbers} == numbers
