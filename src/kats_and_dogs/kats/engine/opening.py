"""The start of a hunt: a town, the hunter in the middle of it, and Kats all round."""

from collections.abc import Callable

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.kats.engine import events, names
from kats_and_dogs.kats.engine.area import Area
from kats_and_dogs.kats.engine.events import Events
from kats_and_dogs.kats.engine.grid import Square
from kats_and_dogs.kats.engine.hunt import ClassicHunt
from kats_and_dogs.kats.engine.rules import Crowd
from kats_and_dogs.kats.engine.terrain import STREET, where
from kats_and_dogs.kats.engine.town_plan import draw_town


def open_town(
    hunt: ClassicHunt, size: tuple[int, int], crowd: Crowd, day: bool, flat: bool
) -> Events:
    dice, (width, height) = hunt.dice, size

    def draw() -> list[str]:
        if flat:
            return [STREET * width] * height
        return draw_town(width, height, dice, hunt.state.terrain)

    ground, hunter, squares = roomy_town(hunt, draw, crowd.stupid + crowd.smart, dice)
    yield events.TownEntered(names.town_name(dice), ground, hunter, day, hunt.rules.tuna)
    # Shuffled, so that neither a Kat's number nor its place in the turn gives its brains away.
    brains = dice.shuffled([False] * crowd.stupid + [True] * crowd.smart)
    kats = zip(names.kat_names(len(squares), dice), brains, squares, strict=True)
    for number, (name, is_smart, at) in enumerate(kats):
        yield events.KatArrived(number, name, is_smart, at)
    yield from first_turn(hunt)


def roomy_town(
    hunt: ClassicHunt, draw: Callable[[], list[str]], kats: int, dice: Dice
) -> tuple[tuple[str, ...], Square, list[Square]]:
    """A map, its open square nearest the centre, and squares far enough from that for the Kats."""
    while True:  # a crowded plan is very rare, and is simply drawn again
        ground = draw()
        walkable = where(ground, hunt.state.terrain, lambda kind: kind.walkable)
        cx, cy = len(ground[0]) // 2, len(ground) // 2
        near = walkable & Area.around((cx, cy), 2) or walkable  # nothing further can be nearer
        hunter = min(near, key=lambda square: (square[0] - cx) ** 2 + (square[1] - cy) ** 2)
        far = walkable - Area.around(hunter, hunt.rules.head_start - 1)
        if len(far) >= kats:
            return tuple(ground), hunter, dice.sample(far, kats)


def first_turn(hunt: ClassicHunt) -> Events:
    yield from hunt.shine_torch(hunt.state.hunter)
    yield from hunt.begin_turn()
