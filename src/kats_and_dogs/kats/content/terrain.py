"""The kinds of ground beyond the classic town's."""

from kats_and_dogs.kats.content.gadgets import Blissful
from kats_and_dogs.kats.content.hooks import Hunt
from kats_and_dogs.kats.content.legend import Feature
from kats_and_dogs.kats.content.moods import MoodChanged, TimedMood
from kats_and_dogs.kats.content.noise import noise
from kats_and_dogs.kats.content.state import Kat, State
from kats_and_dogs.kats.content.tables import Table
from kats_and_dogs.kats.engine.area import Area
from kats_and_dogs.kats.engine.cues import Cue, Percept
from kats_and_dogs.kats.engine.events import Event, Events
from kats_and_dogs.kats.engine.grid import Square, distance
from kats_and_dogs.kats.engine.sight import in_sight, torchlight
from kats_and_dogs.kats.engine.terrain import CLASSIC_TERRAIN, Obstacle, Terrain

CRUNCHED = Cue("plain", ["The gravel crunches, loudly."], seconds=0.04, sound="crunch")


class Crunched(Event, frozen=True):
    def percept(self, state: State) -> Percept:
        return Percept(CRUNCHED)


class Gravel(Feature):
    key, name, about = ":", "gravel", "It crunches, and Kats come to see."
    glyph = "::"
    is_noisy, carries = True, 6


def crunch(hunt: Hunt, at: Square) -> Events:
    state = hunt.state
    if state.town.terrain_at(at).key == Gravel.key and not hunt.rules.steps_are_silent:
        yield Crunched()
        yield from noise(state, state.hunter, Gravel.carries)


class Pier(Terrain):
    key, name = "_", "planks"
    glyph = "_ "


class LowFence(Terrain):
    key, name, about = "-", "a low fence", "Kats cross it, and you cannot."
    walkable = False
    glyph = "┬┬"


class Boxed(TimedMood):
    key, mark, is_helpless = "boxed", "]", True
    cue = Cue("good", ["{who} fits, so {who} sits.", "{who} has urgent business in a box."])


class Box(Feature):
    key, name, about = "X", "a cardboard box", "Each Kat that passes must sit in it, once."
    walkable = False
    glyph = "└┘"
    lures_into, lure_turns = Boxed.key, 3


class Lamp(Obstacle):
    key, name, about = "L", "a street lamp", "You can see into its light from far away."
    glyph = "☼│"
    radius, seen_from = 2, 9


def lamplight(state: State, at: Square) -> Area:
    """The pools of the lamps that he can see from there."""
    town, pools = state.town, Area()
    for lamp in town.squares_of(Lamp.key):
        if distance(at, lamp) <= Lamp.seen_from and in_sight(at, lamp, town.opaque):
            pools |= torchlight(town, lamp, Lamp.radius)
    return pools


class Stall(Obstacle):
    key, name, about = "M", "a stall", "Sold out. It blocks the way, but not the light."
    glyph = "▌▌"


class Crate(Obstacle):
    key, name, about = "C", "a crate", "It blocks the way and the light."
    blocks_light = True
    glyph = "##"


class Tombstone(Obstacle):
    key, name, about = "t", "a tombstone", "Nine to a Kat. It blocks the way, but not the light."
    glyph = "┼ "


class Bookcase(Crate):
    key, name = "S", "a bookcase"
    glyph = "║║"


class Mud(Terrain):
    key, name, about = "%", "mud", "Stepping into it takes anyone two actions."
    glyph = "% "
    cost = 2


class CatnipBed(Box):
    key, name, about = "*", "a catnip bed", "Each Kat that passes must roll in it, once."
    walkable = True
    glyph = "**"
    lures_into, lure_turns = Blissful.key, 3


def give_in_to_lure(state: State, kat: Kat) -> Events:
    """A Kat has come onto a square, by its own steps or not."""
    kind = state.town.terrain_at(kat.at)
    if isinstance(kind, Feature) and kind.lures_into and kat.at not in kat.lures_tried:
        return [MoodChanged(kat.id, kind.lures_into, kind.lure_turns)]
    return ()


class Gap(Terrain):
    key, name, about = "v", "a gap", "It is a long way down. Kats jump it, and you cannot."
    walkable = False
    glyph = "¦¦"


class Slates(Terrain):
    key, name = "/", "the roof"
    glyph = "/ "


class Chimney(Crate):
    key, name = "H", "a chimney"
    glyph = "▐▌"


class Carpet(Terrain):
    key, name, about = "r", "the red carpet", "It is mostly fur."
    glyph = "≡ "


class Pillar(Crate):
    key, name = "I", "a pillar"
    glyph = "▐▌"


class Throne(Terrain):
    key, name, about = "W", "the throne", "A very expensive laundry basket."
    glyph = "WW"


TERRAIN = Table[Terrain](
    *CLASSIC_TERRAIN,
    Gravel(),
    Pier(),
    LowFence(),
    Box(),
    Lamp(),
    Stall(),
    Crate(),
    *(Tombstone(), Bookcase(), Mud(), CatnipBed(), Gap(), Slates(), Chimney()),
    *(Carpet(), Pillar(), Throne()),
    stand_in=Obstacle(),
)
