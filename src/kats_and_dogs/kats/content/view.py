"""All that the player may know. Screens and bots get this and nothing more."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple

from msgspec import Struct

from kats_and_dogs.core.records import Text
from kats_and_dogs.kats.content.forecast import Danger, Forecaster, Mover, Turn
from kats_and_dogs.kats.content.ground import KnownGround
from kats_and_dogs.kats.content.legend import BreedFacts, Legend, MoodFacts, Plan
from kats_and_dogs.kats.content.progress import Progress, Site
from kats_and_dogs.kats.content.rules import Rules
from kats_and_dogs.kats.content.state import Brains, Phase
from kats_and_dogs.kats.engine.actions import Action, Kapture, Move, Wait, Wear
from kats_and_dogs.kats.engine.area import Area
from kats_and_dogs.kats.engine.grid import STEPS, Direction, Square, bearing, step
from kats_and_dogs.kats.engine.rules import DEFENCE_NAMES, Defence
from kats_and_dogs.kats.engine.state import Daze, Giggle, Habit
from kats_and_dogs.kats.engine.terrain import UNSEEN, Terrain


class Choose(Action, frozen=True):
    """Between two nights, take one of the things on offer."""

    gift: Text


NEAR = 20  # squares, beyond which no Kat can matter to a square that is on the screen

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
    plan: Plan | None  # for its next turn; None if it will do nothing, or in a classic town
    is_cornered: bool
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
    plan: Plan | None = None  # if it is near enough to attack, or is winding up a trick
    id: int = -1  # among this view's `movers`


class Live(NamedTuple):
    """The timing of a live night, in ticks."""

    ticks: int  # since it began
    dazed_for: int  # until he can act again
    winding_up: dict[Square, float]  # for each Kat that will attack, how near it is, from 0 to 1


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
    live: Live | None  # None if the game is played in turns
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
    last_theft: str  # once he has lost: who took his last can, and how
    # These are empty in the classic game.
    suspects: tuple[str, ...] = ()  # antics, of which fakers overdo one
    notebook: tuple[Tally, ...] = ()
    is_change_free: bool = False  # of defence
    rattle_turns: int = 0  # for which Kats will still be coming
    campaign: Progress | None = None
    paws: tuple[Square, ...] = ()
    movers: tuple[Mover, ...] = ()  # the Kats that he knows of, in the order that they will act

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
    def finds(self) -> tuple[Site, ...]:
        """Things that are worth a detour, and that the night can end without."""
        return self.campaign.finds if self.campaign else ()

    @property
    def has_bluffs(self) -> bool:
        """False in the classic game, where he marks suspects instead."""
        return self.rules.faker_percent > 0

    @property
    def has_plans(self) -> bool:
        """Even classic Kats show their next move in a live night."""
        return self.has_bluffs or bool(self.live)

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

    def within_reach(self) -> Area:
        """The squares that he can walk to this turn, his own among them."""
        free, reach = (
            self.known.walkable - Area.of(kat.at for kat in self.kats),
            Area.of([self.hunter]),
        )
        for _ in range(self.actions_left):
            going_on = Area.of(at for at in reach if at == self.hunter or self._is_firm(at))
            reach |= going_on.grown() & free
        return reach

    def _is_firm(self, square: Square) -> bool:
        return self.legend.terrain[self.letter(square)].cost == 1

    def forecast(self) -> Turn:
        """How the Kats' turn would go if he stayed where he is, and no faker sprang."""
        return Forecaster(self.rules, self.legend).turn(self.movers, self.hunter)

    def ambushers(self) -> list[int]:
        """The Kats that would spring at him where he is, if they are faking."""
        return Forecaster(self.rules, self.legend).suspects(self.movers, self.hunter)

    def danger_at(self, square: Square) -> Danger:
        """The worst that the Kats he knows of could do to him there, on their next turn."""
        return self.dangers([square])[square]

    def dangers(self, squares: Iterable[Square]) -> dict[Square, Danger]:
        if self.has_plans:
            forecaster = Forecaster(self.rules, self.legend)
            return {at: forecaster.danger(self.movers, at) for at in squares}
        stares = purrs = Area()
        for kat in self.kats:
            if kat.distance <= NEAR:
                by_stare, by_purr = self.reach_of(kat)
                stares, purrs = stares | by_stare, purrs | by_purr
        return {at: "stare" if at in stares else "purr" if at in purrs else "" for at in squares}

    def reach_of(self, kat: SeenKat) -> tuple[Area, Area]:
        """In a classic town, where it could stare and purr next turn, with a step first."""
        stands = Area.around(kat.at, self.rules.kat_actions - 1) & self.known.prowlable
        return stands.grown(self.rules.eyes.reach), stands.grown(self.rules.purr.reach)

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


@lru_cache(maxsize=2)  # most actions show him no new ground
def _known(ground: tuple[str, ...], legend: Legend) -> KnownGround:
    return KnownGround(ground, legend.terrain)
