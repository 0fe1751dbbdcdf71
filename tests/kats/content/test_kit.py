"""Getting, using and recharging gadgets."""

import pytest

from kats_and_dogs.core.errors import Refused
from kats_and_dogs.kats.content.catalogue import gifts
from kats_and_dogs.kats.content.kit import GadgetDropped, GadgetTaken, Recharged, Use, recharge
from tests.support.stage import started


def test_a_gadget_comes_with_its_own_charges_and_choosing_it_again_adds_one():
    game = started("@k", gadget="broom")
    assert gifts()["pole"].give(game._state) == [GadgetTaken("pole", 2)]
    assert gifts()["broom"].give(game._state) == [GadgetTaken("broom", 1)]
    assert [gifts()[key].label(game.view()) for key in ("pole", "broom")] == [
        "Vaulting pole (2 a night)",
        "Yard broom (1 more a night)",
    ]


def test_the_gadget_that_is_most_used_up_is_recharged_and_a_full_one_never():
    state = started("@k", also=[GadgetTaken("wool", 3)])._state
    state.charges = {"net": 2, "wool": 3}
    assert recharge(state) == []
    state.charges = {"net": 1, "wool": 1}
    assert recharge(state) == [Recharged("wool")]


@pytest.mark.parametrize(
    ("action", "also", "reason"),
    [
        (Use("wool", (1, 0)), [], "no gadget called 'wool'"),
        (Use(["net"], (1, 0)), [], "no gadget called"),
        (Use("net", (1, 0)), [GadgetDropped("net")], "no gadget called 'net'"),
        (Use("net", (2, 0)), [], "needs a Kat"),
    ],
)
def test_what_cannot_be_used(action, also, reason):
    with pytest.raises(Refused, match=reason):
        started("@k.", also=also).play(action)
