"""The districts, each of which plays differently because of what is on the ground."""

from collections.abc import Callable
from dataclasses import dataclass

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.kats.content.terrain import (
    TERRAIN,
    Box,
    Crate,
    Gravel,
    Lamp,
    LowFence,
    Pier,
    Stall,
)
from kats_and_dogs.kats.engine import terrain
from kats_and_dogs.kats.engine.tables import Table
from kats_and_dogs.kats.engine.terrain import GRASS, STREET
from kats_and_dogs.kats.engine.town_plan import Block, house, houses, lay_out, park, spans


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


def _palace(town: Block, dice: Dice) -> None:
    lay_out(town, (houses, park, _flower_bed), dice)
    town.scatter(Gravel.key, 40, STREET, dice)
    town.scatter(Lamp.key, 6, GRASS, dice)
    town.scatter(Box.key, 5, GRASS + STREET, dice)


@dataclass
class District:
    """A part of the city, and how to draw it."""

    key: str  # also its name, which follows the town's
    draw: Callable[[Block, Dice], None]
    nap_percent: int
    advice: str

    def build(self, town: Block, dice: Dice) -> None:
        self.draw(town, dice)
        for kind in TERRAIN.values():
            town.scatter(kind.key, kind.patches, STREET + GRASS, dice)


PALACE = District("Palace", _palace, 30, "The Empress is at home. Bag her and all her court.")
DISTRICTS = Table(
    District("Terraces", _terraces, 20, "Narrow alleys hide you. Only Kats cross the low fences."),
    District("Park", _park, 50, "Many Kats nap here. Keep off the gravel, and creep up on them."),
    District("Fish Market", _market, 10, "Stalls hide nobody. Keep a cardboard box between you."),
    District("Docks", _docks, 25, "On a pier they come one at a time, but purrs cross water."),
    PALACE,
    stand_in=PALACE,
)
