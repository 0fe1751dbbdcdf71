"""Every way to spend the rest of a turn, weighed by what the Kats' plans would then cost him."""

from collections.abc import Callable, Iterator
from itertools import product
from typing import NamedTuple

from kats_and_dogs.kats.content.forecast import Forecaster, Mover, Turn
from kats_and_dogs.kats.content.gadgets import GADGETS
from kats_and_dogs.kats.content.ground import is_cornered
from kats_and_dogs.kats.content.kit import Use
from kats_and_dogs.kats.content.legend import BreedFacts, Plan, is_noisy
from kats_and_dogs.kats.content.view import SeenKat, View
from kats_and_dogs.kats.engine.actions import Action, Kapture, Move, Wait, Wear
from kats_and_dogs.kats.engine.area import Area, Routes
from kats_and_dogs.kats.engine.grid import Square, bearing, distance
from kats_and_dogs.kats.engine.rules import Defence

# Costs, in cans.
PER_STUN = 0.15  # for the lost time alone
PER_CHARGE = 0.25
PER_NOISY_STEP = 0.05
PER_STEP_TO_SITE, PER_STEP_IN_A_HURRY, PER_STEP_TO_KAT = 0.06, 0.12, 0.01
PER_STUPID_KAT, PER_SMART_KAT = 0.12, 0.75  # left loose
PER_KAT_CLOSING_IN = 0.2  # besides the one that he can deal with next turn
UNREAD = 0.4  # the chance that a Kat is faking, with no antic to go by
FAR_AWAY = (999, 999)
DEEPEST = 3  # actions that it looks ahead
MOST_DOUBTS = 3  # Kats for which it tries both brains


class Foe(NamedTuple):
    mover: Mover
    smart: float  # the chance that it is hunting him, or will spring
    kind: BreedFacts
    throws: int
    worth: float  # the cans that it will cost later if it is not bagged
    helpless_turns: int = 0
    is_shamming: bool = False  # perhaps: it stares if he steps beside it


class Position(NamedTuple):
    at: Square
    foes: tuple[Foe, ...]
    actions: int


def foes_in(view: View, smartness: Callable[[SeenKat], float]) -> tuple[Foe, ...]:
    seen, foes = {kat.id: kat for kat in view.kats}, []
    for mover in view.movers:
        if not (kat := seen.get(mover.id)):  # he can only hear it
            smart = 1 if mover.plan and mover.plan.aim == "hunting" else UNREAD
            foes.append(Foe(mover, smart, BreedFacts(), 0, 0))
            continue
        smart, mood = smartness(kat), kat.apparent_mood
        worth = PER_STUPID_KAT + smart * (PER_SMART_KAT - PER_STUPID_KAT)
        if view.campaign and view.campaign.goal != "clear" and not kat.kind.is_special:
            worth *= 0.2 + 0.6 * smart  # the night can end without it
        helpless = (kat.mood_turns or 2) if mood.is_helpless and view.rules.has_sure_catches else 0
        worth = worth * kat.kind.worth + mood.prize
        foes.append(Foe(mover, smart, kat.kind, kat.throws, worth, helpless, mood.may_be_sham))
    if not view.has_plans:  # classic Kats show no plans, so it expects the worst of each
        foes = [_classic_foe(view, kat, smartness(kat)) for kat in view.kats[:8]]
    return tuple(foes)


def _classic_foe(view: View, kat: SeenKat, smart: float) -> Foe:
    towards = Routes(Area.of([view.hunter]), view.known.prowlable).first_steps(kat.at)[:1]
    plan = Plan("hunting", tuple(towards)) if smart > 0.3 else None
    worth = PER_STUPID_KAT + smart * (PER_SMART_KAT - PER_STUPID_KAT)
    return Foe(Mover(kat.id, kat.at, plan, 2, False), smart, kat.kind, 1, worth)


class Planner:
    """Expectimax to the end of the hunter's turn."""

    def __init__(
        self, view: View, goal: Square | None, boldness: float, defences: tuple[Defence, ...]
    ) -> None:
        self._view, self._rules, self._boldness = view, view.rules, boldness
        self._forecaster, self._open = Forecaster(view.rules, view.legend), view.known.walkable
        self._wardrobe = defences if view.is_change_free else (view.wearing,)
        self._defences = defences
        self._costs: dict[Position, float] = {}
        self._endings: dict[tuple[Square, tuple[Foe, ...]], dict[Defence | None, float]] = {}
        self._goal = goal
        is_timed = any(site.turns_left for site in view.sites)
        self._per_step = PER_STEP_IN_A_HURRY if is_timed else PER_STEP_TO_SITE
        self._to_goal = Routes(Area.of([goal] if goal else []), view.known.maybe_walkable)
        self._post = next((site for site in view.sites if site.is_his_post), None)

    def best(self, foes: tuple[Foe, ...], uses: list[Use]) -> Action:
        view = self._view
        now = Position(view.hunter, foes, min(DEEPEST, view.actions_left))
        if now.actions == 1 and view.is_change_free:
            return self._last_action(now, uses)
        options = [*self._options(now), *self._gadget_options(now, uses)]
        if not view.has_bluffs:  # where a change of defence takes an action
            options += self._paid_changes(now)
        return min(options, key=lambda option: option[0])[1]

    def _last_action(self, now: Position, uses: list[Use]) -> Action:
        """The free change of defence is made as late as it can be, when he knows the most."""
        choices = []
        for defence in self._defences:
            self._wardrobe, self._costs = (defence,), {}
            options = [*self._options(now), *self._gadget_options(now, uses)]
            cost, action = min(options, key=lambda option: option[0])
            is_worn = defence == self._view.wearing
            choices.append((cost - 0.001 * is_worn, action if is_worn else Wear(defence)))
        return min(choices, key=lambda choice: choice[0])[1]

    def _paid_changes(self, now: Position) -> list[tuple[float, Action]]:
        found: list[tuple[float, Action]] = []
        for defence in self._defences:
            if defence != self._view.wearing:
                self._wardrobe, self._costs = (defence,), {}
                found.append((self._cost(now._replace(actions=now.actions - 1)), Wear(defence)))
        return found

    def _options(self, now: Position) -> Iterator[tuple[float, Action]]:
        spent, view = now._replace(actions=now.actions - 1), self._view
        taken = [foe.mover.at for foe in now.foes]
        for foe in now.foes:
            if foe.throws and distance(foe.mover.at, now.at) == 1:
                yield self._after_throw(spent, foe), Kapture(bearing(now.at, foe.mover.at))
        for square in self._open.next_to(now.at):
            if square not in taken:
                terrain = view.legend.terrain[view.letter(square)]
                moved = now._replace(at=square, actions=max(0, now.actions - terrain.cost))
                risk = PER_NOISY_STEP * is_noisy(terrain) + self._traps(now, square) + 0.001
                yield self._cost(moved) + risk, Move(bearing(now.at, square))
        yield self._cost(spent), Wait()

    def _traps(self, now: Position, square: Square) -> float:
        """What stepping there may cost at once, from a Kat that is shamming sleep."""
        shams = [foe for foe in now.foes if foe.is_shamming and distance(foe.mover.at, square) == 1]
        return sum(foe.smart for foe in shams) * self._rules.eyes.chance(self._view.wearing) / 100

    def _cost(self, now: Position) -> float:
        if now not in self._costs:
            if now.actions and now.at != self._goal:
                self._costs[now] = min(cost for cost, _ in self._options(now))
            else:
                self._costs[now] = self._ended(now)
        return self._costs[now]

    def _after_throw(self, spent: Position, foe: Foe) -> float:
        rules, others = self._rules, tuple(other for other in spent.foes if other is not foe)
        percent = foe.kind.slippery_percent or rules.kapture_percent
        if foe.helpless_turns or self._is_cornered(spent, foe):
            percent = 100 - rules.self_kapture_percent
        landed = others
        if foe.throws > 1:  # a boss leaps away and loses its turn, and a Chonk stays as it is
            rest = foe._replace(throws=foe.throws - 1)
            if foe.kind.is_special:
                rest = rest._replace(mover=Mover(foe.mover.id, FAR_AWAY, None, 0, False), smart=0)
                rest = rest._replace(helpless_turns=0)
            landed = tuple(rest if other is foe else other for other in spent.foes)
        chance = percent / 100
        return chance * self._cost(spent._replace(foes=landed)) + (1 - chance) * self._cost(spent)

    def _is_cornered(self, now: Position, foe: Foe) -> bool:
        if not (self._rules.has_sure_catches and foe.kind.can_be_cornered):
            return False
        others = [other.mover.at for other in now.foes]
        return is_cornered(foe.mover.at, now.at, self._view.known.prowlable, others)

    def _gadget_options(self, now: Position, uses: list[Use]) -> Iterator[tuple[float, Action]]:
        """One aim for each different result, to keep the search small."""
        view, tried = self._view, set()
        price = PER_CHARGE * min(1, view.loose / 5)  # charges come back, so none is worth keeping
        for use in sorted(uses, key=lambda use: GADGETS[use.gadget].preference(view, use.at)):
            gadget = GADGETS[use.gadget]
            effects, hunter_to, more_actions, is_throw = gadget.forecast(view, use.at)
            result = use.gadget, tuple(effect.kat for effect in effects), hunter_to
            if (result in tried and not is_throw) or not any((*result[1:], more_actions, is_throw)):
                continue
            tried.add(result)
            foes = {foe.mover.id: foe for foe in now.foes}
            for kat, at, turns, is_helpless in effects:
                if foe := foes.get(kat):
                    helpless = max(foe.helpless_turns, turns * is_helpless)
                    mover = Mover(kat, at, None, 0, False, helpless > 1)
                    foes[kat] = foe._replace(
                        mover=mover, helpless_turns=helpless, is_shamming=False
                    )
            actions = min(DEEPEST, now.actions - gadget.actions + more_actions)
            after = Position(hunter_to or now.at, tuple(foes.values()), actions)
            targets = [foe for foe in after.foes if is_throw and foe.mover.at == use.at]
            cost = self._after_throw(after, targets[0]) if targets else self._cost(after)
            yield price + cost, use

    # Weighing the end of a turn

    def _ended(self, now: Position) -> float:
        if (now.at, now.foes) not in self._endings:
            self._endings[now.at, now.foes] = self._weigh(now)
        return min(self._endings[now.at, now.foes][defence] for defence in self._wardrobe)

    def _weigh(self, now: Position) -> dict[Defence | None, float]:
        """The cost in each defence, over the brains that the Kats in range may turn out to have."""
        movers = [foe.mover for foe in now.foes]
        in_range = self._forecaster.suspects(movers, now.at)
        doubts = [foe for foe in now.foes if foe.mover.id in in_range and foe.smart > 0.03]
        doubts = sorted(doubts, key=lambda foe: -foe.smart)[:MOST_DOUBTS]
        wardrobe = dict.fromkeys((*self._defences, self._view.wearing))
        costs = dict.fromkeys(wardrobe, self._distance_to_go(now))
        for brains in product((False, True), repeat=len(doubts)):
            chance, fakers = 1.0, []
            for foe, is_faker in zip(doubts, brains, strict=True):
                chance *= foe.smart if is_faker else 1 - foe.smart
                fakers += [foe.mover.id] * is_faker
            if chance > 0.001:
                turn = self._forecaster.turn(movers, now.at, fakers)
                later, if_stunned = self._outlook(now, turn, fakers, doubts)
                for defence in wardrobe:
                    costs[defence] += chance * (later + self._harm(turn, defence, if_stunned))
        return costs

    def _harm(self, turn: Turn, wearing: Defence | None, if_stunned: float) -> float:
        rules, standing, cans = self._rules, 1.0, 0.0
        for _, kind in turn.blows:
            if kind == "purr":
                standing *= 1 - rules.purr.chance(wearing) / 100
            elif kind == "stare":
                bare = (
                    rules.eyes.percent if rules.stun_removes_defence else rules.eyes.chance(wearing)
                )
                cans += (standing * rules.eyes.chance(wearing) + (1 - standing) * bare) / 100
            elif kind == "theft":
                cans += 1
        return cans + (1 - standing) * (PER_STUN + if_stunned)

    def _outlook(
        self, now: Position, turn: Turn, fakers: list[int], doubts: list[Foe]
    ) -> tuple[float, float]:
        """What the Kats will cost from his next turn on, and what a lost turn would add."""
        loose = stares = closing_in = best_chance = 0.0
        for foe in now.foes:
            number, kind = foe.mover.id, foe.kind
            smart = float(number in fakers) if foe in doubts else foe.smart
            gap = distance(turn.places[number], now.at)
            is_down = number in turn.dazed or foe.helpless_turns > 1
            is_sure = is_down and self._rules.has_sure_catches
            percent = 99 if is_sure else kind.slippery_percent or self._rules.kapture_percent
            throws_next_turn = max(0, 3 - gap)
            best_chance = max(
                best_chance, foe.worth * (1 - (1 - percent / 100) ** throws_next_turn)
            )
            loose += foe.worth * foe.throws * (0.85 if is_down else 1)
            if foe.mover.plan and not is_down:
                stares += smart * max(0, min(kind.actions, kind.actions + 1.5 - gap))
                closing_in += smart * (1 if gap <= 2 else 0.4 if gap == 3 else 0)
        if_stunned = stares * self._rules.eyes.percent / 100
        later = self._boldness * (loose - 0.5 * best_chance)
        later += PER_KAT_CLOSING_IN * max(0, closing_in - 1)
        return later, min(if_stunned, 2) if self._view.campaign else if_stunned

    def _distance_to_go(self, now: Position) -> float:
        if self._post:
            return 0.3 * max(0, distance(self._post.at, now.at) - self._post.roughly)
        if self._goal:
            return self._per_step * (self._to_goal.length(now.at) or -2 - now.actions)
        wanted = [foe for foe in now.foes if foe.kind.is_special] or now.foes
        gaps = [min(9, distance(foe.mover.at, now.at)) for foe in wanted]
        return PER_STEP_TO_KAT * self._boldness * min(gaps, default=0)
