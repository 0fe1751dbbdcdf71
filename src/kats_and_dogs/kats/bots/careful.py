"""A bot that plays well: it weighs every way to spend the rest of its turn."""

from collections.abc import Iterator
from typing import NamedTuple

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.kats.bots.danger import Danger, Foe, foes_in
from kats_and_dogs.kats.campaign.rules import CAMPAIGN, TUNA_GIFT
from kats_and_dogs.kats.content.gadgets import GADGETS, gadget_actions
from kats_and_dogs.kats.engine.actions import Action, Choose, Kapture, Move, Use, Wait, Wear
from kats_and_dogs.kats.engine.area import Area
from kats_and_dogs.kats.engine.grid import Square, bearing, distance
from kats_and_dogs.kats.engine.rules import DEFENCE_NAMES, Defence
from kats_and_dogs.kats.engine.terrain import GRAVEL, WALKABLE
from kats_and_dogs.kats.engine.view import View
from kats_and_dogs.kats.engine.wayfinding import go_after

# Costs, in cans.
PER_STEP_AWAY, PER_CRUNCH, PER_CHARGE, NO_GLASSES = 0.02, 0.05, 0.2, 0.05
PATIENCE = 12  # actions without a throw, after which it grows bolder
LOW_ON_TUNA = 4


class Position(NamedTuple):
    at: Square
    wearing: Defence | None
    foes: tuple[Foe, ...]
    actions: int


class Careful:
    def __init__(self, dice: Dice, favourite: str = "", uses_gadgets: bool = True) -> None:
        self._dice, self._favourite, self._uses_gadgets = dice, favourite, uses_gadgets
        self._since_throw = 0

    def __call__(self, view: View) -> Action:
        if view.offers:
            return Choose(self._gift(view))
        foes = foes_in(view)
        is_quiet = all(foe.hunting < 0.3 and distance(foe.at, view.hunter) > 2 for foe in foes)
        if is_quiet and view.wearing != "glasses":
            return Wear("glasses")
        if is_quiet or self._since_throw > 3 * PATIENCE:
            action = go_after(view)
        else:
            boldness = max(1.0, self._since_throw / PATIENCE) ** 3
            uses = gadget_actions(view) if self._uses_gadgets else []
            action = Planner(view, boldness).best(foes, uses)
        self._since_throw = 0 if isinstance(action, Kapture) else self._since_throw + bool(foes)
        return action

    def _gift(self, view: View) -> str:
        if self._favourite in view.offers:
            return self._favourite
        if TUNA_GIFT in view.offers and (view.tuna <= LOW_ON_TUNA or not self._uses_gadgets):
            return TUNA_GIFT
        return self._dice.pick([gift for gift in view.offers if gift != TUNA_GIFT])


class Planner:
    """Expectimax to the end of the hunter's turn. The value of a position is minus its cost."""

    def __init__(self, view: View, boldness: float) -> None:
        self._view, self._boldness = view, boldness
        self._danger, self._open = Danger(view), Area.where(view.ground, WALKABLE)
        self._costs: dict[Position, float] = {}

    def best(self, foes: tuple[Foe, ...], uses: list[Use]) -> Action:
        view = self._view
        now = Position(view.hunter, view.wearing, foes, view.actions_left)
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
                crunch = PER_CRUNCH * (self._view.letter(square) == GRAVEL)
                moved = Position(square, now.wearing, now.foes, now.actions - 1)
                yield self._cost(moved) + crunch + 0.001, Move(bearing(now.at, square))
        yield self._cost(spent), Wait()
        for defence in DEFENCE_NAMES:
            if defence != now.wearing:
                yield self._cost(spent._replace(wearing=defence)), Wear(defence)

    def _cost(self, now: Position) -> float:
        if now not in self._costs:
            self._costs[now] = (
                min(c for c, _ in self._options(now)) if now.actions else self._ended(now)
            )
        return self._costs[now]

    def _ended(self, now: Position) -> float:
        nearest = min((self._danger.steps(foe, now.at) for foe in now.foes), default=0)
        unfinished = sum(foe.worth for foe in now.foes) + PER_STEP_AWAY * nearest
        loss = self._danger.expected_loss(now.at, now.wearing, now.foes)
        return loss + self._boldness * unfinished + NO_GLASSES * (now.wearing != "glasses")

    def _after_throw(self, spent: Position, foe: Foe) -> float:
        others = tuple(other for other in spent.foes if other is not foe)
        landed = others if foe.throws == 1 else (*others, foe._replace(throws=foe.throws - 1))
        chance = foe.percent / 100
        return chance * self._cost(spent._replace(foes=landed)) + (1 - chance) * self._cost(spent)

    def _worth_trying(self, uses: list[Use]) -> list[Use]:
        """One aim for each different result, to keep the search small."""
        view, different = self._view, {}
        for use in sorted(uses, key=lambda use: -GADGETS[use.gadget].preference(view, use.at)):
            caught = tuple(kat.id for kat in GADGETS[use.gadget].caught(view, use.at))
            if caught or use.gadget == "pole":
                different[use.gadget, use.at if use.gadget == "pole" else caught] = use
        return list(different.values())

    def _after_gadget(self, now: Position, use: Use) -> float:
        gadget = GADGETS[use.gadget]
        spent = now._replace(actions=now.actions - gadget.actions)
        caught = [kat.at for kat in gadget.caught(self._view, use.at)]
        if use.gadget == "pole":
            return self._cost(spent._replace(at=use.at))
        if use.gadget == "net":
            return self._after_throw(spent, next(foe for foe in now.foes if foe.at == use.at))
        foes = tuple(_affected(foe, use) if foe.at in caught else foe for foe in now.foes)
        return self._cost(spent._replace(foes=foes))


def _affected(foe: Foe, use: Use) -> Foe:
    helpless = foe._replace(percent=CAMPAIGN.helpless_kapture_percent, humming=False)
    if use.gadget == "laser":
        return helpless._replace(at=use.at, idle_turns=1)
    if use.gadget == "catnip":
        return helpless._replace(idle_turns=3)
    return foe._replace(idle_turns=1, percent=foe.percent * (use.gadget == "mouse"))
