"""The breeds that change how an ordinary fight goes."""

from kats_and_dogs.kats.content.ambush import BeganFaking, Sprang
from kats_and_dogs.kats.content.hooks import Breed, Hunt, Mood, Twist
from kats_and_dogs.kats.content.legend import MoodFacts, Plan
from kats_and_dogs.kats.content.moods import MoodChanged, TimedMood
from kats_and_dogs.kats.content.state import AWAKE, Kat, State
from kats_and_dogs.kats.content.tricks import CansGained, TrickPlayed
from kats_and_dogs.kats.engine import minds
from kats_and_dogs.kats.engine.cues import Cue, Percept
from kats_and_dogs.kats.engine.events import Event, Events, KatArrived, Moved, Stared
from kats_and_dogs.kats.engine.grid import Square, distance

POCKETED = Cue("bad", ["{who} makes off with the can. After it!"])


class Pocketed(TrickPlayed, frozen=True):
    """So a Burglar carries one can for each trick that it has played."""

    def percept(self, state: State) -> Percept | None:
        return self.if_seen(state, POCKETED)


class Fleeing(MoodFacts):
    """How a Burglar seems with a can under its arm."""

    caption, mark, prize = "has your tuna", "♥", 1.0


class BurglarsPocket(Twist):
    def react(self, hunt: Hunt, event: Event) -> Events:
        if isinstance(event, Stared) and event.outcome == "hit" and hunt.state.tuna:
            thief = hunt.state.kats.get(event.kat)
            return [Pocketed(thief.id)] if thief and thief.breed == Burglar.key else ()
        return ()


class Burglar(Breed):
    key, name, glyph = "burglar", "Burglar", "b"
    colour = (150, 156, 176)
    twist, fleeing = BurglarsPocket(), Fleeing()
    trick = "Runs off with any can that it steals, one square a turn, because cans are heavy."
    answer = "Chase it down and bag it, and you get the can back."

    def plan_walk(self, hunt: Hunt, kat: Kat, taken: set[Square]) -> Plan | None:
        if not kat.tricks:
            return None
        hunter = hunt.state.hunter
        exits = [to for to in hunt.state.town.exits(kat.at) if to not in taken]
        away = [to for to in exits if distance(to, hunter) > distance(kat.at, hunter)]
        return Plan("busy", (hunt.dice.pick(away),) if away else ())

    def after_throw(self, hunt: Hunt, kat: Kat) -> Events:
        return [CansGained(kat.tricks)] if kat.tricks else ()

    def apparent_mood(self, mood: MoodFacts, tricks: int) -> MoodFacts:
        return self.fleeing if tricks and mood.is_alert else mood


class Chonk(Breed):
    key, name, glyph = "chonk", "Chonk", "O"
    colour = (232, 132, 52)
    actions, throws = 1, 2
    trick = "Too heavy for one throw: it takes two. It has only one action a turn."
    answer = "Leave it for last, and meanwhile hide behind it."


class Dodger(Breed):
    key, name, glyph = "dodger", "Dodger", "d"
    colour = (132, 228, 176)
    slippery_percent = 30
    trick = f"While it has room to dodge, it is bagged only {slippery_percent}% of the time."
    answer = "Corner it, or let another Kat daze it."


class Puffed(TimedMood):
    key, mark, is_helpless = "puffed", "'", True
    cue = Cue("plain", ["{who} is out of puff."])


class ZoomersTire(Twist):
    def after_kats(self, hunt: Hunt, moved: list[Kat]) -> Events:
        for kat in moved:
            if kat.breed == Zoomer.key and kat.mood == AWAKE:
                yield MoodChanged(kat.id, Puffed.key, 2)


class Zoomer(Breed):
    key, name, glyph = "zoomer", "Zoomer", "z"
    colour = (96, 184, 255)
    actions, twist = 4, ZoomersTire()
    trick = f"Has {actions} actions, but after a turn in which it runs it lies helpless for one."
    answer = "Make it run, and bag it while it is puffed."


class Dozing(Mood):
    key, mark, caption = "dozing", "z", "asleep, or is it?"
    is_alert, is_helpless, may_be_sham = False, True, True

    def take_turn(self, hunt: Hunt, kat: Kat) -> Events | None:
        """A shamming one springs like any other faker, and has its whole turn."""
        is_in_range = distance(kat.at, hunt.state.hunter) <= hunt.rules.purr.reach
        return self._spring(hunt, kat) if kat.smart and is_in_range else ()

    def _spring(self, hunt: Hunt, kat: Kat) -> Events:
        yield Sprang(kat.id)
        yield from () if hunt.state.is_live else hunt.kat_turn(kat)  # live, it must wind up first


class PossumsSham(Twist):
    def react(self, hunt: Hunt, event: Event) -> Events:
        match event:
            case KatArrived(breed=Possum.key):
                fakes = [BeganFaking(event.id)] if event.smart else []
                return [*fakes, MoodChanged(event.id, Dozing.key)]
            case Sprang() if hunt.state.kats[event.kat].mood == Dozing.key:
                return [MoodChanged(event.kat, AWAKE)]
            case Moved():
                return self._spring_traps(hunt)
        return ()

    def _spring_traps(self, hunt: Hunt) -> Events:
        state = hunt.state
        for kat in [state.kat_at[at] for at in state.kats_beside(state.hunter)]:
            if kat.mood == Dozing.key and kat.smart and state.tuna:
                yield Sprang(kat.id)
                yield from () if state.is_live else minds.stare(hunt, kat)


class Possum(Breed):
    key, name, glyph = "possum", "Possum", "u"
    colour = (184, 176, 208)
    twist = PossumsSham()
    trick = (
        "Lies asleep. A Smart one is shamming: it ambushes you, and stares if you step beside it."
    )
    answer = "It gets up to antics even in its sleep. Watch them, and call it."
