"""The campaign's numbers. A breed's, a gadget's and a goal's own are beside its definition."""

from typing import NamedTuple

from kats_and_dogs.kats.engine.rules import Crowd

NIGHTS = (
    Crowd(stupid=3, smart=2),
    Crowd(stupid=4, smart=4),
    Crowd(stupid=4, smart=8),
    Crowd(stupid=4, smart=8),  # and a lieutenant, with an escort
    Crowd(stupid=4, smart=13),
    Crowd(stupid=4, smart=16),
    Crowd(stupid=3, smart=14),  # and the Empress
)
LIEUTENANTS_NIGHT = 4
NEW_TELL_NIGHTS = (3, 5, 7)  # besides the first
BREEDS_A_RUN = 6
FAKER_PERCENT = 60  # fewer than in a town, since he has gadgets for those that come at him
REWARD = 1  # cans for beating the bell, if he is short of them
BELL_BRINGS = 2  # more Kats


class Level(NamedTuple):
    """Each has the twists of those before it, and one more."""

    name: str
    about: str
    bell_turns: int = 20
    faker_tell_percent: int = 70
    tell_percent: int = 5
    can_percent: int = 10
    more_smart: int = 0


_FIRST = Level("Curfew", "Every 20 turns the bell brings every Kat, and two more.")
_SECOND = _FIRST._replace(
    name="Drama School",
    about="Fakers do the tell only 45% of the time, and Stupid Kats 15%.",
    faker_tell_percent=45,
    tell_percent=15,
)
_THIRD = _SECOND._replace(name="Lean Times", about="No Kat carries a can.", can_percent=0)
_FOURTH = _THIRD._replace(name="Night Shift", about="One more Smart Kat a night.", more_smart=1)
_FIFTH = _FOURTH._replace(name="Early Bell", about="It rings every 15 turns.", bell_turns=15)
LEVELS = dict(enumerate((_FIRST, _SECOND, _THIRD, _FOURTH, _FIFTH), 1))
