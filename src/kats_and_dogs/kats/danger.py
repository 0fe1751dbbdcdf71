"""How many cans a position is likely to cost, judged from the view alone."""

from typing import NamedTuple

from kats_and_dogs.kats.engine.area import Area, Routes
from kats_and_dogs.kats.engine.grid import Square, distance
from kats_and_dogs.kats.engine.legend import BreedFacts, MoodFacts
from kats_and_dogs.kats.engine.rules import Defence
from kats_and_dogs.kats.engine.state import AWAKE, MOGGY, Habit
from kats_and_dogs.kats.engine.terrain import where
from kats_and_dogs.kats.engine.threat import NO_THREAT, Threat
from kats_and_dogs.kats.engine.view import SeenKat, View

FAR = 12  # steps; as good as unreachable
STUN_COST = 0.1  # in cans, for the lost time alone
UNTIL_FURTHER_NOTICE = 2  # turns, for a mood with no known end
# How much likelier each habit is from a Kat that is hunting than from one that is not.
TELLS: dict[Habit, float] = {"came closer": 3.0, "attacked": 2.5}
NO_TELL = 0.12


class Foe(NamedTuple):
    at: Square
    hunting: float  # the chance that it will act Smart next turn
    kind: BreedFacts
    manner: MoodFacts
    idle_turns: int = 0
    is_helpless: bool = False
    percent: int = 0  # of a throw landing; 0 if he cannot see it
    throws: int = 1

    @property
    def worth(self) -> float:
        """The cans that it will cost later if it is not bagged now."""
        trouble = (0.35 + 0.6 * self.hunting) * self.throws * self.kind.worth + self.manner.prize
        return trouble * 0.6 if self.is_helpless and self.idle_turns > 1 else trouble


class Attacks(NamedTuple):
    """How many to expect from one Kat."""

    stares: float = 0
    stares_if_stunned: float = 0  # besides those
    purrs_if_hunting: float = 0
    other_purrs: float = 0


def _hunting(kat: SeenKat) -> float:
    odds = 1.2
    for habit in kat.habits[-3:]:
        odds *= TELLS.get(habit, NO_TELL)
    return min(0.9, max(0.06, odds / (1 + odds)))


def _foe(kat: SeenKat) -> Foe:
    idle_turns = 0 if kat.manner.is_alert else kat.mood_turns or UNTIL_FURTHER_NOTICE
    is_helpless = kat.manner.is_helpless and kat.kapture_percent > 0
    looks = kat.at, _hunting(kat), kat.kind, kat.manner
    return Foe(*looks, idle_turns, is_helpless, kat.kapture_percent, kat.throws)


def foes_in(view: View) -> tuple[Foe, ...]:
    """The Kats in sight, those that have only just left it, and those that he can hear."""
    just_lost = [kat for kat in view.last_seen if not kat.turns_ago and kat.at not in view.lit]
    foes = list(map(_foe, (*view.kats, *just_lost)))
    moggy, awake = view.legend.breeds[MOGGY], view.legend.moods[AWAKE]
    for clue in view.clues:
        if all(foe.at != clue.at for foe in foes):
            foes.append(Foe(clue.at, clue.sign.hunting, moggy, clue.manner or awake))
    return tuple(foes)


class Danger:
    def __init__(self, view: View) -> None:
        self._rules, self._ground = view.rules, view.known
        self._distractions = where(view.ground, view.legend.terrain, lambda t: t.distracts_kats)
        self._routes: dict[Square, Routes] = {}
        self._threats: dict[Foe, Threat] = {}
        self._attacks: dict[tuple[Foe, Square], Attacks] = {}

    def steps(self, foe: Foe, to: Square) -> int:
        if foe.at not in self._routes:
            self._routes[foe.at] = Routes(Area.of([foe.at]), self._ground.prowlable)
        return min(FAR, self._routes[foe.at].length(to, distance(foe.at, to)) or FAR)

    def expected_loss(self, at: Square, wearing: Defence | None, foes: tuple[Foe, ...]) -> float:
        """Over the Kats' next turn, and the turn after if he is stunned."""
        purr, eyes = self._rules.purr.chance(wearing) / 100, self._rules.eyes.chance(wearing) / 100
        unstunned, stares, later = 1.0, 0.0, []
        for foe in foes:
            if (foe, at) not in self._attacks:
                self._attacks[foe, at] = self._expected_attacks(foe, at)
            attacks = self._attacks[foe, at]
            unstunned *= 1 - foe.hunting * (1 - (1 - purr) ** attacks.purrs_if_hunting)
            unstunned *= 1 - attacks.other_purrs * purr
            stares += attacks.stares
            later.append(attacks.stares_if_stunned)
        # In a corner or an alley, only so many Kats can get next to him.
        room = len(self._ground.prowlable.next_to(at)) if len(foes) > 2 else len(foes)
        stunned_stares = sum(sorted(later, reverse=True)[:room])
        return eyes * stares + (1 - unstunned) * (STUN_COST + eyes * stunned_stares)

    def _threat(self, foe: Foe) -> Threat:
        if foe not in self._threats:
            is_distracted = self._distractions.next_to(foe.at) and foe.at not in self._distractions
            facts = foe.at, self._ground, self._rules
            if foe.idle_turns or is_distracted:
                self._threats[foe] = NO_THREAT
            else:
                self._threats[foe] = foe.manner.threat(*facts) or foe.kind.threat(*facts)
        return self._threats[foe]

    def _expected_attacks(self, foe: Foe, at: Square) -> Attacks:
        """The threat says what it could do, and its brains how much of that it will."""
        threat = self._threat(foe)
        stares, purrs, actions = threat.stares_at(at), threat.purrs_at(at), threat.actions
        if threat.is_wound_up:
            return Attacks(stares=stares, other_purrs=purrs)
        by_chance = (1 - foe.hunting) * actions * (100 - self._rules.wander_percent) / 200
        beside_him = foe.hunting * actions + by_chance
        if stares == actions:
            return Attacks(beside_him, beside_him, other_purrs=by_chance)
        if stares and at in threat.by_trick:
            return Attacks(foe.hunting * stares + by_chance / 2, beside_him, 0, by_chance / 2)
        # A Smart Kat in purring range purrs, and comes on only once he is stunned.
        spent_purring = 0.6 if purrs else 0
        if_stunned = foe.hunting * max(0, threat.stares_at(at, turns=2) - spent_purring)
        if purrs == actions:
            return Attacks(by_chance / 8 if stares else 0, if_stunned, purrs, by_chance)
        return Attacks(0, if_stunned, purrs)
