"""Everything that is true in a classic game, hidden or not. Only events change it."""

from typing import Literal, NamedTuple

from kats_and_dogs.kats.engine.area import Area
from kats_and_dogs.kats.engine.grid import Direction, Square, distance
from kats_and_dogs.kats.engine.rules import Defence
from kats_and_dogs.kats.engine.terrain import UNSEEN, Terrains
from kats_and_dogs.kats.engine.town import Town

Habit = Literal["came closer", "wandered", "attacked", "stared at nothing", "purred at nothing"]
Daze = Literal["stunned", "bagged"]

MOGGY = "moggy"  # the breed of every classic Kat
MOST_CANS = 1_000_000
HABITS_KEPT = 8


class Giggle(NamedTuple):
    heard_at: Square
    direction: Direction
    turn: int


class Sighting(NamedTuple):
    at: Square
    turn: int


class Kat:
    def __init__(self, id: int, name: str, smart: bool, at: Square, breed: str) -> None:
        self.id, self.name, self.smart, self.at, self.breed = id, name, smart, at, breed
        self.feints_until = 0  # the last turn on which it acts stupid
        # The hunter's notes on it.
        self.last_seen: Sighting | None = None
        self.habits: tuple[Habit, ...] = ()
        self.suspect = False

    def note(self, habit: Habit) -> None:
        self.habits = (*self.habits, habit)[-HABITS_KEPT:]


class State:
    kat_type = Kat

    def __init__(self, terrain: Terrains) -> None:
        self.terrain = terrain
        self.turn = 0
        self.won: bool | None = None  # None until the game is over
        self.tuna = 0
        self.wearing: Defence | None = None
        self.bag: list[Kat] = []
        self.last_thief: Kat | None = None
        self.enter("", (UNSEEN,), (0, 0), daylight=False)

    def enter(self, name: str, ground: tuple[str, ...], hunter: Square, daylight: bool) -> None:
        town = Town(ground, self.terrain)
        self.town_name, self.town, self.hunter, self.daylight = name, town, hunter, daylight
        self.actions_left = 0
        self.daze: Daze | None = None  # lasts until he has a turn to act
        self.owes_turn = False  # his next turn will be lost
        self.kats: dict[int, Kat] = {}  # the loose ones, in the order they act
        self.kat_at: dict[Square, Kat] = {}
        self.giggle: Giggle | None = None
        self.lit = self.known = town.whole if daylight else Area()
        self.remembered = list(ground) if daylight else [UNSEEN * town.width] * town.height

    def begin_turn(self, actions: int) -> None:
        self.turn += 1
        self.actions_left, self.daze = actions, None

    def lose_turn(self) -> None:
        self.turn += 1
        self.owes_turn = False

    def spend(self, actions: int) -> None:
        self.actions_left = max(0, self.actions_left - actions)

    def gain(self, cans: int) -> None:
        self.tuna = min(MOST_CANS, self.tuna + cans)

    def release(self, kat: Kat) -> None:
        self.kats[kat.id] = self.kat_at[kat.at] = kat
        if kat.at in self.lit:
            self.sight(kat)

    def remove(self, kat_id: int) -> Kat:
        kat = self.kats.pop(kat_id)
        del self.kat_at[kat.at]
        return kat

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
        kat.last_seen = Sighting(kat.at, self.turn)
