"""Every number in the classic game."""

from typing import Literal, NamedTuple

from msgspec import Struct

Defence = Literal["glasses", "earmuffs"]
DifficultyName = Literal["easy", "normal", "hard"]

DEFENCE_NAMES: dict[Defence, str] = {
    "glasses": "Reflective Glasses",
    "earmuffs": "Earmuffs of Happiness",
}


class Attack(Struct, frozen=True):
    """One of the Kats' two attacks, and the defence against it."""

    reach: int
    percent: int
    defence: Defence
    defended_percent: int

    def chance(self, wearing: Defence | None) -> int:
        return self.defended_percent if wearing == self.defence else self.percent


EYES_OF_SUBMISSION = Attack(reach=1, percent=60, defence="glasses", defended_percent=30)
PURRS_OF_DOOM = Attack(reach=2, percent=80, defence="earmuffs", defended_percent=40)


class Rules(Struct, frozen=True):
    actions: int = 2  # the hunter's, each turn
    kat_actions: int = 2
    tuna: int = 5
    torch: int = 3  # up to 15
    head_start: int = 5  # no Kat starts nearer than this
    eyes: Attack = EYES_OF_SUBMISSION
    purr: Attack = PURRS_OF_DOOM
    kapture_percent: int = 75
    self_kapture_percent: int = 1
    can_percent: int = 10
    wander_percent: int = 60  # of a Stupid action; the rest is half purrs and half stares
    feint_percent: int = 10  # each turn. With spells of 3 turns, that is a quarter of the time
    feint_turns: tuple[int, int] = (2, 4)
    # The chance of a giggle each turn with 1, 2, 3, and 4 or more Kats loose.
    giggle_percents: tuple[int, ...] = (50, 35, 25, 15)
    trail_turns: int = 6  # how long a giggle, or the place a Kat was last seen, stays marked


class Crowd(NamedTuple):
    stupid: int
    smart: int


DIFFICULTIES: dict[DifficultyName, Crowd] = {
    "easy": Crowd(stupid=4, smart=1),
    "normal": Crowd(stupid=4, smart=4),
    "hard": Crowd(stupid=5, smart=7),
}
