"""Draw a town: streets first, then something on each block between them."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.kats.engine import terrain
from kats_and_dogs.kats.engine.area import Area


class Block(NamedTuple):
    """A rectangle of the map being drawn. Its squares count from its own corner."""

    rows: list[list[str]]
    left: int
    top: int
    width: int
    height: int

    def part(self, x: int, y: int, width: int, height: int) -> "Block":
        return Block(self.rows, self.left + x, self.top + y, width, height)

    def fill(self, letter: str) -> None:
        for row in self.rows[self.top : self.top + self.height]:
            row[self.left : self.left + self.width] = letter * self.width

    def put(self, x: int, y: int, letter: str) -> None:
        self.rows[self.top + y][self.left + x] = letter

    def scatter(self, letter: str, count: int, on: str, dice: Dice) -> None:
        for _ in range(count):
            x, y = self.left + dice.below(self.width), self.top + dice.below(self.height)
            if self.rows[y][x] in on:
                self.rows[y][x] = letter


Builder = Callable[[Block, Dice], None]


def house(plot: Block, dice: Dice) -> None:
    plot.fill(terrain.ROOF)
    plot.part(0, plot.height - 1, plot.width, 1).fill(terrain.WALL)
    plot.put(dice.between(1, plot.width - 2), plot.height - 1, terrain.DOOR)


def houses(block: Block, dice: Dice) -> None:
    """A row of houses with alleys between them, and front gardens where there is room."""
    block.fill(terrain.GRASS)
    for x, width in spans(block.width, 3, 5, 1, dice):
        height = min(dice.between(2, 3) + (block.height > 5), block.height - 1)
        house(block.part(x, 0, width, height), dice)
        garden = block.part(x, height, width, block.height - height)
        if garden.height > 1 and dice.chance(70):
            garden.part(0, garden.height - 1, width, 1).fill(terrain.RAILING)
            gate = block.rows[garden.top - 1].index(terrain.DOOR, garden.left) - garden.left
            garden.part(gate, 0, 1, garden.height).fill(terrain.STREET)
        elif dice.chance(70):
            garden.put(dice.pick([0, width - 1]), 0, terrain.BIN)


def park(block: Block, dice: Dice) -> None:
    block.fill(terrain.GRASS)
    if block.width >= 6 and dice.chance(50):
        x = dice.between(1, block.width - 4)
        block.part(x, dice.between(1, block.height - 3), 3, 2).fill(terrain.WATER)
    block.scatter(terrain.TREE, block.width * block.height // 7, terrain.GRASS, dice)


def spans(length: int, least: int, most: int, gap: int, dice: Dice) -> list[tuple[int, int]]:
    """Cut a length into (start, size) pieces of about `least` to `most`, with gaps between."""
    count = max(1, min((length + gap) // (least + gap), -(-(length + gap) // (most + gap))))
    sizes = [min(least, length)] * count
    growing = list(range(count))
    for _ in range(length - gap * (count - 1) - sum(sizes)):
        sizes[index := dice.pick(growing or range(count))] += 1
        if sizes[index] == most:
            growing.remove(index)
    return [(sum(sizes[:index]) + gap * index, size) for index, size in enumerate(sizes)]


def lay_out(town: Block, builders: Sequence[Builder], dice: Dice, street_width: int = 2) -> None:
    """Long streets run east to west, and side streets join them where they please."""
    waiting: list[Builder] = []
    for y, rows in spans(town.height, 4, 6, street_width, dice):
        for x, columns in spans(town.width, 4, 9, street_width, dice):
            waiting = waiting or dice.shuffled(builders)  # dealt, so that every kind turns up
            waiting.pop()(town.part(x, y, columns, rows), dice)


def suburb(town: Block, dice: Dice) -> None:
    lay_out(town, (houses, houses, houses, park), dice)


def draw_town(
    width: int, height: int, dice: Dice, kinds: terrain.Terrains, build: Builder = suburb
) -> list[str]:
    """Whatever the hunter could not get to, or a Kat could hide on out of reach, is filled in."""
    town = Block([[terrain.STREET] * width for _ in range(height)], 0, 0, width, height)
    build(town, dice)
    ground = ["".join(row) for row in town.rows]
    rest = walkable = terrain.where(ground, kinds, lambda kind: kind.walkable)
    main = Area()
    while len(rest) > len(main):
        part = walkable.reached_from(rest.first())
        main, rest = max(main, part, key=len), rest - part
    perches = terrain.where(ground, kinds, lambda kind: kind.prowlable) - walkable
    for x, y in (walkable - main) | (perches - main.grown()):
        ground[y] = ground[y][:x] + terrain.TREE + ground[y][x + 1 :]
    return ground
