"""The start of a game: a town, the hunter in the middle of it, and Kats all round."""

from collections.abc import Iterator

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.kats.engine import events, names
from kats_and_dogs.kats.engine.area import Area
from kats_and_dogs.kats.engine.grid import Square
from kats_and_dogs.kats.engine.hunter import shine_torch
from kats_and_dogs.kats.engine.rules import RULES
from kats_and_dogs.kats.engine.setup import Setup
from kats_and_dogs.kats.engine.state import State
from kats_and_dogs.kats.engine.terrain import STREET, WALKABLE
from kats_and_dogs.kats.engine.town_plan import draw_town


def starting_squares(ground: list[str]) -> tuple[Square, Area]:
    """The open square nearest the centre, and all those far enough from it for a Kat."""
    walkable = Area.where(ground, WALKABLE)
    cx, cy = len(ground[0]) // 2, len(ground) // 2
    near = walkable & Area.around((cx, cy), 4)  # no block is deep enough to fill this
    hunter = min(near, key=lambda square: (square[0] - cx) ** 2 + (square[1] - cy) ** 2)
    return hunter, walkable - Area.around(hunter, RULES.head_start - 1)


def open_town(state: State, setup: Setup, dice: Dice) -> Iterator[events.Event]:
    stupid, smart = setup.counts
    count, far = stupid + smart, Area()
    while len(far) < count:  # a crowded plan is very rare, and is simply drawn again
        flat = [STREET * setup.width] * setup.height
        ground = flat if setup.flat else draw_town(setup.width, setup.height, dice)
        hunter, far = starting_squares(ground)
    yield events.TownEntered(names.town_name(dice), tuple(ground), hunter, setup.day, RULES.tuna)
    # Shuffled, so that neither a Kat's number nor its place in the turn gives its brains away.
    brains = dice.shuffled([False] * stupid + [True] * smart)
    kats = zip(names.kat_names(count, dice), brains, dice.sample(far, count), strict=True)
    for number, (name, is_smart, at) in enumerate(kats):
        yield events.KatArrived(number, name, is_smart, at)
    yield from shine_torch(state, hunter)
    yield events.TurnBegan(RULES.actions)
