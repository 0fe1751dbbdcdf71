"""Tricks that take a turn to wind up, so that he sees where they will land."""

from abc import ABC, abstractmethod
from typing import Literal

from kats_and_dogs.kats.content.hooks import Breed, Hunt, Mood
from kats_and_dogs.kats.content.moods import MoodChanged
from kats_and_dogs.kats.content.rules import Rules
from kats_and_dogs.kats.content.state import AWAKE, Kat
from kats_and_dogs.kats.content.threat import KnownGround, Threat
from kats_and_dogs.kats.content.tricks import is_rested
from kats_and_dogs.kats.engine.area import Area
from kats_and_dogs.kats.engine.events import Events
from kats_and_dogs.kats.engine.grid import Square, distance
from kats_and_dogs.kats.engine.sight import in_sight


class WindUp(Mood, ABC):
    """The Kat's whole next turn is the strike. Any other mood cancels it."""

    mark, is_timed = "♪", True
    word: str  # for the trick, in the panel
    reach: int
    attacks: tuple[Literal["stare", "purr"], ...] = ()
    nuisance = 0.0

    def covers(self, at: Square, square: Square, opaque: Area) -> bool:
        return distance(at, square) <= self.reach and in_sight(at, square, opaque)

    def has_him(self, hunt: Hunt, kat: Kat) -> bool:
        return self.covers(kat.at, hunt.state.hunter, hunt.state.town.opaque)

    @abstractmethod
    def strike(self, hunt: Hunt, kat: Kat, has_him: bool) -> Events: ...

    def take_turn(self, hunt: Hunt, kat: Kat) -> Events:
        yield MoodChanged(kat.id, AWAKE)
        yield from self.strike(hunt, kat, self.has_him(hunt, kat))

    def threat(self, at: Square, ground: KnownGround, rules: Rules) -> Threat:
        near = Area.around(at, self.reach) & ground.walkable
        zone = Area.of(square for square in near if self.covers(at, square, ground.opaque))
        stares, purrs = ([zone] if attack in self.attacks else [] for attack in ("stare", "purr"))
        return Threat(1, stares, purrs, self.word, zone, is_wound_up=True, nuisance=self.nuisance)


class Winder(Breed):
    """It winds up when he is where the trick would land."""

    wind_up: WindUp
    rest = 0  # turns between tricks

    def feels_like_it(self, hunt: Hunt, kat: Kat) -> bool:
        return True

    def play_trick(self, hunt: Hunt, kat: Kat, actions_left: int) -> Events | None:
        is_ready = is_rested(hunt.state, kat, self.rest) and self.wind_up.has_him(hunt, kat)
        if is_ready and self.feels_like_it(hunt, kat):
            return [MoodChanged(kat.id, self.wind_up.key, 2)]
        return None
