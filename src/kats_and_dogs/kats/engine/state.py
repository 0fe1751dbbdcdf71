"""Everything that is true in a game, hidden or not. Only events change it."""

from typing import Literal, NamedTuple

from kats_and_dogs.kats.engine.area import Area
from kats_and_dogs.kats.engine.grid import Direction, Square, distance
from kats_and_dogs.kats.engine.rules import Defence
from kats_and_dogs.kats.engine.terrain import UNSEEN, Town

Habit = Literal["came closer", "wandered", "attacked", "stared at nothing", "purred at nothing"]
Daze = Literal["stunned", "bagged"]
Mood = Literal["awake", "asleep", "boxed", "blissful", "dazzled", "startled", "chasing", "humming"]
HELPLESS: tuple[Mood, ...] = ("asleep", "boxed", "blissful", "dazzled")


class Giggle(NamedTuple):
    heard_at: Square
    direction: Direction
    turn: int


class Kat:
    def __init__(self, id: int, name: str, smart: bool, at: Square, breed: str) -> None:
        self.id, self.name, self.smart, self.at, self.breed = id, name, smart, at, breed
        self.feints_until = 0  # the last turn of its latest feint
        # The hunter's notes on it.
        self.last_seen: Square | None = None
        self.seen_on = 0  # the turn
        self.seen_mood: Mood = "awake"
        self.habits: tuple[Habit, ...] = ()
        self.suspect = False
        # Only the campaign changes these.
        self.mood: Mood = "awake"
        self.mood_until = 0  # its last turn in that mood
        self.quarry: Square | None = None  # where it is making for
        self.boxes_tried: list[Square] = []
        self.throws_taken = self.loot = self.yowled_on = 0

    def note(self, habit: Habit) -> None:
        self.habits = (*self.habits[-7:], habit)


class State:
    def __init__(self) -> None:
        self.turn = 0
        self.won: bool | None = None
        self.tuna = 0
        self.wearing: Defence | None = None
        self.bag: list[Kat] = []
        self.night = 0  # and 0 it stays in a single town
        self.kit: dict[str, int] = {}  # each gadget's charges at the start of a night
        self.charges: dict[str, int] = {}
        self.offers: tuple[str, ...] = ()  # between nights
        self.reward = self.last_bell = 0
        self.met: list[str] = []  # breeds, in the order first seen
        self.enter("", Town([UNSEEN]), (0, 0), daylight=False)

    def enter(self, name: str, town: Town, hunter: Square, daylight: bool) -> None:
        self.town_name, self.town, self.hunter, self.daylight = name, town, hunter, daylight
        self.actions_left = 0
        self.daze: Daze | None = None  # lasts until he has a turn to act
        self.owes_turn = False
        self.kats: dict[int, Kat] = {}  # the loose ones, in the order they act
        self.kat_at: dict[Square, Kat] = {}
        self.giggle: Giggle | None = None
        self.paws: tuple[Square, ...] = ()
        self.bagged_before = len(self.bag)
        self.lit = self.known = town.whole if daylight else Area()
        self.remembered = list(town.ground) if daylight else [UNSEEN * town.width] * town.height

    def release(self, kat: Kat) -> None:
        self.kats[kat.id] = self.kat_at[kat.at] = kat
        if kat.at in self.lit:
            self._sight(kat)

    def move(self, kat: Kat, to: Square) -> None:
        was_at, was_lit = kat.at, kat.last_seen == kat.at and kat.at in self.lit
        self.kat_at[to], kat.at = self.kat_at.pop(was_at), to
        if to in self.lit:
            self._sight(kat)
            if was_lit:
                closer = distance(to, self.hunter) < distance(was_at, self.hunter)
                kat.note("came closer" if closer else "wandered")
        elif was_lit:
            kat.seen_on = self.turn
            kat.note("wandered")

    def _sight(self, kat: Kat) -> None:
        kat.last_seen, kat.seen_on, kat.seen_mood = kat.at, self.turn, kat.mood
        if kat.breed not in self.met:
            self.met.append(kat.breed)

    def light(self, area: Area) -> None:
        """Light these squares and no others, and remember them."""
        fresh, in_sight, self.lit = area - self.known, self.lit | area, area
        if fresh:
            self.known |= fresh
            for x, y in fresh:
                row = self.remembered[y]
                self.remembered[y] = row[:x] + self.town.ground[y][x] + row[x + 1 :]
        for kat in self.kats.values():
            if kat.at in in_sight:
                self._sight(kat)
