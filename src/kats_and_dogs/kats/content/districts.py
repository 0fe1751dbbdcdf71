"""The districts, each of which plays differently because of what is on the ground."""

from typing import Any

from msgspec.structs import replace

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.kats.content.hooks import Twist
from kats_and_dogs.kats.content.legend import Feature
from kats_and_dogs.kats.content.rules import Rules
from kats_and_dogs.kats.content.state import State
from kats_and_dogs.kats.content.tables import Table
from kats_and_dogs.kats.content.terrain import (
    TERRAIN,
    Bookcase,
    Box,
    CatnipBed,
    Chimney,
    Crate,
    Gap,
    Gravel,
    Lamp,
    LowFence,
    Mud,
    Pier,
    Slates,
    Stall,
    Tombstone,
)
from kats_and_dogs.kats.engine import terrain
from kats_and_dogs.kats.engine.terrain import GRASS, STREET
from kats_and_dogs.kats.engine.town_plan import Block, Builder, house, houses, lay_out, park, spans


def _terrace(block: Block, dice: Dice) -> None:
    """Houses wall to wall, over yards that only Kats can cut across."""
    block.fill(GRASS)
    for x, width in spans(block.width, 3, 4, 0, dice):
        house(block.part(x, 0, width, block.height - 2), dice)
        block.part(x, block.height - 1, width, 1).fill(LowFence.key)
        block.put(x + dice.below(width), block.height - 1, GRASS)


def _terraces(town: Block, dice: Dice) -> None:
    lay_out(town, (_terrace, _terrace, _terrace, houses), dice, street_width=1)
    town.scatter(Box.key, 5, GRASS, dice)
    town.scatter(Lamp.key, 8, LowFence.key + terrain.RAILING, dice)


def _flower_bed(block: Block, dice: Dice) -> None:
    block.fill(GRASS)
    block.part(1, dice.between(1, block.height - 2), block.width - 2, 1).fill(LowFence.key)


def _park(town: Block, dice: Dice) -> None:
    town.fill(Gravel.key)
    lay_out(town, (park, park, _flower_bed), dice, street_width=1)
    town.scatter(Lamp.key, 3, GRASS, dice)
    town.scatter(Box.key, 1, GRASS, dice)


def _stalls(block: Block, dice: Dice) -> None:
    for y in range(1, block.height, 2):
        for x, width in spans(block.width, 2, 4, 1, dice):
            block.part(x, y, width, 1).fill(Stall.key)
    block.scatter(Lamp.key, 1, STREET + Stall.key, dice)


def _market(town: Block, dice: Dice) -> None:
    lay_out(town, (_stalls, _stalls, _stalls, houses), dice)
    town.scatter(Box.key, 10, STREET, dice)


def _docks(town: Block, dice: Dice) -> None:
    """Warehouses, a quay stacked with crates, and piers one or two planks wide."""
    shore = town.height // 2 + 1
    for x, width in spans(town.width, 4, 6, 2, dice):
        house(town.part(x, 0, width, dice.between(2, 3)), dice)
    quay = town.part(0, 4, town.width, shore - 5)
    for letter, count in ((Gravel.key, 14), (Crate.key, 16), (Box.key, 3), (Lamp.key, 2)):
        quay.scatter(letter, count, STREET, dice)
    water = town.part(0, shore, town.width, town.height - shore)
    water.fill(terrain.WATER)
    for x, width in spans(town.width, 4, 6, 0, dice):
        water.part(x + 1, 0, dice.between(1, 2), dice.between(4, water.height)).fill(Pier.key)
        if dice.chance(40):
            water.part(x, 3, width, 1).fill(Pier.key)


def _graves(block: Block, dice: Dice) -> None:
    block.fill(GRASS)
    for y in range(1, block.height, 2):
        for x in range(y // 2 % 2, block.width, 2):
            block.put(x, y, Tombstone.key if dice.chance(70) else GRASS)


def _churchyard(town: Block, dice: Dice) -> None:
    lay_out(town, (_graves, _graves, _graves, park), dice, street_width=1)
    town.scatter(Lamp.key, 2, GRASS, dice)


def _library(town: Block, dice: Dice) -> None:
    """Long aisles, with a reading room down the middle."""
    town.fill(Pier.key)
    for y in (1, 3, 5, town.height - 6, town.height - 4, town.height - 2):
        for x, width in spans(town.width - 2, 3, 7, 1, dice):
            town.part(x + 1, y, width, 1).fill(Bookcase.key)
    reading_room = town.part(1, 7, town.width - 2, town.height - 14)
    reading_room.scatter(Lamp.key, 4, Pier.key, dice)
    reading_room.scatter(Box.key, 3, Pier.key, dice)


def _fairground(town: Block, dice: Dice) -> None:
    town.fill(GRASS)
    for y in range(3, town.height, 5):  # so that the lamps' pools meet
        for x in range(2, town.width, 5):
            town.put(x, y, Lamp.key)
    for _ in range(9):
        x, y = dice.below(town.width - 2), dice.below(town.height - 1)
        town.part(x, y, 2, 1).fill(Stall.key)


def _plot(block: Block, dice: Dice) -> None:
    block.fill(GRASS)
    for y in range(1, block.height - 1, 2):
        block.part(0, y, block.width, 1).fill(Mud.key)
    block.scatter(CatnipBed.key, 1, GRASS, dice)
    block.scatter(terrain.TREE, 1, GRASS, dice)


def _allotments(town: Block, dice: Dice) -> None:
    lay_out(town, (_plot, _plot, _plot, houses), dice, street_width=1)


def _rooftops(town: Block, dice: Dice) -> None:
    """Roofs with gaps between them, and a plank across each gap."""
    town.fill(Slates.key)
    rows, columns = spans(town.height, 4, 6, 1, dice), spans(town.width, 5, 7, 1, dice)
    for y, height in rows[:-1]:
        town.part(0, y + height, town.width, 1).fill(Gap.key)
    for x, width in columns[:-1]:
        town.part(x + width, 0, 1, town.height).fill(Gap.key)
    for y, height in rows:
        for x, width in columns:
            town.part(x + 1, y + 1, width - 2, height - 2).scatter(Chimney.key, 2, Slates.key, dice)
            if x:
                town.put(x - 1, y + dice.below(height), Pier.key)
            if y:
                town.put(x + dice.below(width), y - 1, Pier.key)


# Each pillar's shadow is a turn's walk from the next, and the last is in reach of the throne.
_THRONE_ROOM = """
    ###########################
    #X...#....L.....L....#...X#
    #....#...............#....#
    #.......I...I...I.........#
    #....#.............I......#
    ###.##...........I...I....#
    #L......I...I......I.....L#
    #................I...I.I..#
    #rrrrrrrrrrrrrrrrrrrrrrrW.#
    #................I...I.I..#
    #L......I...I......I.....L#
    ###.##...........I...I....#
    #....#......~~~....I......#
    #...........~~~...........#
    #....#...............#....#
    #X...#....L.....L....#...X#
    ###########################
"""


def _palace(town: Block, dice: Dice) -> None:
    town.rows[:] = map(list, _THRONE_ROOM.split())


class District(Twist):
    """A part of the city: how to draw it, and the numbers that are different there."""

    def __init__(
        self,
        key: str,
        draw: Builder,
        nap_percent: int,
        advice: str,
        **numbers: int,
    ) -> None:
        self.key = key  # also its name, which follows the town's
        self._draw, self.nap_percent, self.advice = draw, nap_percent, advice
        self._numbers: dict[str, Any] = numbers

    def build(self, town: Block, dice: Dice) -> None:
        self._draw(town, dice)
        for kind in TERRAIN.values():
            if isinstance(kind, Feature):
                town.scatter(kind.key, kind.patches, STREET + GRASS, dice)

    def adjust(self, rules: Rules, state: State) -> Rules:
        return replace(rules, **self._numbers) if self._numbers else rules


PALACE = District(
    "Palace",
    _palace,
    20,
    "Pillars stop her glare. The side rooms have boxes.",
)
DISTRICTS = Table(
    District(
        "Terraces",
        _terraces,
        15,
        "Narrow alleys hide you. Only Kats cross the low fences.",
    ),
    District(
        "Park",
        _park,
        45,
        "Many Kats nap here. Keep off the gravel, and creep up on them.",
    ),
    District(
        "Fish Market",
        _market,
        10,
        "Stalls hide nobody. Keep a cardboard box between you.",
    ),
    District(
        "Docks",
        _docks,
        20,
        "On a pier they come one at a time, but purrs cross water.",
    ),
    District(
        "Churchyard",
        _churchyard,
        10,
        "In this fog Kats see only 3 squares, and you hear no paws.",
        kat_sight=3,
        paws_carry=0,
        torch_draws_from=7,
    ),
    District(
        "Library",
        _library,
        45,
        "Long aisles, many sleepers, and every throw echoes 9 squares.",
        throw_carries=9,
    ),
    District(
        "Fairground",
        _fairground,
        0,
        "All lit up, with nowhere to hide. The organ drowns a throw.",
        throw_carries=0,
        kat_sight=10,
    ),
    District(
        "Allotments",
        _allotments,
        15,
        "Mud is slow for everyone. Lead Kats past the catnip beds.",
    ),
    District(
        "Rooftops",
        _rooftops,
        20,
        "The moon shows 5 squares. Kats leap the gaps, but you must cross by the planks.",
        torch=5,
    ),
    PALACE,
    stand_in=PALACE,
)


def district_of(town_name: str) -> District | None:
    return next((found for key, found in DISTRICTS.items() if town_name.endswith(key)), None)
