"""The breeds whose tricks land on marked squares, and daze any Kat that stands there."""

from kats_and_dogs.kats.content.hooks import Breed, Hunt
from kats_and_dogs.kats.content.legend import Plan, Trick
from kats_and_dogs.kats.content.noise import noise
from kats_and_dogs.kats.content.state import Kat, State
from kats_and_dogs.kats.content.tricks import is_rested
from kats_and_dogs.kats.engine.area import Area
from kats_and_dogs.kats.engine.cues import Cue
from kats_and_dogs.kats.engine.events import Events
from kats_and_dogs.kats.engine.grid import Square, bearing, distance, step
from kats_and_dogs.kats.engine.sight import in_sight


def sees_him_within(hunt: Hunt, kat: Kat, nearest: int, furthest: int) -> bool:
    state = hunt.state
    is_in_range = nearest <= distance(kat.at, state.hunter) <= furthest
    return is_in_range and in_sight(kat.at, state.hunter, state.town.opaque)


def squares_around(state: State, centre: Square, radius: int) -> tuple[Square, ...]:
    return tuple(Area.around(centre, radius) & state.town.prowlable)


def line_through_him(state: State, kat: Kat, length: int) -> tuple[Square, ...]:
    """The squares straight on from a Kat, as far as it could go. None unless he is on one."""
    direction, line = bearing(kat.at, state.hunter), list[Square]()
    while len(line) < length:
        if (ahead := step(kat.at, direction, len(line) + 1)) not in state.town.prowlable:
            break
        line.append(ahead)
    return tuple(line) if state.hunter in line else ()


POUNCE = Trick("pounce", "stare", Cue("bad", ["{who} pounces!"], 0.2, "miss"))


class Pouncer(Breed):
    key, name, glyph = "pouncer", "Pouncer", "p"
    colour = (255, 120, 104)
    tricks, reach, rest = (POUNCE,), 4, 1
    trick = f"From up to {reach} squares away, it leaps on your square with a stare."
    answer = "Take one step, and it lands at your feet."

    def plan_trick(self, hunt: Hunt, kat: Kat) -> Plan | None:
        state = hunt.state
        if is_rested(state, kat, self.rest) and sees_him_within(hunt, kat, 3, self.reach):
            beside = sorted(state.town.exits(state.hunter), key=lambda at: distance(at, kat.at))
            return Plan("busy", (state.hunter, *beside[:3]), POUNCE.key, (state.hunter,))
        return None


YOWL = Trick("yowl", "purr", Cue("bad", ["{who} yowls!"], 0.4, "yowl", ["wail"]))


class Yowler(Breed):
    key, name, glyph = "yowler", "Yowler", "y"
    colour = (175, 215, 135)
    tricks, radius, rest, carries = (YOWL,), 2, 2, 8
    trick = f"Its yowl stuns you and dazes every Kat within {radius}, and no Kat is cover from it."
    answer = "Bag it first, or step away and let it flatten its friends."

    def plan_trick(self, hunt: Hunt, kat: Kat) -> Plan | None:
        if is_rested(hunt.state, kat, self.rest) and sees_him_within(hunt, kat, 1, self.radius):
            return Plan("busy", (), YOWL.key, squares_around(hunt.state, kat.at, self.radius))
        return None

    def after_trick(self, hunt: Hunt, kat: Kat, plan: Plan) -> Events:
        return noise(hunt.state, kat.at, self.carries)


CROON = Trick("croon", "purr", Cue("bad", ["{who} croons a lullaby."], 0.4, "hum", ["ripple"]))


class Crooner(Breed):
    key, name, glyph = "crooner", "Crooner", "c"
    colour = (188, 148, 255)
    tricks, reach, rest = (CROON,), 5, 2
    trick = f"From up to {reach} squares away, it lobs a purr onto your square and all around it."
    answer = "It takes two steps to get clear. Any Kat that follows you in is dazed."

    def plan_trick(self, hunt: Hunt, kat: Kat) -> Plan | None:
        state = hunt.state
        if is_rested(state, kat, self.rest) and sees_him_within(hunt, kat, 3, self.reach):
            return Plan("busy", (), CROON.key, squares_around(state, state.hunter, 1))
        return None


SQUINT = Trick("squint", "stare", Cue("bad", ["{who} lets fly a squint."], 0.3, "stare", ["stare"]))


class Squinter(Breed):
    key, name, glyph = "squinter", "Squinter", "e"
    colour = (188, 228, 96)
    tricks, reach = (SQUINT,), 5
    trick = f"Stares {reach} squares along any straight line, and dazes every Kat in it."
    answer = "Line it up with other Kats, and then step out of the line."

    def plan_trick(self, hunt: Hunt, kat: Kat) -> Plan | None:
        is_apart = distance(kat.at, hunt.state.hunter) > 1
        line = line_through_him(hunt.state, kat, self.reach) if is_apart else ()
        return Plan("busy", (), SQUINT.key, line) if line else None
