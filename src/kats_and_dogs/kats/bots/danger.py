"""How many cans a position is likely to cost, judged from the view alone."""

from typing import NamedTuple

from kats_and_dogs.kats.content.breeds import BREEDS, Crooner
from kats_and_dogs.kats.engine.area import Area, Routes
from kats_and_dogs.kats.engine.grid import Square, distance
from kats_and_dogs.kats.engine.rules import RULES, Defence
from kats_and_dogs.kats.engine.sight import in_sight
from kats_and_dogs.kats.engine.state import HELPLESS, Habit
from kats_and_dogs.kats.engine.terrain import BOX, OPAQUE, PROWLABLE, UNSEEN
from kats_and_dogs.kats.engine.view import SeenKat, View

FAR = 12  # steps; as good as unreachable
IDLE_ATTACKS = 0.2  # the share of a Stupid Kat's actions that are stares, and that are purrs
STUN_COST = 0.1  # in cans, for the lost time alone
# How much likelier each habit is from a Kat that is hunting than from one that is not.
TELLS: dict[Habit, float] = {"came closer": 3.0, "attacked": 2.5}
NO_TELL = 0.12


class Foe(NamedTuple):
    at: Square
    hunting: float  # the chance that it will act Smart next turn
    breed: str = "moggy"
    idle_turns: int = 0
    percent: int = 0  # of a throw landing; 0 if he cannot see it
    throws: int = 1
    humming: bool = False
    loot: int = 0

    @property
    def worth(self) -> float:
        """The cans that it will cost later if it is not bagged now."""
        helpless = 0.6 if self.idle_turns > 1 and self.percent > RULES.kapture_percent else 1
        return ((0.35 + 0.6 * self.hunting) * self.throws + 0.5 * self.loot) * helpless


def _hunting(kat: SeenKat) -> float:
    odds = 1.2
    for habit in kat.habits[-3:]:
        odds *= TELLS.get(habit, NO_TELL)
    return min(0.9, max(0.06, odds / (1 + odds)))


def foes_in(view: View) -> tuple[Foe, ...]:
    foes = []
    for kat in view.kats:
        idle = (
            2
            if kat.mood == "asleep" or kat.loot
            else 0
            if kat.mood == "humming"
            else kat.mood_turns
        )
        percent, is_humming = kat.kapture_percent, kat.mood == "humming"
        foes.append(
            Foe(kat.at, _hunting(kat), kat.breed, idle, percent, kat.throws, is_humming, kat.loot)
        )
    just_lost = [kat for kat in view.last_seen if not kat.turns_ago and kat.at not in view.lit]
    foes += [Foe(k.at, _hunting(k), k.breed, 2 * (k.mood in HELPLESS)) for k in just_lost]
    known = {foe.at for foe in foes}
    foes += [Foe(at, 0.9, "crooner", humming=True) for at in view.hums if at not in known]
    return (*foes, *(Foe(at, 0.6) for at in view.paws if at not in known and at not in view.hums))


class Danger:
    def __init__(self, view: View) -> None:
        self._ground = Area.where(view.ground, PROWLABLE + UNSEEN)
        self._opaque, self._boxes = Area.where(view.ground, OPAQUE), Area.where(view.ground, BOX)
        self._routes: dict[Square, Routes] = {}
        self._threats: dict[tuple[Foe, Square], tuple[float, float, float, float]] = {}

    def steps(self, foe: Foe, to: Square) -> int:
        if foe.at not in self._routes:
            self._routes[foe.at] = Routes(Area.of([foe.at]), self._ground)
        return min(FAR, self._routes[foe.at].length(to, distance(foe.at, to)) or FAR)

    def expected_loss(self, at: Square, wearing: Defence | None, foes: tuple[Foe, ...]) -> float:
        """Over the Kats' next turn, and the turn after if he is stunned."""
        purr, eyes = RULES.purr.chance(wearing) / 100, RULES.eyes.chance(wearing) / 100
        unstunned, stares, later = 1.0, 0.0, []
        for foe in foes:
            if (foe, at) not in self._threats:
                self._threats[foe, at] = self._threat(foe, at)
            now, if_stunned, purrs, idle_purrs = self._threats[foe, at]
            unstunned *= (1 - foe.hunting * (1 - (1 - purr) ** purrs)) * (1 - idle_purrs * purr)
            stares += now
            later.append(if_stunned)
        # In a corner or an alley, only so many Kats can get next to him.
        room = len(self._ground.next_to(at)) if len(foes) > 2 else len(foes)
        stunned_stares = sum(sorted(later, reverse=True)[:room])
        return eyes * stares + (1 - unstunned) * (STUN_COST + eyes * stunned_stares)

    def _threat(self, foe: Foe, at: Square) -> tuple[float, float, float, float]:
        """Its stares, its further stares if he is stunned, and its purrs if hunting and if not."""
        breed, gap = BREEDS[foe.breed], distance(foe.at, at)
        if foe.idle_turns or (self._boxes.next_to(foe.at) and foe.at not in self._boxes):
            return 0, 0, 0, 0
        if foe.humming:
            return 0, 0, 0, float(gap <= Crooner.reach and in_sight(foe.at, at, self._opaque))
        actions, idle = breed.actions, (1 - foe.hunting) * IDLE_ATTACKS * breed.actions
        if gap == 1:
            stares = foe.hunting * actions + idle
            return stares, stares, 0, idle
        if gap <= 4 and at in breed.leaps_from(foe.at, self._ground):
            return foe.hunting + idle / 2, foe.hunting * actions + idle, 0, idle / 2
        walk = self.steps(foe, at) - 1
        purrs = actions if gap == 2 else max(0, actions - (walk - 1 if gap > 3 else 1))
        if_stunned = foe.hunting * max(0, 2 * actions - walk - 0.6 * bool(purrs))
        return idle * (gap == 2) / 8, if_stunned, purrs, idle * (gap == 2)
