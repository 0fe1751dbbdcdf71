"""What the Kats' plans would do to him on a given square. It is worked out from the view alone.

The map, plain mode and the bots all ask this, so they cannot disagree. It follows the Kats up to
the point where he is stunned: after that, one that is hunting may come on and stare instead.
"""

from collections.abc import Collection, Sequence
from itertools import combinations
from typing import Literal, NamedTuple

from kats_and_dogs.kats.content.ground import cover_between
from kats_and_dogs.kats.content.legend import Legend, Plan
from kats_and_dogs.kats.content.rules import Rules
from kats_and_dogs.kats.engine.grid import Square, distance

# From the worst to the least. `ambush` is an attack that comes only if a Kat is faking.
Danger = Literal["theft", "stare and purr", "stare", "purr", "trick", "ambush", ""]
DANGERS: tuple[Danger, ...] = ("theft", "stare and purr", "stare", "purr", "trick", "ambush", "")
MOST_SUSPECTS = 4  # in range of one square, beyond which it is simply called an ambush


class Mover(NamedTuple):
    """A Kat, as far as its next turn goes."""

    id: int
    at: Square
    plan: Plan | None  # None if it will do nothing
    actions: int
    may_be_faking: bool
    is_down: bool = False  # no hunting Kat will waste a purr on it
    is_lured: bool = False  # its steps end in a box or some catnip

    @property
    def acts_from(self) -> list[Square]:
        """The squares on which it will stand with an action still to take."""
        deeds = self.plan.deeds[: self.actions - 1] if self.plan else ()
        return [self.at, *(deed for deed in deeds if not isinstance(deed, str))]


class Blow(NamedTuple):
    kat: int
    kind: Danger


class Turn(NamedTuple):
    """How the Kats' turn would go."""

    blows: list[Blow]  # aimed at him and in range, in order
    places: dict[int, Square]  # where each Kat ends up
    dazed: set[int]  # by another Kat, or by its own trick
    covers: dict[int, int]  # for each Kat whose purr is intercepted, the Kat that takes it


class Forecaster:
    def __init__(self, rules: Rules, legend: Legend) -> None:
        self._stare_reach, self._purr_reach = rules.eyes.reach, rules.purr.reach
        self._tricks = legend.tricks

    def danger(self, movers: Sequence[Mover], hunter: Square) -> Danger:
        """The worst that could come of ending his turn there, from these Kats."""
        if kinds := {blow.kind for blow in self.turn(movers, hunter).blows}:
            if kinds >= {"stare", "purr"}:
                kinds.add("stare and purr")
            return min(kinds, key=DANGERS.index)
        suspects = self.suspects(movers, hunter)
        has_no_plan = any(kat.id in suspects and not kat.plan for kat in movers)
        if has_no_plan or len(suspects) > MOST_SUSPECTS:
            return "ambush"
        for count in range(1, len(suspects) + 1):
            for fakers in combinations(suspects, count):
                if self.turn(movers, hunter, fakers).blows:
                    return "ambush"
        return ""

    def suspects(self, movers: Sequence[Mover], hunter: Square) -> list[int]:
        """The Kats that would spring at him there, if they are faking."""
        return [
            kat.id
            for kat in movers
            if kat.may_be_faking
            and any(distance(at, hunter) <= self._purr_reach for at in kat.acts_from)
        ]

    def turn(self, movers: Sequence[Mover], hunter: Square, fakers: Collection[int] = ()) -> Turn:
        """`movers` are in the order that they act, and `fakers` are those that spring."""
        standing = {kat.at: kat.id for kat in movers}
        turn = Turn([], {kat.id: kat.at for kat in movers}, set(), {})
        down = {kat.id for kat in movers if kat.is_down}
        for kat in movers:
            plan = kat.plan
            if kat.id in fakers:
                plan = plan._replace(aim="hunting") if plan else Plan("hunting")
            if plan is None or kat.id in turn.dazed:
                continue
            if plan.trick:
                self._play_trick(kat, plan, hunter, standing, turn)
            else:
                self._take_actions(kat, plan, hunter, standing, down, turn)
        return turn

    def _play_trick(
        self, kat: Mover, plan: Plan, hunter: Square, standing: dict[Square, int], turn: Turn
    ) -> None:
        trick = self._tricks[plan.trick]
        turn.dazed.update(standing[at] for at in plan.marked if at in standing and at != kat.at)
        if hunter in plan.marked:
            turn.blows.append(Blow(kat.id, trick.attack or "trick"))
        for to in plan.steps:  # it leaps to the first that is free
            if to != hunter and to not in standing:
                standing[to], turn.places[kat.id] = standing.pop(kat.at), to
                break
        if trick.leaves_it_winded:
            turn.dazed.add(kat.id)

    def _take_actions(
        self,
        kat: Mover,
        plan: Plan,
        hunter: Square,
        standing: dict[Square, int],
        down: set[int],
        turn: Turn,
    ) -> None:
        at, deeds = kat.at, iter(plan.deeds)
        for _ in range(kat.actions):
            gap = distance(at, hunter)
            between = cover_between(at, hunter, standing) if gap <= self._purr_reach else None
            cover = standing.get(between or hunter)
            is_pointless = cover in down or cover in turn.dazed
            deed: Square | str | None
            if plan.aim == "hunting" and gap <= self._purr_reach and not is_pointless:
                deed = "stare" if gap <= self._stare_reach else "purr"
            else:
                deed = next(deeds, None)
            if deed == "stare" and gap <= self._stare_reach:
                turn.blows.append(Blow(kat.id, "stare"))
            elif deed == "purr" and gap <= self._purr_reach:
                if cover is not None:
                    turn.dazed.add(cover)
                    turn.covers[kat.id] = cover
                else:
                    turn.blows.append(Blow(kat.id, "purr"))
            elif isinstance(deed, tuple):
                if deed == hunter or deed in standing:
                    return
                standing[deed] = standing.pop(at)
                at = turn.places[kat.id] = deed
                if at == plan.stops_at:
                    down.update([kat.id] if kat.is_lured else [])
                    return
