"""The numbers that the default town and the campaign add to the classic ones."""

from kats_and_dogs.kats.engine import rules as classic
from kats_and_dogs.kats.engine.rules import Crowd, DifficultyName


class Rules(classic.Rules, frozen=True):
    """A keepsake, hunter or district may change any of them. The view carries those in force."""

    # In the campaign, a throw at a Kat that is helpless or cornered fails only by bagging himself.
    has_sure_catches: bool = False
    crowd_gathers_at: int = 3  # a Kat further off than this steps towards the torch
    torch_draws_from: int = 24
    faker_percent: int = 0  # of Smart Kats, which lie in ambush instead of charging
    faker_tell_percent: int = 70  # of a faker's antics that are the tell
    tell_percent: int = 5  # the same, for a Stupid Kat
    antics_a_turn: int = 1
    stun_removes_defence: bool = False
    kat_sight: int = 8  # in the dark too, but not through walls
    throw_carries: int = 3  # how many squares away a throw is heard
    paws_carry: int = 6
    steps_are_silent: bool = False  # even on gravel
    sleepers_stir: bool = True  # when he ends a turn near them
    extra_gadget_turns: int = 0


CLASSIC = Rules()
TOWN = Rules(feint_percent=0, faker_percent=80, stun_removes_defence=True)

# Beyond the classic game Smart Kats do not all come at once, so there can be more of them.
CROWDS: dict[DifficultyName, Crowd] = {
    "easy": Crowd(stupid=3, smart=2),
    "normal": Crowd(stupid=5, smart=6),
    "hard": Crowd(stupid=5, smart=14),
}


def live_crowd(crowd: Crowd, one_in: int = 2) -> Crowd:
    """With no time to think he cannot face so many, so a live night has fewer Smart Kats."""
    return crowd._replace(smart=max(1, crowd.smart // one_in))
