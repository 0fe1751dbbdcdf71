"""The districts, each of which plays differently because of what is on the ground."""

from collections.abc import Callable
from typing import NamedTuple

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.kats.engine import terrain
from kats_and_dogs.kats.engine.terrain import BOX, GRASS, GRAVEL, LAMP, LOW_FENCE, STREET
from kats_and_dogs.kats.engine.town_plan import Block, house, houses, lay_out, park, spans


def _terrace(block: Block, dice: Dice) -> None:
    """Houses wall to wall, over yards that only Kats can cut across."""
    block.fill(GRASS)
    for x, width in spans(block.width, 3, 4, 0, dice):
        house(block.part(x, 0, width, block.height - 2), dice)
        block.part(x, block.height - 1, width, 1).fill(LOW_FENCE)
        block.put(x + dice.below(width), block.height - 1, GRASS)


def _terraces(town: Block, dice: Dice) -> None:
    lay_out(town, (_terrace, _terrace, _terrace, houses), dice, street_width=1)
    town.scatter(BOX, 5, GRASS, dice)
    town.scatter(LAMP, 8, LOW_FENCE + terrain.FENCE, dice)


def _flower_bed(block: Block, dice: Dice) -> None:
    block.fill(GRASS)
    block.part(1, dice.between(1, block.height - 2), block.width - 2, 1).fill(LOW_FENCE)


def _park(town: Block, dice: Dice) -> None:
    town.fill(GRAVEL)
    lay_out(town, (park, park, _flower_bed), dice, street_width=1)
    town.scatter(LAMP, 3, GRASS, dice)
    town.scatter(BOX, 1, GRASS, dice)


def _stalls(block: Block, dice: Dice) -> None:
    for y in range(1, block.height, 2):
        for x, width in spans(block.width, 2, 4, 1, dice):
            block.part(x, y, width, 1).fill(terrain.STALL)
    block.scatter(LAMP, 1, STREET + terrain.STALL, dice)


def _market(town: Block, dice: Dice) -> None:
    lay_out(town, (_stalls, _stalls, _stalls, houses), dice)
    town.scatter(BOX, 10, STREET, dice)


def _docks(town: Block, dice: Dice) -> None:
    """Warehouses, a quay stacked with crates, and piers one or two planks wide."""
    shore = town.height // 2 + 1
    for x, width in spans(town.width, 4, 6, 2, dice):
        house(town.part(x, 0, width, dice.between(2, 3)), dice)
    quay = town.part(0, 4, town.width, shore - 5)
    for letter, count in ((GRAVEL, 14), (terrain.CRATE, 16), (BOX, 3), (LAMP, 2)):
        quay.scatter(letter, count, STREET, dice)
    water = town.part(0, shore, town.width, town.height - shore)
    water.fill(terrain.POND)
    for x, width in spans(town.width, 4, 6, 0, dice):
        water.part(x + 1, 0, dice.between(1, 2), dice.between(4, water.height)).fill(terrain.PIER)
        if dice.chance(40):
            water.part(x, 3, width, 1).fill(terrain.PIER)


def _palace(town: Block, dice: Dice) -> None:
    lay_out(town, (houses, park, _flower_bed), dice)
    town.scatter(GRAVEL, 40, STREET, dice)
    town.scatter(LAMP, 6, GRASS, dice)
    town.scatter(BOX, 5, GRASS + STREET, dice)


class District(NamedTuple):
    name: str  # follows the town's
    draw: Callable[[Block, Dice], None]
    nap_percent: int
    advice: str


DISTRICTS = (
    District("Terraces", _terraces, 20, "Narrow alleys hide you. Only Kats cross the low fences."),
    District("Park", _park, 50, "Many Kats nap here. Keep off the gravel, and creep up on them."),
    District("Fish Market", _market, 10, "Stalls hide nobody. Keep a cardboard box between you."),
    District("Docks", _docks, 25, "On a pier they come one at a time, but purrs cross water."),
)
LAST_DISTRICT = District(
    "Palace", _palace, 30, "The Empress is at home. Bag her and all her court."
)
