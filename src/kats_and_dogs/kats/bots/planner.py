"""Every way to spend the rest of a turn, weighed by what it is likely to cost."""

from collections.abc import Iterator
from typing import NamedTuple

from kats_and_dogs.kats.bots.danger import Danger, Foe
from kats_and_dogs.kats.content.gadget import Forecast
from kats_and_dogs.kats.content.gadgets import GADGETS
from kats_and_dogs.kats.content.kit import Use
from kats_and_dogs.kats.content.legend import is_noisy
from kats_and_dogs.kats.content.view import View
from kats_and_dogs.kats.engine.actions import Action, Kapture, Move, Wait, Wear
from kats_and_dogs.kats.engine.area import Area, Routes
from kats_and_dogs.kats.engine.grid import Square, bearing, distance
from kats_and_dogs.kats.engine.rules import Defence

# Costs, in cans.
PER_STEP_AWAY, PER_CHARGE, NO_GLASSES = 0.02, 0.2, 0.05
PER_NOISY_STEP = 0.05
PER_STUN = 0.1  # for the lost time alone
PER_STEP_TO_SITE, PER_STEP_IN_A_HURRY = 0.06, 0.12
DEEPEST = 3  # actions that it looks ahead


class Position(NamedTuple):
    at: Square
    wearing: Defence | None
    foes: tuple[Foe, ...]
    actions: int
    is_change_free: bool


class Planner:
    """Expectimax to the end of the hunter's turn. The value of a position is minus its cost."""

    def __init__(self, view: View, boldness: float, defences: tuple[Defence, ...]) -> None:
        self._view, self._boldness, self._defences = view, boldness, defences
        self._danger, self._open = Danger(view), view.known.walkable
        self._costs: dict[Position, float] = {}
        self._site = next((site.at for site in view.sites if not site.roughly), None)
        is_timed = any(site.turns_left for site in view.sites)
        self._per_step = PER_STEP_IN_A_HURRY if is_timed else PER_STEP_TO_SITE
        self._to_site = Routes(
            Area.of([self._site] if self._site else []), view.known.maybe_walkable
        )

    def best(self, foes: tuple[Foe, ...], uses: list[Use]) -> Action:
        view = self._view
        actions = min(DEEPEST, view.actions_left)
        now = Position(view.hunter, view.wearing, foes, actions, view.is_change_free)
        price = PER_CHARGE * min(1, view.loose / 5)  # charges come back, so none is worth keeping
        gadgets = [(price + self._after_gadget(now, use), use) for use in self._worth_trying(uses)]
        return min([*self._options(now), *gadgets], key=lambda option: option[0])[1]

    def _options(self, now: Position) -> Iterator[tuple[float, Action]]:
        spent = now._replace(actions=now.actions - 1)
        for foe in now.foes:
            if foe.percent and distance(foe.at, now.at) == 1:
                yield self._after_throw(spent, foe), Kapture(bearing(now.at, foe.at))
        taken = [foe.at for foe in now.foes]
        for square in self._open.next_to(now.at):
            if square not in taken:
                terrain = self._view.legend.terrain[self._view.letter(square)]
                moved = now._replace(at=square, actions=max(0, now.actions - terrain.cost))
                risk = PER_NOISY_STEP * is_noisy(terrain) + self._traps(now, square) + 0.001
                yield self._cost(moved) + risk, Move(bearing(now.at, square))
        yield self._cost(spent), Wait()
        for defence in self._defences:
            if defence == now.wearing:
                continue
            if not now.is_change_free:
                yield self._cost(spent._replace(wearing=defence)), Wear(defence)
            elif now.actions == 1:  # as late as it can be, when he knows the most
                changed = now._replace(wearing=defence, is_change_free=False)
                yield self._cost(changed) + 0.001, Wear(defence)

    def _traps(self, now: Position, square: Square) -> float:
        """What stepping there may cost at once, from a Kat that is shamming sleep."""
        shams = [foe for foe in now.foes if foe.apparent_mood.may_be_sham and not foe.idle_turns]
        beside = sum(foe.hunting for foe in shams if distance(foe.at, square) == 1)
        return beside * self._view.rules.eyes.chance(now.wearing) / 100

    def _cost(self, now: Position) -> float:
        if now not in self._costs:
            goes_on = now.actions > 0 and now.at != self._site
            self._costs[now] = (
                min(c for c, _ in self._options(now)) if goes_on else self._ended(now)
            )
        return self._costs[now]

    def _ended(self, now: Position) -> float:
        nearest = min((self._danger.steps(foe, now.at) for foe in now.foes), default=0)
        to_go = PER_STEP_AWAY * nearest
        if self._site:
            steps = self._to_site.length(now.at) or 0
            to_go = self._per_step * (steps or -2 - now.actions)
        unfinished = sum(foe.worth for foe in now.foes) + to_go
        stun, cans, nuisance = self._danger.outlook(now.at, now.wearing, now.foes)
        bare_eyed = 0 if now.wearing == "glasses" or self._view.has_bluffs else NO_GLASSES
        return cans + nuisance + PER_STUN * stun + self._boldness * unfinished + bare_eyed

    def _after_throw(self, spent: Position, foe: Foe) -> float:
        others = tuple(other for other in spent.foes if other is not foe)
        landed = others if foe.throws == 1 else (*others, foe._replace(throws=foe.throws - 1))
        chance = foe.percent / 100
        return chance * self._cost(spent._replace(foes=landed)) + (1 - chance) * self._cost(spent)

    def _worth_trying(self, uses: list[Use]) -> list[Use]:
        """One aim for each different result, to keep the search small."""
        view, different = self._view, {}
        for use in sorted(uses, key=lambda use: -GADGETS[use.gadget].preference(view, use.at)):
            gadget = GADGETS[use.gadget]
            caught = tuple(kat.id for kat in gadget.caught(view, use.at))
            forecast = gadget.forecast(use.at)
            if result := forecast.hunter_to or caught or forecast.more_actions:
                different[use.gadget, result] = use
        return list(different.values())

    def _after_gadget(self, now: Position, use: Use) -> float:
        gadget = GADGETS[use.gadget]
        forecast = gadget.forecast(use.at)
        actions = min(DEEPEST, now.actions - gadget.actions + forecast.more_actions)
        spent = now._replace(at=forecast.hunter_to or now.at, actions=actions)
        caught = [kat.at for kat in gadget.caught(self._view, use.at)]
        if forecast.is_throw:
            return self._after_throw(spent, next(foe for foe in now.foes if foe.at in caught))
        foes = tuple(self._affected(foe, forecast) if foe.at in caught else foe for foe in now.foes)
        return self._cost(spent._replace(foes=foes))

    def _affected(self, foe: Foe, forecast: Forecast) -> Foe:
        foe = foe._replace(at=forecast.kat_to or foe.at)
        if forecast.idle_turns:
            foe = foe._replace(idle_turns=forecast.idle_turns)
        if forecast.is_helpless:
            return foe._replace(is_helpless=True, percent=self._view.rules.helpless_kapture_percent)
        return foe._replace(percent=0) if forecast.is_out_of_reach else foe
