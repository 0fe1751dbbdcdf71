"""What the player may know about each breed and mood. `hooks.py` adds what they do."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec import Struct

from kats_and_dogs.kats.content.rules import Rules
from kats_and_dogs.kats.content.threat import NO_THREAT, KnownGround, Threat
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


class Sign(NamedTuple):
    """Something heard that gives away the square of a Kat in the dark."""

    label: str
    glyph: str
    words: str  # for looking at the square
    hunting: float  # for bots: the chance that whatever made it is coming for him


PAWS = Sign("Paws", "∴ ", "You heard paws here.", hunting=0.6)


class MoodFacts:
    key = "awake"
    caption = ""  # said in place of its odds; `{mood}` is its key
    mark = ""  # beside its letter on the map
    is_alert = True  # it takes its actions
    is_helpless = False
    is_timed = False  # it wears off after a number of turns that he knows
    may_be_sham = False  # so it goes on with its antics, and may spring like any faker
    ends_at_a_noise = False  # after which the Kat acts in that very turn
    makes_noise = False  # next turn
    gives_others_a_step = False  # next turn, besides their own actions
    cue: Cue | None = None  # as it comes on
    sign: Sign | None = None  # if it can be heard from the dark
    prize = 0.0  # for bots: the extra cans that bagging it now is worth

    @property
    def could_act(self) -> bool:
        return self.is_alert or self.may_be_sham

    def threat(self, at: Square, ground: KnownGround, rules: Rules) -> Threat | None:
        """None leaves it to the breed."""
        return None if self.could_act else NO_THREAT


class Feature(Terrain):
    """A kind of ground beyond the classic town's."""

    patches = 0  # squares of it that are strewn over each district of the campaign
    is_noisy = False  # to step on
    is_lure = False  # a Kat that comes next to it must get in


def is_noisy(terrain: Terrain) -> bool:
    return isinstance(terrain, Feature) and terrain.is_noisy


def is_lure(terrain: Terrain) -> bool:
    return isinstance(terrain, Feature) and terrain.is_lure


class BreedFacts:
    key, name, glyph = "moggy", "Moggy", "k"
    colour = 213  # among xterm's 256, and pale enough for black to be read on it
    trick = "Purrs and stares, as a Kat should."
    answer = "Let it come to two squares, then step in and throw."
    trick_cue: Cue | None = None  # for a `TrickPlayed`
    actions = 2
    guarded_percent = 100  # the most that a throw at another breed beside it can be
    throws = 1  # that must land before it is in the bag
    worth = 1.0  # for bots: the trouble that it will be if left loose, against a Moggy's
    is_special = False  # it comes only with a night's goal, never naps and never lurks
    has_honest_antics = True  # and so they go in the notebook
    borrows_antics = False  # so they say nothing of its own brains

    @property
    def is_plain(self) -> bool:
        return self.key == BreedFacts.key

    def threat(self, at: Square, ground: KnownGround, rules: Rules) -> Threat:
        return Threat.on_foot(at, self.actions, ground, rules)

    def tell_percents(self, rules: Rules) -> tuple[int, int]:
        """How much of a faker's antics the tell makes up, and how much of a Stupid one's."""
        return rules.faker_tell_percent, rules.tell_percent

    def apparent_mood(self, mood: MoodFacts, tricks: int) -> MoodFacts:
        """How it seems, in that mood and having played its trick so many times."""
        return mood


class Legend(Struct, frozen=True, eq=False):
    """What the letters and names in a recording stand for today."""

    terrain: Terrains
    breeds: Mapping[str, BreedFacts]
    moods: Mapping[str, MoodFacts]
