"""The breeds that change how a fight goes."""

from msgspec.structs import replace

from kats_and_dogs.kats.content.hooks import Breed, Hunt, Twist
from kats_and_dogs.kats.content.legend import MoodFacts
from kats_and_dogs.kats.content.moods import MoodChanged, TimedMood
from kats_and_dogs.kats.content.rules import Rules
from kats_and_dogs.kats.content.state import AWAKE, Kat
from kats_and_dogs.kats.content.threat import KnownGround, Threat
from kats_and_dogs.kats.content.tricks import CansGained, KatLeapt, TrickPlayed
from kats_and_dogs.kats.engine import minds
from kats_and_dogs.kats.engine.area import Area
from kats_and_dogs.kats.engine.cues import Cue
from kats_and_dogs.kats.engine.events import Events
from kats_and_dogs.kats.engine.grid import STEPS, Square, distance, step


class Pocketed(TrickPlayed, frozen=True):
    """So a Burglar carries one can for each trick that it has played."""


class Fleeing(MoodFacts):
    """How a Burglar seems with a can under its arm."""

    caption, mark, is_alert, prize = "has your tuna", "♥", False, 0.5


class Burglar(Breed):
    key, name, glyph = "burglar", "Burglar", "b"
    colour = 252
    trick = "Can't resist a stare. Then it runs off with the can, slowly, because cans are heavy."
    answer = "Chase it down and bag it, and you get the can back."
    trick_cue = Cue("bad", ["{who} makes off with the can. After it!"])
    fleeing = Fleeing()

    def play_trick(self, hunt: Hunt, kat: Kat, actions_left: int) -> Events | None:
        hunter = hunt.state.hunter
        gap = distance(kat.at, hunter)
        if not kat.tricks:
            return self._steal(hunt, kat) if gap == 1 else None
        away = [to for to in hunt.state.town.exits(kat.at) if distance(to, hunter) > gap]
        return minds.step(hunt, kat, away) if actions_left == 1 else []

    def _steal(self, hunt: Hunt, kat: Kat) -> Events:
        tuna = hunt.state.tuna
        yield from minds.stare(hunt, kat)
        if 0 < hunt.state.tuna < tuna:
            yield Pocketed(kat.id)

    def after_throw(self, hunt: Hunt, kat: Kat) -> Events:
        if kat.tricks:
            yield CansGained(kat.tricks)

    def apparent_mood(self, mood: MoodFacts, tricks: int) -> MoodFacts:
        return self.fleeing if tricks and mood.is_alert else mood


class Chonk(Breed):
    key, name, glyph = "chonk", "Chonk", "O"
    colour = 215
    actions, throws = 1, 2
    trick = "Too heavy for one throw: it takes two. It has only one action a turn."
    answer = "Leave it for last, or meet it with both actions in hand."


class Pouncer(Breed):
    key, name, glyph = "pouncer", "Pouncer", "p"
    colour = 203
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
    colour = 121
    percent_in_the_open = 40
    trick = f"In the open it is bagged only {percent_in_the_open}% of the time."
    answer = "Catch it beside a wall, a tree or anything else you can see in its way."

    def kapture_percent(self, hunt: Hunt, kat: Kat) -> int:
        in_its_way = (Area.around(kat.at, 1) & hunt.state.known) - hunt.state.town.prowlable
        return hunt.rules.kapture_percent if in_its_way else self.percent_in_the_open


class Puffed(TimedMood):
    key, mark = "puffed", "'"
    cue = Cue("plain", ["{who} is out of puff."])


class ZoomersTire(Twist):
    def after_kats(self, hunt: Hunt, moved: list[Kat]) -> Events:
        for kat in moved:
            if kat.breed == Zoomer.key and kat.mood == AWAKE:
                yield MoodChanged(kat.id, Puffed.key, 1)


class Zoomer(Breed):
    key, name, glyph = "zoomer", "Zoomer", "z"
    colour = 39
    actions, twist = 4, ZoomersTire()
    trick = f"Has {actions} actions, but after a turn in which it runs it must rest for one."
    answer = "Stay out of its long reach, and close in while it is puffed."


class Minder(Breed):
    key, name, glyph = "minder", "Minder", "m"
    colour = 111
    guarded_percent, worth = 30, 1.3
    trick = f"Any other Kat next to it is bagged only {guarded_percent}% of the time."
    answer = "Bag the Minder first, or draw its friends away."
