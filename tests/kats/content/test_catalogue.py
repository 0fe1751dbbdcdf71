"""Every event of the content refuses what no real game could have recorded."""

import pytest

from kats_and_dogs.core.errors import UserError
from kats_and_dogs.kats.content.arrivals import Escaped
from kats_and_dogs.kats.content.cover import PurrIntercepted
from kats_and_dogs.kats.content.finds import FindPlaced, FindTaken
from kats_and_dogs.kats.content.keepsakes.keepsake import KeepsakeTaken, KeepsakeWorked
from kats_and_dogs.kats.content.kit import GadgetTaken, GadgetUsed, Recharged
from kats_and_dogs.kats.content.legend import Plan
from kats_and_dogs.kats.content.noise import HeadingChanged
from kats_and_dogs.kats.content.plans import PlanMade
from kats_and_dogs.kats.content.senses import PawsHeard
from kats_and_dogs.kats.content.tells import TippedOff
from kats_and_dogs.kats.content.tricks import CanLost, CansGained
from kats_and_dogs.kats.engine.events import Bagged, Spent, Stared
from tests.support.stage import started

FREE, OUTSIDE, NOBODY = (1, 0), (9, 9), 7


def check(event):
    """Kat 0 is loose and Kat 1 is in the bag. He has one can, a net and the cloak."""
    started("@.kk", tuna=1, keepsake="cloak", also=[Bagged(1)])._check(event)


@pytest.mark.parametrize(
    ("sound", "damaged"),
    [
        (Escaped(1, FREE), Escaped(0, FREE)),
        (Escaped(1, FREE), Escaped(NOBODY, FREE)),
        (Escaped(1, FREE), Escaped(1, (2, 0))),
        (PurrIntercepted(0, 0), PurrIntercepted(NOBODY, 0)),
        (PurrIntercepted(0, 0), PurrIntercepted(0, NOBODY)),
        (FindPlaced("can", FREE), FindPlaced("can", OUTSIDE)),
        (KeepsakeTaken("sand"), KeepsakeTaken("cloak")),
        (KeepsakeWorked("cloak"), KeepsakeWorked("sand")),
        (GadgetTaken("net", 1), GadgetTaken("net", 0)),
        (GadgetTaken("net", 9), GadgetTaken("net", 10)),
        (GadgetUsed("net", FREE), GadgetUsed("wool", FREE)),
        (GadgetUsed("net", FREE), GadgetUsed("net", OUTSIDE)),
        (Recharged("net"), Recharged("wool")),
        (HeadingChanged(0, None), HeadingChanged(NOBODY, None)),
        (HeadingChanged(0, FREE), HeadingChanged(0, OUTSIDE)),
        (PawsHeard((FREE,)), PawsHeard((OUTSIDE,))),
        (PlanMade(0, Plan("busy")), PlanMade(NOBODY, Plan("busy"))),
        (PlanMade(0, Plan("busy", (FREE,))), PlanMade(0, Plan("busy", (OUTSIDE,)))),
        (PlanMade(0, Plan("busy", (FREE,) * 9)), PlanMade(0, Plan("busy", (FREE,) * 10))),
        (
            PlanMade(0, Plan("busy", marked=(FREE,) * 500)),
            PlanMade(0, Plan("busy", marked=(FREE,) * 501)),
        ),
        (TippedOff("a", ("a", "b")), TippedOff("c", ("a", "b"))),
        (TippedOff("a", ("a", "b", "c")), TippedOff("a", ("a", "b", "c", "d"))),
        (CansGained(1), CansGained(0)),
    ],
    ids=lambda event: type(event).__name__,
)
def test_an_event_is_refused_just_beyond_what_is_possible(sound, damaged):
    check(sound)
    with pytest.raises(UserError):
        check(damaged)


@pytest.mark.parametrize(
    ("event", "reason"), [(FindTaken(FREE), "nothing to find"), (CanLost(), "no can to spare")]
)
def test_what_is_not_there_cannot_be_taken(event, reason):
    with pytest.raises(UserError, match=reason):
        check(event)


@pytest.mark.parametrize("event", [Spent(2), Bagged(0), Stared(0, "hit")], ids=repr)
def test_a_recording_cannot_pause_with_no_action_no_kat_or_no_tuna_left(event):
    with pytest.raises(UserError, match="neither go on nor end"):
        started("@k", tuna=1)._carry_out([event], None)
