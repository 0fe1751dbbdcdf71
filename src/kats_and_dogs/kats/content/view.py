"""All that the player may know. Screens and bots get this and nothing more."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple

from msgspec import Struct

from kats_and_dogs.core.records import Text
from kats_and_dogs.kats.content.legend import BreedFacts, Legend, MoodFacts, Sign
from kats_and_dogs.kats.content.progress import Progress, Site
from kats_and_dogs.kats.content.rules import Rules
from kats_and_dogs.kats.content.state import Brains, Phase
from kats_and_dogs.kats.content.threat import NO_THREAT, KnownGround, Threat
from kats_and_dogs.kats.engine.actions import Action, Kapture, Move, Wait, Wear
from kats_and_dogs.kats.engine.area import Area
from kats_and_dogs.kats.engine.grid import STEPS, Direction, Square, bearing, step
from kats_and_dogs.kats.engine.rules import DEFENCE_NAMES, Defence
from kats_and_dogs.kats.engine.state import Daze, Giggle, Habit
from kats_and_dogs.kats.engine.terrain import UNSEEN, Terrain


class Choose(Action, frozen=True):
    """Between two nights, take one of the things on offer."""

    gift: Text


Secret = Literal["Stupid", "Smart", "Smart, feinting"]


class SeenKat(Struct, frozen=True):
    """A Kat as the hunter knows it."""

    id: int
    name: str
    at: Square
    distance: int
    suspect: bool
    habits: tuple[Habit, ...]  # the last few things it was seen to do, oldest first
    antics: tuple[str, ...]  # likewise
    known: Brains | None  # once it has given itself away
    turns_ago: int  # since it was seen
    kind: BreedFacts
    apparent_mood: MoodFacts
    mood_turns: int  # for which its mood will last, if that is known
    kapture_percent: int
    throws: int  # that must still land
    secret: Secret | None = None  # only in the replay of a finished game

    @property
    def breed(self) -> str:
        return self.kind.key

    @property
    def is_hostile(self) -> bool:
        """It is known to be hunting him: openly Smart, or Stupid and wrongly called."""
        return self.known == "Smart" or (self.known == "Stupid" and self.suspect)

    @property
    def mood(self) -> str:
        return self.apparent_mood.key


class Clue(NamedTuple):
    """A square in the dark where he can hear a Kat."""

    at: Square
    sign: Sign
    apparent_mood: MoodFacts | None = None  # if the sound tells him that too


class Unmasked(NamedTuple):
    """A Kat whose brains are no longer a secret."""

    name: str
    smart: bool
    suspect: bool


class Tally(NamedTuple):
    """How often an antic was seen in Kats that turned out Smart, and in those that did not."""

    antic: str
    smart: int
    stupid: int


class View(Struct, frozen=True):
    """The game as the hunter knows it."""

    rules: Rules  # those in force
    legend: Legend
    phase: Phase
    town: str
    ground: tuple[str, ...]  # the remembered map, blank where he has not looked
    lit: Area
    daylight: bool
    turn: int
    hunter: Square
    tuna: int
    actions_left: int
    wearing: Defence | None
    daze: Daze | None
    seconds_left: float  # of a real-time turn, as it began or as he left it
    is_untimed: bool
    kats: tuple[SeenKat, ...]  # in the light, nearest first
    last_seen: tuple[SeenKat, ...]  # lately gone into the dark, each where it was last seen
    clues: tuple[Clue, ...]
    giggle: Giggle | None
    loose: int
    bag: tuple[Unmasked, ...]
    bagged_here: int  # in this town
    met: tuple[str, ...]  # breeds
    offers: tuple[str, ...]  # while he is choosing
    won: bool | None
    at_large: tuple[Unmasked, ...]  # empty until the game is over
    # These are empty in the classic game.
    suspects: tuple[str, ...] = ()  # antics, of which fakers overdo one
    notebook: tuple[Tally, ...] = ()
    is_change_free: bool = False  # of defence
    rattle_turns: int = 0  # for which Kats will still be coming
    campaign: Progress | None = None
    paws: tuple[Square, ...] = ()

    @property
    def night(self) -> int:
        """Zero outside the campaign."""
        return self.campaign.night if self.campaign else 0

    @property
    def charges(self) -> dict[str, int]:
        return self.campaign.charges if self.campaign else {}

    @property
    def keepsakes(self) -> tuple[str, ...]:
        return self.campaign.keepsakes if self.campaign else ()

    @property
    def sites(self) -> tuple[Site, ...]:
        """The places that tonight's goal leads to."""
        return self.campaign.sites if self.campaign else ()

    @property
    def has_bluffs(self) -> bool:
        """False in the classic game, where he marks suspects instead."""
        return self.rules.faker_percent > 0

    @property
    def size(self) -> tuple[int, int]:
        return len(self.ground[0]), len(self.ground)

    @property
    def known(self) -> KnownGround:
        return _known(self.ground, self.legend)

    def letter(self, square: Square) -> str:
        """The ground's letter; blank if it is unseen or outside the town."""
        x, y = square
        inside = 0 <= y < len(self.ground) and 0 <= x < len(self.ground[0])
        return self.ground[y][x] if inside else UNSEEN

    def terrain_at(self, square: Square) -> Terrain | None:
        letter = self.letter(square)
        return None if letter == UNSEEN else self.legend.terrain[letter]

    def kat_at(self, square: Square) -> SeenKat | None:
        return next((kat for kat in self.kats if kat.at == square), None)

    def direction_to(self, square: Square) -> Direction:
        return bearing(self.hunter, square)

    def threat_of(self, kat: SeenKat, after_a_noise: bool = False) -> Threat:
        """With any help that it may get from a trick that another Kat is winding up."""
        others = [
            *(k.apparent_mood for k in self.kats),
            *(c.apparent_mood for c in self.clues if c.apparent_mood),
        ]
        is_woken = after_a_noise or any(other.makes_noise for other in others)
        facts = kat.at, self.known, self.rules
        if not (is_woken and kat.apparent_mood.ends_at_a_noise) and (
            threat := kat.apparent_mood.threat(*facts)
        ):
            return threat
        threat = kat.kind.threat(*facts)
        if any(other.gives_others_a_step for other in others):
            return threat.after_a_free_step()
        return threat

    def threat_from(self, clue: Clue) -> Threat:
        """As much as the sound gives away."""
        return (
            clue.apparent_mood and clue.apparent_mood.threat(clue.at, self.known, self.rules)
        ) or NO_THREAT

    def threats(self, after_a_noise: bool = False) -> list[Threat]:
        seen = [self.threat_of(kat, after_a_noise) for kat in self.kats]
        return [*seen, *map(self.threat_from, self.clues)]

    def legal_actions(self) -> list[Action]:
        """Steps, throws, defences and waiting, or else the offers. Into a Kat is a `Kapture`."""
        if self.phase != "hunting":
            return [Choose(gift) for gift in self.offers]
        actions: list[Action] = [Wait()]
        adjacent = [kat.at for kat in self.kats if kat.distance == 1]
        for direction in STEPS:
            square = step(self.hunter, direction)
            if square in adjacent:
                actions.append(Kapture(direction))
            elif (terrain := self.terrain_at(square)) and terrain.walkable:
                actions.append(Move(direction))
        return actions + [Wear(defence) for defence in DEFENCE_NAMES if defence != self.wearing]

    def danger_zones(self, threats: Iterable[Threat]) -> tuple[Area, Area]:
        """Of the squares that he might stand on, those in range of stares and those of purrs."""
        stares, purrs = Area(), Area()
        for threat in threats:
            stares, purrs = stares | threat.stare_zone, purrs | threat.purr_zone
        return stares & self.known.maybe_walkable, purrs & self.known.maybe_walkable


@lru_cache(maxsize=2)  # most actions show him no new ground
def _known(ground: tuple[str, ...], legend: Legend) -> KnownGround:
    return KnownGround(ground, legend.terrain)
