"""Every breed, each whole in one class. Stupid and Smart Kats do their breed's trick alike."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.kats.campaign.events import (
    CansGained,
    KatLeapt,
    MoodChanged,
    Pocketed,
    Yowled,
)
from kats_and_dogs.kats.campaign.rules import CAMPAIGN
from kats_and_dogs.kats.content.noise import noise
from kats_and_dogs.kats.engine import events
from kats_and_dogs.kats.engine.area import Area
from kats_and_dogs.kats.engine.events import Event
from kats_and_dogs.kats.engine.grid import STEPS, Square, distance, step
from kats_and_dogs.kats.engine.rules import RULES
from kats_and_dogs.kats.engine.sight import in_sight
from kats_and_dogs.kats.engine.state import HELPLESS, Kat, State

if TYPE_CHECKING:
    from kats_and_dogs.kats.content.sight_and_hearing import CampaignTurn

Events = Iterator[Event]


class Moggy:
    """The Kat of the single town. Every other breed says only how it differs."""

    name = "Moggy"
    glyph = "k"
    trick = "Purrs and stares, as a Kat should."
    answer = "Let it come to two squares, then step in and throw."
    actions = RULES.actions
    throws = 1  # that must land before it is in the bag

    def trick_action(self, turn: "CampaignTurn", kat: Kat) -> Events | None:
        """What it does with this action instead of using its brain, if anything."""
        return None

    def after_stealing(self, kat: Kat) -> Events:
        return iter(())

    def after_throw(self, state: State, kat: Kat, dice: Dice) -> Events:
        """A throw has landed, and it is either in the bag or half in."""
        return iter(())

    def kapture_percent(self, state: State, kat: Kat) -> int:
        return RULES.kapture_percent

    def leaps_from(self, at: Square, ground: Area) -> list[Square]:
        """Where its trick can take it in one action."""
        return []


class Yowler(Moggy):
    name, glyph = "Yowler", "y"
    reach, noise, rest = 3, 12, 8
    trick = f"Within {reach} squares and in sight of you, it yowls, and the whole street comes."
    answer = "Bag it before its turn, or catch it napping."

    def trick_action(self, turn: "CampaignTurn", kat: Kat) -> Events | None:
        is_rested = not kat.yowled_on or turn.state.turn - kat.yowled_on > self.rest
        return (
            self.yowl(turn.state, kat) if is_rested and turn.sees_hunter(kat, self.reach) else None
        )

    @classmethod
    def yowl(cls, state: State, kat: Kat) -> Events:
        yield Yowled(kat.id)
        yield from noise(state, kat.at, cls.noise)


class Burglar(Moggy):
    name, glyph = "Burglar", "b"
    trick = "Can't resist a stare. Then it runs off with the can, slowly, because cans are heavy."
    answer = "Chase it down and bag it, and you get the can back."

    def trick_action(self, turn: "CampaignTurn", kat: Kat) -> Events | None:
        state = turn.state
        if not kat.loot:
            is_adjacent = distance(kat.at, state.hunter) == 1
            return iter([turn.stare(kat)]) if is_adjacent else None
        gap = distance(kat.at, state.hunter)
        away = [s for s in state.town.exits(kat.at) if distance(s, state.hunter) > gap]
        flight = turn.step(kat, away) if turn.is_last_action else None
        return iter([flight] if flight else [])

    def after_stealing(self, kat: Kat) -> Events:
        yield Pocketed(kat.id)

    def after_throw(self, state: State, kat: Kat, dice: Dice) -> Events:
        if kat.loot:
            yield CansGained(kat.loot)


class Crooner(Moggy):
    name, glyph = "Crooner", "c"
    reach = 5
    trick = f"Hums for a turn, then lets go a Purr of Doom that carries {reach} squares."
    answer = "While it hums, get a wall between you, put on earmuffs, or bag it."

    def trick_action(self, turn: "CampaignTurn", kat: Kat) -> Events | None:
        if kat.mood == "humming":
            return self._croon(turn, kat)
        is_beyond_a_purr = distance(kat.at, turn.state.hunter) > RULES.purr.reach
        if is_beyond_a_purr and not turn.state.daze and turn.sees_hunter(kat, self.reach):
            return iter([MoodChanged(kat.id, "humming", 2)]) if turn.dice.chance(50) else None
        return None

    def _croon(self, turn: "CampaignTurn", kat: Kat) -> Events:
        yield turn.purr(kat, self.reach if turn.sees_hunter(kat, self.reach) else 0)
        yield MoodChanged(kat.id, "awake")

    @classmethod
    def song(cls, at: Square, opaque: Area, ground: Area) -> Area:
        """The squares that its purr would reach."""
        return Area.of(
            s for s in ground if distance(at, s) <= cls.reach and in_sight(at, s, opaque)
        )


class Chonk(Moggy):
    name, glyph = "Chonk", "O"
    actions, throws = 1, 2
    trick = "Too heavy for one throw: it takes two. It has only one action a turn."
    answer = "Leave it for last, or meet it with both actions in hand."


class Pouncer(Moggy):
    name, glyph = "Pouncer", "p"
    reach = 4
    trick = f"From up to {reach} squares in a straight line, it is beside you in one leap."
    answer = "Keep a knight's move away, or let it leap and be ready."

    def trick_action(self, turn: "CampaignTurn", kat: Kat) -> Events | None:
        state = turn.state
        ground = state.town.prowlable - Area.of(state.kat_at)
        for line in self._lines(kat.at, ground):
            if state.hunter in line[1:]:
                return iter([KatLeapt(kat.id, line[line.index(state.hunter) - 1])])
        return None

    def leaps_from(self, at: Square, ground: Area) -> list[Square]:
        return [square for line in self._lines(at, ground) for square in line[1:]]

    def _lines(self, at: Square, ground: Area) -> Iterator[list[Square]]:
        for direction in STEPS:
            line: list[Square] = []
            while (
                len(line) < self.reach and (ahead := step(at, direction, len(line) + 1)) in ground
            ):
                line.append(ahead)
            yield line


class Dodger(Moggy):
    name, glyph = "Dodger", "d"
    percent_in_the_open = 40
    trick = f"In the open it is bagged only {percent_in_the_open}% of the time."
    answer = "Catch it beside a wall, a tree or anything else you can see in its way."

    def kapture_percent(self, state: State, kat: Kat) -> int:
        in_its_way = (Area.around(kat.at, 1) & state.known) - state.town.prowlable
        return RULES.kapture_percent if in_its_way else self.percent_in_the_open


class Empress(Crooner):
    name, glyph = "Empress", "Q"
    throws, flounce = 3, 3
    trick = "Croons, and takes three throws. After each she flounces off and yowls for the guard."
    answer = "Thin out her court first, and save a gadget for her."

    def after_throw(self, state: State, kat: Kat, dice: Dice) -> Events:
        if kat.id in state.kats:
            if kat.mood != "awake":
                yield MoodChanged(kat.id, "awake")
            yield from leap_away(state, kat, self.flounce)
            yield from Yowler.yowl(state, kat)


BOSS = "empress"
BREEDS: dict[str, Moggy] = {
    breed.name.lower(): breed()
    for breed in (Moggy, Yowler, Burglar, Crooner, Chonk, Pouncer, Dodger, Empress)
}


def kapture_percent(state: State, kat: Kat) -> int:
    if kat.mood in HELPLESS:
        return CAMPAIGN.helpless_kapture_percent
    return BREEDS[kat.breed].kapture_percent(state, kat)


def leap_away(state: State, kat: Kat, steps: int) -> Iterator[events.Event]:
    """As far from the hunter as so many steps can take it."""
    reach, free = Area.of([kat.at]), state.town.prowlable - Area.of([state.hunter])
    for _ in range(steps):
        reach = reach.grown() & free
    landings = [square for square in reach if square == kat.at or square not in state.kat_at]
    to = max(landings, key=lambda square: distance(square, state.hunter))
    if to != kat.at:
        yield KatLeapt(kat.id, to)
