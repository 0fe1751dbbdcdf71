"""The Empress, and those who come only with a night's goal."""

from kats_and_dogs.kats.content.arrivals import MOST_LOOSE, arrival, free_squares_near
from kats_and_dogs.kats.content.breeds.wind_up import Winder, WindUp
from kats_and_dogs.kats.content.breeds.winders import Crooner, yowl
from kats_and_dogs.kats.content.hooks import Breed, Hunt
from kats_and_dogs.kats.content.legend import Sign
from kats_and_dogs.kats.content.moods import MoodChanged, TimedMood
from kats_and_dogs.kats.content.noise import noise
from kats_and_dogs.kats.content.state import AWAKE, Kat
from kats_and_dogs.kats.content.tricks import TrickPlayed, leap_away
from kats_and_dogs.kats.engine import minds
from kats_and_dogs.kats.engine.cues import Cue
from kats_and_dogs.kats.engine.events import Events
from kats_and_dogs.kats.engine.grid import distance


def _flounce(hunt: Hunt, kat: Kat, steps: int) -> Events:
    if kat.mood != AWAKE:
        yield MoodChanged(kat.id, AWAKE)
    yield from leap_away(hunt.state, kat, steps)


class Ringleader(Breed):
    key, name, glyph = "ringleader", "Ringleader", "R"
    colour = 208
    throws, worth, is_special = 2, 2.0, True
    trick = "Poses as one of the crowd. Unmasked, it whistles up its gang, and takes two throws."
    answer = "It is the one that gives secret signs. Call it, and bag it while it is mortified."


class Lieutenant(Breed):
    throws, worth, is_special = 3, 1.5, True
    own_name: str
    escort = 1  # Smart Kats that start beside it


class Winded(TimedMood):
    key, mark, is_helpless = "winded", "*", True
    cue = Cue("good", ["{who} lies there, winded. Now!"])


class Crouching(WindUp):
    key, word, reach, attacks = "crouching", "flop", 2, ("stare", "purr")
    cue = Cue("bad", ["{who}, to the {detail}, crouches and wiggles. Stand well back!"], 0.4, "hum")
    sign = Sign("A creak", "?♪", "Something heavy is crouching here.", hunting=1)

    def strike(self, hunt: Hunt, kat: Kat, has_him: bool) -> Events:
        yield TrickPlayed(kat.id)
        if has_him:
            yield from minds.purr(hunt, kat, self.reach)
            yield from minds.stare(hunt, kat, self.reach)
        yield MoodChanged(kat.id, Winded.key, 3)


class Baron(Lieutenant, Winder):
    key, name, glyph, own_name = "baron", "Baron", "V", "Von Fluff"
    colour = 217
    wind_up, percent_standing = Crouching(), 30
    trick = (
        f"Crouches, then belly-flops on all within {Crouching.reach}: a purr and a stare at once."
    )
    answer = f"On his feet he is bagged {percent_standing}% of the time. Let him flop, then pounce."
    trick_cue = Cue("bad", ["{who} belly-flops. Slates fall off roofs."], 0.5, "stun", ["ripple"])

    def kapture_percent(self, hunt: Hunt, kat: Kat) -> int:
        return self.percent_standing


class Rummaging(WindUp):
    key, word, reach, nuisance = "rummaging", "pram", 4, 0.5
    cue = Cue("bad", ["{who}, to the {detail}, rummages in her pram."], 0.35, "hum")
    sign = Sign("A squeak", "?♪", "A pram is squeaking here.", hunting=1)

    def strike(self, hunt: Hunt, kat: Kat, has_him: bool) -> Events:
        if has_him and len(hunt.state.kats) < MOST_LOOSE:
            yield TrickPlayed(kat.id)
            for square in free_squares_near(hunt.state, kat.at, head_start=2)[:1]:
                yield arrival(hunt, square, smart=True)


class Nanny(Lieutenant, Winder):
    key, name, glyph, own_name = "nanny", "Nanny", "N", "Ninelives"
    colour = 159
    wind_up, rest, flounce = Rummaging(), 2, 2
    trick = "Rummages for a turn, then tips a Smart Kat out of her pram. Each throw sends her off."
    answer = "Keep after her, or keep out of her sight: the pram never empties."
    trick_cue = Cue("bad", ["{who} tips out her pram."], 0.3, "miss", ["sparks"])

    def after_throw(self, hunt: Hunt, kat: Kat) -> Events:
        return _flounce(hunt, kat, self.flounce) if kat.id in hunt.state.kats else ()


class Bellowing(WindUp):
    key, word, reach, nuisance = "bellowing", "order", 5, 0.4
    makes_noise = gives_others_a_step = True
    cue = Cue("bad", ["{who}, to the {detail}, swells up to give an order."], 0.35, "hum")
    sign = Sign("A cough", "?♪", "Someone is about to shout here.", hunting=1)

    def strike(self, hunt: Hunt, kat: Kat, has_him: bool) -> Events:
        if has_him:
            yield TrickPlayed(kat.id)
            yield from noise(hunt.state, kat.at, self.reach)
            for other in list(hunt.state.kats.values()):
                if other.mood == AWAKE and distance(other.at, kat.at) <= self.reach:
                    yield from minds.step_towards(hunt, other, hunt.state.hunter)


class Sergeant(Lieutenant, Winder):
    key, name, glyph, own_name = "sergeant", "Sergeant", "G", "Whiskers"
    colour = 149
    wind_up, rest, percent_in_ranks = Bellowing(), 3, 30
    escort = 3
    trick = "Swells up for a turn, then bellows, and every Kat near him marches a step at you."
    answer = f"With a Kat beside him he is bagged {percent_in_ranks}% of the time. Get him alone."
    trick_cue = Cue("bad", ['"BY the left!" bellows {who}.'], 0.4, "yowl", ["sparks"])

    def kapture_percent(self, hunt: Hunt, kat: Kat) -> int:
        return self.percent_in_ranks if hunt.alert_kats_beside(kat) else hunt.rules.kapture_percent


class Courtier(Breed):
    key, name, glyph, is_special = "courtier", "Courtier", "j", True
    colour = 183
    trick = "Truly Stupid, all of them, but for one who is the Empress in a borrowed wig."
    answer = "She overdoes the tell like any faker. Call her, and she starts the fight mortified."


class Empress(Crooner):
    key, name, glyph, own_name = "empress", "Empress", "Q", "Her Majesty"
    colour = 220
    throws, flounce, worth, is_special = 3, 3, 2.0, True
    trick = "Croons, and takes three throws. After each she flounces off and yowls for the guard."
    answer = "Wear earmuffs in her sight, and save a gadget for the last throw."

    def after_throw(self, hunt: Hunt, kat: Kat) -> Events:
        if hunt.state.kats.get(kat.id) is kat:
            yield from _flounce(hunt, kat, self.flounce)
            yield from yowl(hunt.state, kat)
