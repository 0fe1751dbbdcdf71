"""A bot's rough guess at what ending a turn on a square will cost. No screen shows it."""

from collections.abc import Callable
from typing import NamedTuple

from kats_and_dogs.kats.content.legend import BreedFacts, MoodFacts, is_lure
from kats_and_dogs.kats.content.state import AWAKE
from kats_and_dogs.kats.content.threat import NO_THREAT, Threat
from kats_and_dogs.kats.content.view import SeenKat, View
from kats_and_dogs.kats.engine.area import Area, Routes
from kats_and_dogs.kats.engine.grid import Square, distance
from kats_and_dogs.kats.engine.rules import Defence
from kats_and_dogs.kats.engine.state import MOGGY
from kats_and_dogs.kats.engine.terrain import where

FAR = 12  # steps; as good as unreachable
UNTIL_FURTHER_NOTICE = 2  # turns, for a mood with no known end


class Foe(NamedTuple):
    at: Square
    hunting: float  # the chance that it will act Smart next turn
    kind: BreedFacts
    apparent_mood: MoodFacts
    is_faking: bool = False  # if it is Smart, it will wait for him to come into range
    idle_turns: int = 0
    is_helpless: bool = False
    percent: int = 0  # of a throw landing; 0 if he cannot see it
    throws: int = 1
    is_wanted: bool = True  # False if the night can end without it

    @property
    def worth(self) -> float:
        """The cans that it will cost later if it is not bagged now."""
        trouble = (
            0.35 + 0.6 * self.hunting
        ) * self.throws * self.kind.worth + self.apparent_mood.prize
        if not self.is_wanted:
            trouble *= 0.2 + 0.8 * self.hunting
        return trouble * 0.6 if self.is_helpless and self.idle_turns > 1 else trouble


class Attacks(NamedTuple):
    """How many to expect from one Kat."""

    stares: float = 0
    stares_if_stunned: float = 0  # besides those
    purrs_if_hunting: float = 0
    other_purrs: float = 0
    nuisance: float = 0


class Outlook(NamedTuple):
    stun: float  # the chance of one
    cans: float  # that he can expect to lose, in the lost turn too
    nuisance: float = 0  # of tricks that are not attacks


def foes_in(view: View, smartness: Callable[[SeenKat], float]) -> tuple[Foe, ...]:
    """The Kats in sight, those that have only just left it, and those that he can hear."""
    just_lost = [kat for kat in view.last_seen if not kat.turns_ago and kat.at not in view.lit]
    foes = [_foe(view, kat, smartness(kat)) for kat in (*view.kats, *just_lost)]
    moggy, awake = view.legend.breeds[MOGGY], view.legend.moods[AWAKE]
    for clue in view.clues:
        if all(foe.at != clue.at for foe in foes):
            foes.append(Foe(clue.at, clue.sign.hunting, moggy, clue.apparent_mood or awake))
    return tuple(foes)


def _foe(view: View, kat: SeenKat, smartness: float) -> Foe:
    return Foe(
        kat.at,
        smartness,
        kat.kind,
        kat.apparent_mood,
        is_faking=view.has_bluffs and not kat.is_hostile,
        idle_turns=0 if kat.apparent_mood.could_act else kat.mood_turns or UNTIL_FURTHER_NOTICE,
        is_helpless=kat.apparent_mood.is_helpless and kat.kapture_percent > 0,
        percent=kat.kapture_percent,
        throws=kat.throws,
        is_wanted=not view.campaign or view.campaign.goal == "clear" or kat.kind.is_special,
    )


class Danger:
    def __init__(self, view: View) -> None:
        self._rules, self._ground = view.rules, view.known
        self._distractions = where(view.ground, view.legend.terrain, is_lure)
        self._routes: dict[Square, Routes] = {}
        self._threats: dict[Foe, Threat] = {}
        self._attacks: dict[tuple[Foe, Square], Attacks] = {}

    def steps(self, foe: Foe, to: Square) -> int:
        if foe.at not in self._routes:
            self._routes[foe.at] = Routes(Area.of([foe.at]), self._ground.prowlable)
        return min(FAR, self._routes[foe.at].length(to, distance(foe.at, to)) or FAR)

    def outlook(self, at: Square, wearing: Defence | None, foes: tuple[Foe, ...]) -> Outlook:
        """Over the Kats' next turn, and the turn after if he is stunned."""
        purr, eyes = self._rules.purr.chance(wearing) / 100, self._rules.eyes.chance(wearing) / 100
        unstunned, stares, nuisance, later = 1.0, 0.0, 0.0, []
        for foe in foes:
            if (foe, at) not in self._attacks:
                self._attacks[foe, at] = self._expected_attacks(foe, at)
            attacks = self._attacks[foe, at]
            unstunned *= 1 - foe.hunting * (1 - (1 - purr) ** attacks.purrs_if_hunting)
            unstunned *= 1 - attacks.other_purrs * purr
            stares, nuisance = stares + attacks.stares, nuisance + attacks.nuisance
            later.append(attacks.stares_if_stunned)
        # In a corner or an alley, only so many Kats can get next to him.
        room = len(self._ground.prowlable.next_to(at)) if len(foes) > 2 else len(foes)
        stunned_stares = sum(sorted(later, reverse=True)[:room])
        stunned_eyes = self._rules.eyes.percent / 100 if self._rules.stun_removes_defence else eyes
        cans = eyes * stares + (1 - unstunned) * stunned_eyes * stunned_stares
        return Outlook(1 - unstunned, cans, nuisance)

    def _threat(self, foe: Foe) -> Threat:
        if foe not in self._threats:
            # It may have tried that box before, but more often than not it will get in.
            is_distracted = self._distractions.next_to(foe.at) and foe.at not in self._distractions
            facts = foe.at, self._ground, self._rules
            if foe.idle_turns or is_distracted:
                self._threats[foe] = NO_THREAT
            else:
                self._threats[foe] = foe.apparent_mood.threat(*facts) or foe.kind.threat(*facts)
        return self._threats[foe]

    def _expected_attacks(self, foe: Foe, at: Square) -> Attacks:
        """The threat says what it could do, and its brains how much of that it will."""
        threat = self._threat(foe)
        stares, purrs, actions = threat.stares_at(at), threat.purrs_at(at), threat.actions
        if threat.is_wound_up:
            return Attacks(
                stares, other_purrs=purrs, nuisance=threat.nuisance * (at in threat.by_trick)
            )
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
        if foe.is_faking:  # only a Stupid Kat would stray into range and purr
            return Attacks(
                0, if_stunned, other_purrs=by_chance / 8 if purrs and not foe.hunting else 0
            )
        return Attacks(0, if_stunned, purrs)
