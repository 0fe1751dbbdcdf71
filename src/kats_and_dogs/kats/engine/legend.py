"""What the player may know about each breed and mood. `hooks.py` adds what they do."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from kats_and_dogs.kats.engine.grid import Square
from kats_and_dogs.kats.engine.percepts import Cue
from kats_and_dogs.kats.engine.rules import Rules
from kats_and_dogs.kats.engine.terrain import Terrains
from kats_and_dogs.kats.engine.threat import NO_THREAT, KnownGround, Threat


class Sign(NamedTuple):
    """Something heard that gives away the square of a Kat in the dark."""

    label: str
    glyph: str
    words: str  # for looking at the square
    hunting: float  # for bots: the chance that whatever made it is coming for him


class MoodFacts:
    key = "awake"
    caption = ""  # said in place of its odds; `{mood}` is its key
    mark = ""  # beside its letter on the map
    is_alert = True  # it takes its actions
    is_helpless = False
    is_timed = False  # it wears off after a number of turns that he knows
    cue: Cue | None = None  # as it comes on
    sign: Sign | None = None  # if it can be heard from the dark
    prize = 0.0  # for bots: the extra cans that bagging it now is worth

    def threat(self, at: Square, ground: KnownGround, rules: Rules) -> Threat | None:
        """None leaves it to the breed."""
        return None if self.is_alert else NO_THREAT


class BreedFacts:
    key, name, glyph = "moggy", "Moggy", "k"
    trick = "Purrs and stares, as a Kat should."
    answer = "Let it come to two squares, then step in and throw."
    trick_cue: Cue | None = None  # for a `TrickPlayed`
    actions = 2
    throws = 1  # that must land before it is in the bag
    worth = 1.0  # for bots: the trouble that it will be if left loose, against a Moggy's

    @property
    def is_plain(self) -> bool:
        return self.key == BreedFacts.key

    def threat(self, at: Square, ground: KnownGround, rules: Rules) -> Threat:
        return Threat.on_foot(at, self.actions, ground, rules)

    def manner(self, mood: MoodFacts, tricks: int) -> MoodFacts:
        """How it seems, in that mood and having played its trick so many times."""
        return mood


@dataclass(frozen=True, eq=False)
class Legend:
    """What the letters and names in a recording stand for today."""

    terrain: Terrains
    breeds: Mapping[str, BreedFacts]
    moods: Mapping[str, MoodFacts]
