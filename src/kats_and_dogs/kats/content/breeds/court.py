"""The Empress and her officers. Each is too quick to bag until its own trick has undone it."""

from kats_and_dogs.kats.content.ambush import Exposed
from kats_and_dogs.kats.content.arrivals import MOST_LOOSE, arrival, send_help
from kats_and_dogs.kats.content.breeds.tricksters import (
    line_through_him,
    sees_him_within,
    squares_around,
)
from kats_and_dogs.kats.content.hooks import Breed, Hunt
from kats_and_dogs.kats.content.legend import Plan, Trick
from kats_and_dogs.kats.content.moods import MoodChanged, Startled
from kats_and_dogs.kats.content.state import Kat
from kats_and_dogs.kats.content.tricks import is_rested, leap_away
from kats_and_dogs.kats.engine.cues import Cue
from kats_and_dogs.kats.engine.events import Events
from kats_and_dogs.kats.engine.grid import STEPS, Square, distance
from kats_and_dogs.kats.engine.sight import in_sight

FLOP = Trick(
    "flop",
    "theft",
    Cue("bad", ["{who} belly-flops. Slates fall off roofs."], 0.5, "stun", ["ripple"]),
    leaves_it_winded=True,
)
CHARGE = Trick("charge", "theft", Cue("bad", ["{who} charges!"], 0.3, "yowl"))
CRASH = Trick(
    "crash",
    "theft",
    Cue("bad", ["{who} charges, and stops very suddenly."], 0.5, "stun", ["sparks"]),
    leaves_it_winded=True,
)
PRAM = Trick("unload", "", Cue("bad", ["{who} tips out her pram."], 0.3, "miss", ["sparks"]))
GLARE = Trick(
    "glare",
    "theft",
    Cue("bad", ["{who} glares. The wallpaper peels."], 0.6, "stare", ["stare"]),
    leaves_it_winded=True,
)

FLOP_REACH, CHARGE_LENGTH = 5, 7
# Each throw makes the Baron crosser. The first flop takes one step to escape, the second two, and
# the third leaves only the squares a knight's move away.
_CROSS = [(0, 0), (0, -1), (1, 0), (0, 1), (-1, 0)]
_BLOCK = [(0, 0), *STEPS.values()]
_STAR = [*_BLOCK, *((2 * dx, 2 * dy) for dx, dy in STEPS.values())]
FLOP_SHAPES = (_CROSS, _BLOCK, _STAR)


def plan_flop(hunt: Hunt, kat: Kat, shape: list[Square]) -> Plan | None:
    """It lands where he is standing now, or as near as it can."""
    state, (x, y) = hunt.state, hunt.state.hunter
    if not sees_him_within(hunt, kat, 1, FLOP_REACH):
        return None
    marked = [at for dx, dy in shape if (at := (x + dx, y + dy)) in state.town.prowlable]
    return Plan("busy", tuple(marked[:5]), FLOP.key, tuple(marked))


def plan_charge(hunt: Hunt, kat: Kat) -> Plan | None:
    """If something stops it short, it crashes."""
    if not (line := line_through_him(hunt.state, kat, CHARGE_LENGTH)):
        return None
    trick = CRASH if len(line) < CHARGE_LENGTH else CHARGE
    return Plan("busy", line[::-1], trick.key, line)


class Boss(Breed):
    is_special, can_be_cornered = True, False
    throws, worth, slippery_percent = 3, 2.0, 5
    flounce, help = 3, 1  # after each throw: squares that it leaps away, and Kats that it calls

    def after_throw(self, hunt: Hunt, kat: Kat) -> Events:
        if hunt.state.kats.get(kat.id) is kat:
            yield MoodChanged(kat.id, Startled.key, 1)
            yield from leap_away(hunt.state, kat, self.flounce)
            yield from send_help(hunt, self.help)


class Ringleader(Boss):
    key, name, glyph = "ringleader", "Ringleader", "R"
    colour = (255, 176, 96)
    throws, can_be_cornered, flounce = 2, True, 2
    trick = "Poses as one of the crowd. Unmasked, it dodges you unless it is cornered or dazed."
    answer = "Push it into something, or let its own gang purr into it. It takes two throws."


class Lieutenant(Boss):
    own_name: str
    escort = 2  # Smart Kats that start beside it


class Baron(Lieutenant):
    key, name, glyph, own_name = "baron", "Baron", "V", "Von Fluff"
    colour = (255, 184, 184)
    tricks = (FLOP,)
    trick = "Belly-flops on your square for a can, and wider each time that you hit him."
    answer = "Get just clear, and throw while he is winded. He flattens Kats too."

    def plan_trick(self, hunt: Hunt, kat: Kat) -> Plan | None:
        return plan_flop(hunt, kat, FLOP_SHAPES[min(kat.throws_taken, len(FLOP_SHAPES) - 1)])


class Nanny(Lieutenant):
    key, name, glyph, own_name = "nanny", "Nanny", "N", "Ninelives"
    colour = (184, 236, 244)
    tricks, actions, flounce, help, rest, kittens = (PRAM,), 1, 2, 0, 2, 2
    trick = "Tips Smart Kats out of her pram, and never tires."
    answer = "Only a purr will daze her. Keep her between you and one of her own Kats."

    def plan_trick(self, hunt: Hunt, kat: Kat) -> Plan | None:
        state = hunt.state
        near = sum(
            other is not kat and distance(other.at, kat.at) <= 3 for other in state.kats.values()
        )
        if near >= self.kittens or not sees_him_within(hunt, kat, 1, 4):
            return None
        free = [at for at in state.town.exits(kat.at) if at not in state.kat_at]
        behind_her = max(free, key=lambda at: distance(at, state.hunter), default=None)
        is_ready = behind_her and is_rested(state, kat, self.rest)
        return Plan("busy", (), PRAM.key, (behind_her,)) if behind_her and is_ready else None

    def after_trick(self, hunt: Hunt, kat: Kat, plan: Plan) -> Events:
        state = hunt.state
        for at in plan.marked:
            if at != state.hunter and at not in state.kat_at and len(state.kats) < MOST_LOOSE:
                yield (kitten := arrival(hunt, at, smart=True))
                yield Exposed(kitten.id)


class Sergeant(Lieutenant):
    key, name, glyph, own_name = "sergeant", "Sergeant", "G", "Whiskers"
    colour = (176, 196, 128)
    tricks = (CHARGE, CRASH)
    trick = f"Charges {CHARGE_LENGTH} squares in a straight line for a can, through any Kats."
    answer = "With a wall behind you, he will crash. Step aside, and throw while he is winded."

    def plan_trick(self, hunt: Hunt, kat: Kat) -> Plan | None:
        return plan_charge(hunt, kat)


class Courtier(Breed):
    key, name, glyph, is_special = "courtier", "Courtier", "j", True
    colour = (224, 188, 244)
    trick = "Truly Stupid, all of them, but for one who is the Empress in a borrowed wig."
    answer = "She overdoes the tell like any faker. Call her bluff."


class Empress(Boss):
    key, name, glyph, own_name = "empress", "Empress", "Q", "Her Majesty"
    colour = (255, 244, 232)
    tricks, glare_reach, help = (GLARE, FLOP, CHARGE, CRASH), 7, 2
    trick = "From her throne she glares at all that she can see. In a rage she flops, then charges."
    answer = "Go from the shadow of one pillar to the next, and throw while she is winded."

    def plan_trick(self, hunt: Hunt, kat: Kat) -> Plan | None:
        state = hunt.state
        if kat.throws_taken:
            return plan_flop(hunt, kat, _STAR) if kat.throws_taken == 1 else plan_charge(hunt, kat)
        if distance(kat.at, state.hunter) > self.glare_reach:
            return None
        near = squares_around(state, kat.at, self.glare_reach)
        in_view = [at for at in near if at != kat.at and in_sight(kat.at, at, state.town.opaque)]
        return Plan("busy", (), GLARE.key, tuple(in_view))

    def plan_walk(self, hunt: Hunt, kat: Kat, taken: set[Square]) -> Plan | None:
        """She does not leave her throne until she has been hit."""
        return None if kat.throws_taken else Plan("hunting")
