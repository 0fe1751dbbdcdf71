"""Every number in the rules. Help text and the odds on screen read them from here."""

from typing import Literal, NamedTuple

Defence = Literal["glasses", "earmuffs"]
DifficultyName = Literal["easy", "normal", "hard"]

DEFENCE_NAMES: dict[Defence, str] = {
    "glasses": "Reflective Glasses",
    "earmuffs": "Earmuffs of Happiness",
}


class Attack(NamedTuple):
    reach: int
    percent: int
    defence: Defence
    defended_percent: int

    def chance(self, wearing: Defence | None) -> int:
        return self.defended_percent if wearing == self.defence else self.percent


class Rules(NamedTuple):
    actions: int = 2
    tuna: int = 5
    torch: int = 3
    head_start: int = 5  # no Kat starts nearer than this
    eyes: Attack = Attack(reach=1, percent=60, defence="glasses", defended_percent=30)
    purr: Attack = Attack(reach=2, percent=80, defence="earmuffs", defended_percent=40)
    kapture_percent: int = 75
    self_kapture_percent: int = 1
    can_percent: int = 10
    turn_seconds: int = 5  # in a real-time game
    feint_turns: tuple[int, int] = (2, 4)
    # The chance of a giggle each turn with 1, 2, 3, and 4 or more Kats loose.
    giggle_percents: tuple[int, ...] = (50, 35, 25, 15)
    trail_turns: int = 6  # how long a giggle, or the place a Kat was last seen, stays marked


class Difficulty(NamedTuple):
    """What a difficulty sets."""

    stupid: int
    smart: int
    wander_percent: int  # of a Stupid action; the rest is half purrs and half stares
    feint_percent: int  # each turn. 10% and spells of 3 turns make a quarter of the time


RULES = Rules()
DIFFICULTIES: dict[DifficultyName, Difficulty] = {
    "easy": Difficulty(stupid=4, smart=1, wander_percent=60, feint_percent=10),
    "normal": Difficulty(stupid=4, smart=4, wander_percent=60, feint_percent=10),
    "hard": Difficulty(stupid=5, smart=7, wander_percent=60, feint_percent=10),
}
