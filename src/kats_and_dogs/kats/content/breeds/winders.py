"""The breeds that give a turn's warning."""

from msgspec.structs import replace

from kats_and_dogs.core.records import Count
from kats_and_dogs.kats.content.arrivals import Escaped, free_squares_near
from kats_and_dogs.kats.content.breeds.wind_up import Winder, WindUp
from kats_and_dogs.kats.content.hooks import Hunt, Twist
from kats_and_dogs.kats.content.legend import Sign
from kats_and_dogs.kats.content.noise import noise
from kats_and_dogs.kats.content.rules import Rules
from kats_and_dogs.kats.content.state import Kat, State
from kats_and_dogs.kats.content.tricks import TrickPlayed
from kats_and_dogs.kats.engine import minds
from kats_and_dogs.kats.engine.area import Area
from kats_and_dogs.kats.engine.cues import Cue, Percept
from kats_and_dogs.kats.engine.events import Event, Events, TurnBegan
from kats_and_dogs.kats.engine.grid import Square, distance


class Yowled(TrickPlayed, frozen=True):
    cue = Cue("bad", ["{who}, to the {detail}, yowls for help!"], 0.4, "yowl", ["sparks"])

    def percept(self, state: State) -> Percept:
        return self.heard(state, self.cue)


def yowl(state: State, kat: Kat) -> Events:
    yield Yowled(kat.id)
    yield from noise(state, kat.at, Yowler.carries)


class Bristling(WindUp):
    key, word, reach, nuisance = "bristling", "yowl", 4, 0.3
    makes_noise = True
    cue = Cue("bad", ["{who}, to the {detail}, fills its lungs to yowl."], 0.3, "hum")
    sign = Sign("A gasp", "?♪", "Something is about to yowl here.", hunting=0.6)

    def strike(self, hunt: Hunt, kat: Kat, has_him: bool) -> Events:
        return yowl(hunt.state, kat) if has_him else ()


class Yowler(Winder):
    key, name, glyph = "yowler", "Yowler", "y"
    colour = 227
    wind_up, carries, rest = Bristling(), 12, 8
    trick = "Fills its lungs for a turn, then yowls, and the whole street comes."
    answer = "Bag it, call it or get out of its sight before it yowls."


class Humming(WindUp):
    key, word, reach, attacks = "humming", "croon", 5, ("purr",)
    cue = Cue("bad", ["{who}, to the {detail}, starts to hum. Get out of its sight!"], 0.35, "hum")
    sign = Sign("Humming", "?♪", "Something is humming here.", hunting=0.9)

    def strike(self, hunt: Hunt, kat: Kat, has_him: bool) -> Events:
        return minds.purr(hunt, kat, self.reach if has_him else 0)


class Crooner(Winder):
    key, name, glyph = "crooner", "Crooner", "c"
    colour = 141
    wind_up, humming_percent = Humming(), 50
    trick = f"Hums for a turn, then lets go a Purr of Doom that carries {Humming.reach} squares."
    answer = "While it hums, get a wall between you, put on earmuffs, or bag it."

    def feels_like_it(self, hunt: Hunt, kat: Kat) -> bool:
        is_beyond_a_purr = distance(kat.at, hunt.state.hunter) > hunt.rules.purr.reach
        return is_beyond_a_purr and not hunt.state.daze and hunt.dice.chance(self.humming_percent)


class Squinting(WindUp):
    key, word, reach, attacks = "squinting", "squint", 4, ("stare",)
    cue = Cue("bad", ["{who}, to the {detail}, takes aim. Get out of line!"], 0.35, "stare")
    sign = Sign("A glint", "?♪", "Two eyes are taking aim here.", hunting=0.6)

    def covers(self, at: Square, square: Square, opaque: Area) -> bool:
        across, down = abs(at[0] - square[0]), abs(at[1] - square[1])
        return (across == down or not across or not down) and super().covers(at, square, opaque)

    def strike(self, hunt: Hunt, kat: Kat, has_him: bool) -> Events:
        return minds.stare(hunt, kat, self.reach if has_him else 0)


class Squinter(Winder):
    key, name, glyph = "squinter", "Squinter", "e"
    colour = 155
    wind_up = Squinting()
    trick = f"Takes aim for a turn, then stares {Squinting.reach} squares along any straight line."
    answer = "End your turn a knight's move from it, or wear glasses."

    def feels_like_it(self, hunt: Hunt, kat: Kat) -> bool:
        return distance(kat.at, hunt.state.hunter) > hunt.rules.eyes.reach


TORCH_OUT = Cue("bad", ["Puff! Your torch is nearly out."], 0.4, "miss", headline="TORCH OUT!")


class Snuffed(Event, frozen=True):
    """His torch is low for so many more turns."""

    turns: Count

    def percept(self, state: State) -> Percept:
        return Percept(TORCH_OUT)

    def apply(self, state: State) -> None:
        state.torch_low_until = state.turn + self.turns


class TorchMayGutter(Twist):
    def adjust(self, rules: Rules, state: State) -> Rules:
        until = state.torch_low_until
        return replace(rules, torch=1) if until and state.turn <= until else rules

    def react(self, hunt: Hunt, event: Event) -> Events:
        if not isinstance(event, Snuffed | TurnBegan):
            return ()
        state, until = hunt.state, hunt.state.torch_low_until
        # It may have ended during a lost turn.
        return hunt.shine_torch(state.hunter) if until and state.turn <= until + 2 else ()


class Puffing(WindUp):
    key, word, reach, nuisance = "puffing", "snuff", 3, 0.4
    cue = Cue("bad", ["{who}, to the {detail}, puffs up its cheeks at your torch."], 0.3, "hum")
    sign = Sign("A wheeze", "?♪", "Something is about to blow here.", hunting=0.6)
    turns = 2

    def strike(self, hunt: Hunt, kat: Kat, has_him: bool) -> Events:
        return [TrickPlayed(kat.id), Snuffed(self.turns)] if has_him else ()


class Snuffer(Winder):
    key, name, glyph = "snuffer", "Snuffer", "n"
    colour = 152
    wind_up, rest, twist = Puffing(), 5, TorchMayGutter()
    trick = (
        f"Puffs up for a turn, then blows your torch down to one square for {Puffing.turns} turns."
    )
    answer = f"Bag it, or get more than {Puffing.reach} squares away, while it puffs."


def _cellmates(hunt: Hunt) -> list[Kat]:
    return [kat for kat in hunt.state.bag[hunt.state.bagged_before :] if kat.smart]


class Picking(WindUp):
    key, word, reach, nuisance = "picking", "unpick", 3, 0.8
    cue = Cue("bad", ["{who}, to the {detail}, eyes the knot of your bag."], 0.3, "hum")
    sign = Sign("A click", "?♪", "Something is unfolding a claw here.", hunting=0.6)

    def strike(self, hunt: Hunt, kat: Kat, has_him: bool) -> Events:
        if has_him and (inside := _cellmates(hunt)):
            yield TrickPlayed(kat.id)
            for square in free_squares_near(hunt.state, kat.at, head_start=2)[:1]:
                yield Escaped(inside[-1].id, square)


class Picklock(Winder):
    key, name, glyph = "picklock", "Picklock", "l"
    colour = 181
    wind_up, rest = Picking(), 4
    trick = "Eyes your bag for a turn, then lets out the last Smart Kat that you bagged tonight."
    answer = f"Bag it first, or get more than {Picking.reach} squares away while it looks."

    def feels_like_it(self, hunt: Hunt, kat: Kat) -> bool:
        return bool(_cellmates(hunt))
