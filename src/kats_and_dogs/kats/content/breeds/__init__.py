"""Every breed, each with its own rule, look, words and threat."""

from dataclasses import replace

from kats_and_dogs.kats.content.moods import MoodChanged
from kats_and_dogs.kats.content.noise import noise
from kats_and_dogs.kats.content.sight_and_hearing import sees_hunter
from kats_and_dogs.kats.content.tricks import (
    CansGained,
    KatLeapt,
    TrickPlayed,
    is_rested,
    leap_away,
)
from kats_and_dogs.kats.engine import minds
from kats_and_dogs.kats.engine.area import Area
from kats_and_dogs.kats.engine.event import Events
from kats_and_dogs.kats.engine.grid import STEPS, Square, distance, step
from kats_and_dogs.kats.engine.hooks import Breed, Hunt, Mood
from kats_and_dogs.kats.engine.legend import MoodFacts, Sign
from kats_and_dogs.kats.engine.percepts import Cue, Percept
from kats_and_dogs.kats.engine.rules import Rules
from kats_and_dogs.kats.engine.sight import in_sight
from kats_and_dogs.kats.engine.state import AWAKE, Kat, State
from kats_and_dogs.kats.engine.tables import Table
from kats_and_dogs.kats.engine.threat import KnownGround, Threat


class Yowled(TrickPlayed):
    def percept(self, state: State) -> Percept:
        return self.heard(state, Yowler.trick_cue)


class Yowler(Breed):
    key, name, glyph = "yowler", "Yowler", "y"
    reach, carries, rest = 3, 12, 8
    trick = f"Within {reach} squares and in sight of you, it yowls, and the whole street comes."
    answer = "Bag it before its turn, or catch it napping."
    trick_cue: Cue = Cue(
        "bad", ["{who}, to the {detail}, yowls for help!"], 0.4, "yowl", ["sparks"]
    )

    def play_trick(self, hunt: Hunt, kat: Kat, actions_left: int) -> Events | None:
        if is_rested(hunt.state, kat, self.rest) and sees_hunter(hunt.state, kat, self.reach):
            return self.yowl(hunt.state, kat)
        return None

    @classmethod
    def yowl(cls, state: State, kat: Kat) -> Events:
        yield Yowled(kat.id)
        yield from noise(state, kat.at, cls.carries)


class Pocketed(TrickPlayed):
    """So a Burglar carries one can for each trick that it has played."""


class Fleeing(MoodFacts):
    """How a Burglar seems with a can under its arm."""

    caption, mark, is_alert, prize = "has your tuna", "♥", False, 0.5


class Burglar(Breed):
    key, name, glyph = "burglar", "Burglar", "b"
    trick = "Can't resist a stare. Then it runs off with the can, slowly, because cans are heavy."
    answer = "Chase it down and bag it, and you get the can back."
    trick_cue = Cue("bad", ["{who} makes off with the can. After it!"])
    fleeing = Fleeing()

    def play_trick(self, hunt: Hunt, kat: Kat, actions_left: int) -> Events | None:
        hunter = hunt.state.hunter
        gap = distance(kat.at, hunter)
        if not kat.tricks:
            return minds.stare(hunt, kat) if gap == 1 else None
        away = [to for to in hunt.state.town.exits(kat.at) if distance(to, hunter) > gap]
        return minds.step(hunt, kat, away) if actions_left == 1 else []

    def after_stealing(self, hunt: Hunt, kat: Kat) -> Events:
        yield Pocketed(kat.id)

    def after_throw(self, hunt: Hunt, kat: Kat) -> Events:
        if kat.tricks:
            yield CansGained(kat.tricks)

    def manner(self, mood: MoodFacts, tricks: int) -> MoodFacts:
        return self.fleeing if tricks and mood.is_alert else mood


class Humming(Mood):
    key, mark, is_timed = "humming", "♪", True
    cue = Cue("bad", ["{who}, to the {detail}, starts to hum. Get out of its sight!"], 0.35, "hum")
    sign = Sign("Humming", "?♪", "Something is humming here.", hunting=0.9)
    reach = 5

    def act(self, hunt: Hunt, kat: Kat) -> Events:
        is_in_line = sees_hunter(hunt.state, kat, self.reach)
        yield from minds.purr(hunt, kat, self.reach if is_in_line else 0)
        yield MoodChanged(kat.id, AWAKE)

    def threat(self, at: Square, ground: KnownGround, rules: Rules) -> Threat:
        near = Area.around(at, self.reach) & ground.walkable
        song = Area.of(square for square in near if in_sight(at, square, ground.opaque))
        return Threat(1, purrs=[song], trick="croon", by_trick=song, is_wound_up=True)


class Crooner(Breed):
    key, name, glyph = "crooner", "Crooner", "c"
    trick = f"Hums for a turn, then lets go a Purr of Doom that carries {Humming.reach} squares."
    answer = "While it hums, get a wall between you, put on earmuffs, or bag it."
    humming_percent = 50

    def play_trick(self, hunt: Hunt, kat: Kat, actions_left: int) -> Events | None:
        state = hunt.state
        is_beyond_a_purr = distance(kat.at, state.hunter) > hunt.rules.purr.reach
        could_croon = is_beyond_a_purr and not state.daze and sees_hunter(state, kat, Humming.reach)
        if could_croon and hunt.dice.chance(self.humming_percent):
            return [MoodChanged(kat.id, Humming.key, 2)]
        return None


class Chonk(Breed):
    key, name, glyph = "chonk", "Chonk", "O"
    actions, throws = 1, 2
    trick = "Too heavy for one throw: it takes two. It has only one action a turn."
    answer = "Leave it for last, or meet it with both actions in hand."


class Pouncer(Breed):
    key, name, glyph = "pouncer", "Pouncer", "p"
    reach = 4
    trick = f"From up to {reach} squares in a straight line, it is beside you in one leap."
    answer = "Keep a knight's move away, or let it leap and be ready."

    def play_trick(self, hunt: Hunt, kat: Kat, actions_left: int) -> Events | None:
        state = hunt.state
        for line in self._lines(kat.at, state.town.prowlable - Area.of(state.kat_at)):
            if state.hunter in line[1:]:
                return [KatLeapt(kat.id, line[line.index(state.hunter) - 1])]
        return None

    def threat(self, at: Square, ground: KnownGround, rules: Rules) -> Threat:
        walking = super().threat(at, ground, rules)
        leaps = Area.of(square for line in self._lines(at, ground.prowlable) for square in line[1:])
        at_once, *later = walking.stares
        stares = [at_once, *(area | leaps for area in later)]
        at_once, *later = walking.purrs
        purrs = [at_once, *(area | leaps for area in later)]
        return replace(walking, stares=stares, purrs=purrs, trick="leap", by_trick=leaps)

    def _lines(self, at: Square, ground: Area) -> list[list[Square]]:
        lines: list[list[Square]] = []
        for direction in STEPS:
            lines.append([])
            for squares in range(1, self.reach + 1):
                if (ahead := step(at, direction, squares)) not in ground:
                    break
                lines[-1].append(ahead)
        return lines


class Dodger(Breed):
    key, name, glyph = "dodger", "Dodger", "d"
    percent_in_the_open = 40
    trick = f"In the open it is bagged only {percent_in_the_open}% of the time."
    answer = "Catch it beside a wall, a tree or anything else you can see in its way."

    def kapture_percent(self, hunt: Hunt, kat: Kat) -> int:
        in_its_way = (Area.around(kat.at, 1) & hunt.state.known) - hunt.state.town.prowlable
        return hunt.rules.kapture_percent if in_its_way else self.percent_in_the_open


class Empress(Crooner):
    key, name, glyph = "empress", "Empress", "Q"
    throws, flounce = 3, 3
    trick = "Croons, and takes three throws. After each she flounces off and yowls for the guard."
    answer = "Thin out her court first, and save a gadget for her."

    def after_throw(self, hunt: Hunt, kat: Kat) -> Events:
        if kat.id in hunt.state.kats:
            if kat.mood != AWAKE:
                yield MoodChanged(kat.id, AWAKE)
            yield from leap_away(hunt.state, kat, self.flounce)
            yield from Yowler.yowl(hunt.state, kat)


_MOGGY = Breed()
BREEDS = Table[Breed](
    _MOGGY,
    Yowler(),
    Burglar(),
    Crooner(),
    Chonk(),
    Pouncer(),
    Dodger(),
    Empress(),
    stand_in=_MOGGY,
)
