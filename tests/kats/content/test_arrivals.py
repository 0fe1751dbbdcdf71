"""Kats that come, get out or drop a disguise in the middle of a night."""

import pytest

from kats_and_dogs.kats.content.ambush import BeganFaking
from kats_and_dogs.kats.content.arrivals import MOST_LOOSE, Escaped, Unveiled, send_help
from kats_and_dogs.kats.content.tricks import HalfBagged
from kats_and_dogs.kats.engine import events
from tests.support.stage import only, started


def help_sent(picture, count):
    game = started(picture, smart=False)
    return only(events.KatArrived, game._carry_out(send_help(game._hunt, count), None))


def test_help_arrives_six_to_ten_squares_away():
    assert sorted(kat.at[0] for kat in help_sent(f"@{'.' * 12}k", 9)) == [6, 7, 8, 9, 10]


def test_no_help_comes_once_the_district_is_full():
    assert len(help_sent(f"@{'.' * 12}{'k' * (MOST_LOOSE - 2)}", 5)) == 2


@pytest.mark.parametrize(("smart", "known"), [(True, "Smart"), (False, "Stupid")])
def test_a_kat_that_escapes_leaves_the_bag_whole_and_with_its_brains_known(smart, known):
    also = [HalfBagged(0), events.Bagged(0), Escaped(0, (2, 0))]
    view = started("@O.", smart=smart, also=also).view()
    (kat,) = view.kats
    assert (view.bag, kat.at, kat.throws, kat.known) == ((), (2, 0), 2, known)


@pytest.mark.parametrize(("at", "shown"), [((1, 0), (1, 0)), ((6, 0), None)])
def test_he_is_shown_where_a_kat_escapes_only_in_the_light(at, shown):
    game = started("@k.....k", also=[events.Bagged(0)])
    assert game._perceive(Escaped(0, at)).at == shown


@pytest.mark.parametrize(("picture", "is_seen"), [("@..k", True), ("@...k", False)])
def test_he_sees_a_disguise_dropped_only_in_the_light(picture, is_seen):
    game, told = started(picture, also=[BeganFaking(0)]), []
    game._carry_out([Unveiled(0, "Boss", "ringleader", 0)], told.append)
    known = game._state.kats[0].known
    assert (bool(told), known == "Smart", "ringleader" in game.view().met) == (is_seen,) * 3
    assert not game._state.plans
