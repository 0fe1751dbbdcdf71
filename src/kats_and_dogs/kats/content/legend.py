"""What the player may know about each breed, mood and trick. `hooks.py` adds what they do."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from msgspec import Struct

from kats_and_dogs.core.records import Text
from kats_and_dogs.kats.engine.cues import Cue
from kats_and_dogs.kats.engine.grid import Square
from kats_and_dogs.kats.engine.terrain import Terrain, Terrains

# Four letters each, so that the panel has room for a few.
ANTICS = {
    "wash": "washes behind its ears",
    "yawn": "yawns",
    "spin": "spins after its own tail",
    "roll": "rolls on its back",
    "gnaw": "gnaws its own foot",
    "lick": "licks the pavement",
    "itch": "has an itch",
    "wink": "winks at nobody",
}


Deed = Square | Literal["purr", "stare"]  # a square is a step onto it


class Plan(NamedTuple):
    """What a Kat has settled on for its next turn. He is shown it, and it keeps to it.

    One that is `hunting` attacks instead of taking a step, whenever he is in range. One that is
    `wandering` may be a faker, which springs and does the same. One that is `busy` does neither.
    """

    aim: Literal["wandering", "hunting", "busy"]
    deeds: tuple[Deed, ...] = ()
    trick: Text = ""  # played before the deeds, on whoever stands on the marked squares
    marked: tuple[Square, ...] = ()
    stops_at: Square | None = None  # a box or some mud, which ends its turn

    @property
    def steps(self) -> list[Square]:
        return [deed for deed in self.deeds if not isinstance(deed, str)]


class Trick(Struct, frozen=True, eq=False):
    """It lands on squares that are marked a turn ahead, and dazes any Kat that is on them."""

    key: str  # which is also the word for it: "about to flop"
    attack: Literal["stare", "purr", "theft", ""]  # on him, whatever the range; a theft never fails
    cue: Cue  # as it is played
    leaves_it_winded: bool = False


class MoodFacts:
    key = "awake"
    caption = ""  # said in place of its plan; `{mood}` is its key
    mark = ""  # beside its letter on the map
    is_alert = True  # it takes its actions
    is_helpless = False  # in the campaign, a throw at it cannot miss
    is_timed = False  # it wears off after a number of turns that he knows
    may_be_sham = False  # so it goes on with its antics, and may spring like any faker
    cue: Cue | None = None  # as it comes on
    prize = 0.0  # for bots: the extra cans that bagging it now is worth

    @property
    def could_act(self) -> bool:
        return self.is_alert or self.may_be_sham


class Feature(Terrain):
    """A kind of ground beyond the classic town's."""

    patches = 0  # squares of it that are strewn over each district of the campaign
    is_noisy = False  # to step on
    lures_into = ""  # the mood of a Kat that gets onto it. One that comes next to it must.
    lure_turns = 0


def is_noisy(terrain: Terrain) -> bool:
    return isinstance(terrain, Feature) and terrain.is_noisy


def is_lure(terrain: Terrain) -> bool:
    return isinstance(terrain, Feature) and bool(terrain.lures_into)


class BreedFacts:
    key, name, glyph = "moggy", "Moggy", "k"
    colour = (255, 158, 58)  # of its coat: pale enough for black to be read on it
    trick = "Purrs and stares, as a Kat should."
    answer = "Keep another Kat between you, and its purr will daze that one instead."
    actions = 2
    throws = 1  # that must land before it is in the bag
    slippery_percent = 0  # the chance of a throw while it has room to dodge, if not the usual
    worth = 1.0  # for bots: the trouble that it will be if left loose, against a Moggy's
    is_special = False  # it comes only with a night's goal, never naps and never fakes
    can_be_cornered = True

    @property
    def is_plain(self) -> bool:
        return self.key == BreedFacts.key

    def apparent_mood(self, mood: MoodFacts, tricks: int) -> MoodFacts:
        """How it seems, in that mood and having played its trick so many times."""
        return mood


class Legend(Struct, frozen=True, eq=False):
    """What the letters and names in a recording stand for today."""

    terrain: Terrains
    breeds: Mapping[str, BreedFacts]
    moods: Mapping[str, MoodFacts]
    tricks: Mapping[str, Trick]
