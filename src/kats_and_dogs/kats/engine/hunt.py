"""The rules of a turn: what the hunter can do, and the order in which things happen.

Each method yields events, and each event is applied before the method goes on, so `self.state` is
always up to date. An action that is not allowed is refused before anything has happened.
"""

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.errors import Refused
from kats_and_dogs.kats.engine import events, minds
from kats_and_dogs.kats.engine.actions import Action, Kapture, Mark, Move, Wait, Wear
from kats_and_dogs.kats.engine.area import Area
from kats_and_dogs.kats.engine.events import Events
from kats_and_dogs.kats.engine.grid import STEPS, Direction, Square, bearing, distance, step
from kats_and_dogs.kats.engine.rules import DEFENCE_NAMES, Defence, Rules
from kats_and_dogs.kats.engine.sight import torchlight
from kats_and_dogs.kats.engine.state import Kat, State


class ClassicHunt:
    def __init__(self, state: State, rules: Rules) -> None:
        self.state, self.rules = state, rules
        self.dice = Dice(0)  # each action is given fresh ones

    def play(self, action: Action) -> Events:
        """His action; and if that was his last, the Kats' turns until he can act again."""
        state = self.state
        yield from self.act(action)
        while state.tuna and not state.actions_left and not self.is_done():
            yield from self.kats_turn()
            if state.tuna:
                yield from self.giggle()
                yield from [events.TurnLost()] if state.owes_turn else self.begin_turn()
        yield from self.end_if_over()

    def end_if_over(self) -> Events:
        if not self.state.tuna:
            yield events.Ended(won=False)
        elif self.is_done():
            yield from self.finish()

    def begin_turn(self) -> Events:
        yield events.TurnBegan(self.rules.actions)

    def is_done(self) -> bool:
        return not self.state.kats

    def finish(self) -> Events:
        yield events.Ended(won=True)

    # The hunter's actions

    def act(self, action: Action) -> Events:
        match action:
            case Move(direction) | Kapture(direction):
                to = self._next_square(direction)
                if kat := self.state.kat_at.get(to):
                    yield events.Spent(1)
                    yield from self.throw(kat)
                elif isinstance(action, Kapture):
                    raise Refused("There is no Kat there to Kapture.")
                else:
                    yield from self._walk(to)
            case Wear(defence):
                yield from self._wear(defence)
            case Wait():
                yield from (events.Spent(1), events.Waited())
            case Mark(number):
                kat = self.state.kats.get(number)
                if not kat or not kat.last_seen:
                    raise Refused("You can only suspect a Kat that you have seen.")
                yield events.Marked(kat.id, not kat.suspect)
            case Action():
                raise Refused(f"{type(action).__name__} is not an action in this kind of hunt.")
            case _:
                raise Refused(f"{action!r} is not an action.")

    def _next_square(self, direction: Direction) -> Square:
        if not isinstance(direction, str) or direction not in STEPS:
            raise Refused(f"{direction!r} is not a direction. They are {', '.join(STEPS)}.")
        return step(self.state.hunter, direction)

    def _walk(self, to: Square) -> Events:
        if not self.state.town.holds(to):
            raise Refused("That is the edge of town, and the Kats are not out there.")
        terrain = self.state.town.terrain_at(to)
        if not terrain.walkable:
            raise Refused(f"There is {terrain.name} in the way.")
        yield events.Spent(terrain.cost)
        yield from self.arrive(to)

    def arrive(self, to: Square) -> Events:
        yield from self.shine_torch(to)
        yield events.Moved(to)

    def shine_torch(self, at: Square) -> Events:
        if not self.state.daylight:
            light, reach = self.light_from(at)
            corner = (max(0, at[0] - reach), max(0, at[1] - reach))
            yield events.Lit(corner, light.to_rows(corner))

    def light_from(self, at: Square) -> tuple[Area, int]:
        """What he can see from there, and how far off the furthest of it may be."""
        return torchlight(self.state.town, at, self.rules.torch), self.rules.torch

    def _wear(self, defence: Defence) -> Events:
        if not isinstance(defence, str) or defence not in DEFENCE_NAMES:
            raise Refused(f"{defence!r} is not a defence. They are {' and '.join(DEFENCE_NAMES)}.")
        if self.state.wearing == defence:
            raise Refused(f"You are already wearing the {DEFENCE_NAMES[defence]}.")
        yield from (events.Spent(1), events.Wore(defence))

    def throw(self, kat: Kat) -> Events:
        """One roll settles all three outcomes. A second roll after a miss would make 1% 0.25%."""
        roll, own_percent = self.dice.below(100), self.rules.self_kapture_percent
        if roll < own_percent:
            yield events.BaggedSelf()
        elif roll < own_percent + self.kapture_percent(kat):
            yield from self.land_throw(kat)
        else:
            yield events.Missed(kat.id)

    def kapture_percent(self, kat: Kat) -> int:
        return self.rules.kapture_percent

    def land_throw(self, kat: Kat) -> Events:
        yield events.Bagged(kat.id)
        if self.dice.chance(self.rules.can_percent):
            yield events.CanFound()

    # The Kats' turn

    def kats_turn(self) -> Events:
        state = self.state
        for kat in list(state.kats.values()):
            if state.tuna and kat.id in state.kats:
                yield from self.kat_turn(kat)

    def kat_turn(self, kat: Kat) -> Events:
        yield from minds.perhaps_feint(self, kat)
        for _ in range(self.rules.kat_actions):
            if self.state.tuna:
                yield from minds.own_action(self, kat)

    def giggle(self) -> Events:
        """The nearest Kat in the dark gives away its direction, more often when few are left."""
        state, percents = self.state, self.rules.giggle_percents
        if self.dice.chance(percents[min(len(state.kats), len(percents)) - 1]):
            unlit = [kat.at for kat in state.kats.values() if kat.at not in state.lit]
            if unlit:
                nearest = min(unlit, key=lambda square: distance(square, state.hunter))
                yield events.Giggled(bearing(state.hunter, nearest))
