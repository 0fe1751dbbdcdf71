"""What Kats do with their turn."""

from collections.abc import Iterator

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.kats.engine import events
from kats_and_dogs.kats.engine.area import Area, Routes
from kats_and_dogs.kats.engine.events import Event, Outcome
from kats_and_dogs.kats.engine.grid import Square, bearing, distance
from kats_and_dogs.kats.engine.rules import RULES, Attack, Difficulty
from kats_and_dogs.kats.engine.state import Kat, State


class KatsTurn:
    """One turn of all the Kats. The hunter stands still for it, so they share one route map."""

    def __init__(self, state: State, habits: Difficulty, dice: Dice) -> None:
        self.state, self.habits, self.dice = state, habits, dice
        self.to_hunter = Routes(Area.of([state.hunter]), state.town.prowlable)

    def play(self) -> Iterator[Event]:
        state = self.state
        for kat in state.kats.values():
            if kat.smart and (feint := self.begin_feint(kat)):
                yield feint
            is_thinking = self.is_thinking(kat)
            for _ in range(RULES.actions):
                event = self.smart_action(kat) if is_thinking else self.stupid_action(kat)
                if event is not None:
                    yield event
                    if not state.tuna:
                        return
        yield from self.giggle()

    def is_thinking(self, kat: Kat) -> bool:
        return kat.smart and kat.feints_until < self.state.turn

    def begin_feint(self, kat: Kat) -> Event | None:
        if self.is_thinking(kat) and self.dice.chance(self.habits.feint_percent):
            return events.FeintBegan(kat.id, self.dice.between(*RULES.feint_turns))
        return None

    def stupid_action(self, kat: Kat) -> Event | None:
        """A feinting Smart Kat runs this very code, so nothing tells the two apart."""
        if self.dice.below(100) < self.habits.wander_percent:
            return self.step(kat, self.state.town.exits(kat.at))
        return self.purr(kat) if self.dice.below(2) else self.stare(kat)

    def smart_action(self, kat: Kat) -> Event | None:
        gap = distance(kat.at, self.state.hunter)
        if gap <= RULES.eyes.reach:
            return self.stare(kat)
        if gap <= RULES.purr.reach and not self.state.daze:
            return self.purr(kat)
        return self.follow(kat, self.to_hunter, at_least=gap)

    def follow(self, kat: Kat, routes: Routes, at_least: int = 0) -> Event | None:
        """A step along the shortest way, or sideways when other Kats are standing in it."""
        steps = routes.length(kat.at, at_least)
        if not steps:
            return None
        onward = self.step(kat, routes.next_to(kat.at, steps - 1))
        return onward or self.step(kat, routes.next_to(kat.at, steps))

    def step(self, kat: Kat, squares: list[Square]) -> Event | None:
        taken, hunter = self.state.kat_at, self.state.hunter
        if hunter in squares or not taken.keys().isdisjoint(squares):
            squares = [square for square in squares if square not in taken and square != hunter]
        return events.KatMoved(kat.id, self.dice.pick(squares)) if squares else None

    def stare(self, kat: Kat) -> Event:
        return events.Stared(kat.id, self.roll(kat, RULES.eyes, RULES.eyes.reach))

    def purr(self, kat: Kat, reach: int = RULES.purr.reach) -> Event:
        outcome = self.roll(kat, RULES.purr, reach)
        return events.Purred(kat.id, "wasted" if self.state.daze and outcome != "far" else outcome)

    def roll(self, kat: Kat, attack: Attack, reach: int) -> Outcome:
        if distance(kat.at, self.state.hunter) > reach:
            return "far"
        roll = self.dice.below(100)
        if roll < attack.chance(self.state.wearing):
            return "hit"
        return "blocked" if roll < attack.percent else "missed"

    def giggle(self) -> Iterator[Event]:
        """The nearest Kat in the dark gives away its direction, more often when few are left."""
        state, percents = self.state, RULES.giggle_percents
        if self.dice.chance(percents[min(len(state.kats), len(percents)) - 1]):
            unlit = [kat.at for kat in state.kats.values() if kat.at not in state.lit]
            if unlit:
                nearest = min(unlit, key=lambda square: distance(square, state.hunter))
                yield events.Giggled(bearing(state.hunter, nearest))
