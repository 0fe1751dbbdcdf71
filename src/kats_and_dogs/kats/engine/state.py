"""Everything that is true in a game, hidden or not. Only events change it."""

from typing import Literal, NamedTuple

from kats_and_dogs.kats.content.legend import BreedFacts, Legend, MoodFacts
from kats_and_dogs.kats.content.tables import Extensible
from kats_and_dogs.kats.engine.area import Area
from kats_and_dogs.kats.engine.grid import Direction, Square, distance
from kats_and_dogs.kats.engine.rules import Defence
from kats_and_dogs.kats.engine.terrain import UNSEEN
from kats_and_dogs.kats.engine.town import Town

Phase = Literal["hunting", "choosing", "over"]  # he is choosing between one town and the next
Habit = Literal["came closer", "wandered", "attacked", "stared at nothing", "purred at nothing"]
Brains = Literal["Smart", "Stupid"]
Daze = Literal["stunned", "bagged"]
AWAKE, MOGGY = MoodFacts.key, BreedFacts.key
MOST_CANS = 1_000_000
HABITS_KEPT = 8


class Giggle(NamedTuple):
    heard_at: Square
    direction: Direction
    turn: int


class Sighting(NamedTuple):
    """A Kat as he last saw it, which is all that he knows of one in the dark."""

    name: str
    at: Square
    turn: int
    mood: str
    tricks: int
    throws_taken: int


class Kat(Extensible):
    def __init__(self, id: int, name: str, smart: bool, at: Square, breed: str) -> None:
        super().__init__()
        self.id, self.name, self.smart, self.at, self.breed = id, name, smart, at, breed
        self.feints_until = 0  # the last turn of its latest feint
        # The hunter's notes on it.
        self.last_seen: Sighting | None = None
        self.habits: tuple[Habit, ...] = ()
        self.suspect = False  # he has marked it, or called its bluff
        # The classic game never changes these.
        self.antics: tuple[str, ...] = ()  # that he has seen, oldest first
        self.known: Brains | None = None  # once it has given itself away
        self.mood = AWAKE
        self.mood_until = 0  # its last turn in that mood
        self.throws_taken = 0
        self.tricks = self.last_trick = 0  # how many it has played, and the turn of the latest

    def note(self, habit: Habit) -> None:
        self.habits = (*self.habits, habit)[-HABITS_KEPT:]

    def sighting(self, turn: int) -> Sighting:
        return Sighting(self.name, self.at, turn, self.mood, self.tricks, self.throws_taken)


class State(Extensible):
    def __init__(self, legend: Legend) -> None:
        super().__init__()
        self.legend = legend
        self.turn = 0
        self.won: bool | None = None
        self.tuna = 0
        self.wearing: Defence | None = None
        self.bag: list[Kat] = []
        self.clock_tenths: int | None = None  # left of this turn, if he went away during it
        self.is_untimed = False  # a real-time game that has been played with no clock
        self.met: list[str] = []  # breeds, in the order first seen
        self.enter("", (UNSEEN,), (0, 0), daylight=False)

    def enter(self, name: str, ground: tuple[str, ...], hunter: Square, daylight: bool) -> None:
        town = Town(ground, self.legend.terrain)
        self.town_name, self.town, self.hunter, self.daylight = name, town, hunter, daylight
        self.phase: Phase = "hunting"
        self.offers: tuple[str, ...] = ()  # to choose from
        self.actions_left = 0
        self.actions_owed = 0  # from his next turn; below zero if he is owed some
        self.daze: Daze | None = None  # lasts until he has a turn to act
        self.owes_turn = False
        self.kats: dict[int, Kat] = {}  # the loose ones, in the order they act
        self.kat_at: dict[Square, Kat] = {}
        self.giggle: Giggle | None = None
        self.bagged_before = len(self.bag)
        self.lit = self.known = town.whole if daylight else Area()
        self.remembered = list(ground) if daylight else [UNSEEN * town.width] * town.height

    def gain(self, cans: int) -> None:
        self.tuna = min(MOST_CANS, self.tuna + cans)

    def release(self, kat: Kat) -> None:
        self.kats[kat.id] = self.kat_at[kat.at] = kat
        if kat.at in self.lit:
            self.sight(kat)

    def move(self, kat: Kat, to: Square) -> None:
        was_at, was_lit, is_lit = kat.at, kat.at in self.lit, to in self.lit
        if was_lit and not is_lit:
            self.sight(kat)
        self.kat_at[to], kat.at = self.kat_at.pop(was_at), to
        if is_lit:
            self.sight(kat)
        if was_lit:
            is_closer = is_lit and distance(to, self.hunter) < distance(was_at, self.hunter)
            kat.note("came closer" if is_closer else "wandered")

    def light(self, area: Area) -> None:
        """Light these squares and no others, and remember them."""
        fresh, in_sight, self.lit = area - self.known, self.lit | area, area
        self.known |= fresh
        for x, y in fresh:
            row = self.remembered[y]
            self.remembered[y] = row[:x] + self.town.ground[y][x] + row[x + 1 :]
        for kat in self.kats.values():
            if kat.at in in_sight:
                self.sight(kat)

    def sight(self, kat: Kat) -> None:
        kat.last_seen = kat.sighting(self.turn)
        if kat.breed not in self.met:
            self.met.append(kat.breed)
