"""The breeds that make a Kat harder to read."""

from kats_and_dogs.kats.content.ambush import BeganFaking, Sprang
from kats_and_dogs.kats.content.hooks import Breed, Hunt, Mood, Twist
from kats_and_dogs.kats.content.moods import MoodChanged
from kats_and_dogs.kats.content.rules import Rules
from kats_and_dogs.kats.content.state import AWAKE, Kat
from kats_and_dogs.kats.engine import minds
from kats_and_dogs.kats.engine.events import Event, Events, KatArrived, Moved
from kats_and_dogs.kats.engine.grid import distance


class Dozing(Mood):
    key, mark, caption = "dozing", "z", "asleep, or is it?"
    is_alert, is_helpless, may_be_sham = False, True, True

    def take_turn(self, hunt: Hunt, kat: Kat) -> Events:
        if kat.smart and distance(kat.at, hunt.state.hunter) <= hunt.rules.purr.reach:
            yield Sprang(kat.id)
            yield from _lash_out(hunt, kat)


def _lash_out(hunt: Hunt, kat: Kat) -> Events:
    if hunt.state.tuna and kat.mood == AWAKE:
        yield from minds.smart_action(hunt, kat)


class PossumsSham(Twist):
    def react(self, hunt: Hunt, event: Event) -> Events:
        match event:
            case KatArrived(breed=Possum.key):
                lurks = [BeganFaking(event.id)] if event.smart else []
                return [*lurks, MoodChanged(event.id, Dozing.key)]
            case Sprang() if hunt.state.kats[event.kat].mood == Dozing.key:
                return [MoodChanged(event.kat, AWAKE)]
            case Moved():
                return self._spring_traps(hunt)
        return ()

    def _spring_traps(self, hunt: Hunt) -> Events:
        state = hunt.state
        for kat in list(state.kats.values()):
            if kat.mood == Dozing.key and kat.smart and distance(kat.at, state.hunter) == 1:
                yield Sprang(kat.id)
                yield from _lash_out(hunt, kat)


class Possum(Breed):
    key, name, glyph = "possum", "Possum", "u"
    colour = 103
    twist = PossumsSham()
    trick = "Lies asleep. A Smart one is shamming, and stares the moment that you step beside it."
    answer = "It gets up to antics even in its sleep. Watch them, and call it."


class CopycatsCopy(Twist):
    def choose_antic(self, hunt: Hunt, kat: Kat) -> str | None:
        if kat.breed != Copycat.key:
            return None
        lit = [other for other in hunt.state.kats.values() if other.at in hunt.state.lit]
        models = [other for other in lit if other.breed != Copycat.key and other.antics]
        model = min(models, key=lambda other: distance(other.at, kat.at), default=None)
        return model.antics[-1] if model else None


class Copycat(Breed):
    key, name, glyph = "copycat", "Copycat", "w"
    colour = 195
    has_honest_antics, borrows_antics, twist = False, True, CopycatsCopy()
    trick = "Copies the antics of the nearest Kat in the light, whatever its own brains."
    answer = "Believe only what it does when it is alone."


class Contrary(Breed):
    key, name, glyph = "contrary", "Contrary", "x"
    colour = 48
    has_honest_antics = False
    trick = "Has it all backwards: a Stupid one overdoes the tell, and a faker hardly does it."
    answer = "Call the one that keeps doing everything else."

    def tell_percents(self, rules: Rules) -> tuple[int, int]:
        return rules.tell_percent, rules.faker_tell_percent
