"""The start of a game: a town, the hunter in the middle of it, and Kats all round."""

from collections.abc import Callable, Iterator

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


def roomy_town(
    draw: Callable[[], list[str]], kats: int, dice: Dice
) -> tuple[tuple[str, ...], Square, list[Square]]:
    """A map, its open square nearest the centre, and squares far enough from that for the Kats."""
    while True:  # a crowded plan is very rare, and is simply drawn again
        ground = draw()
        walkable, (cx, cy) = Area.where(ground, WALKABLE), (len(ground[0]) // 2, len(ground) // 2)
        near = walkable & Area.around((cx, cy), 2) or walkable  # nothing further can be nearer
        hunter = min(near, key=lambda square: (square[0] - cx) ** 2 + (square[1] - cy) ** 2)
        far = walkable - Area.around(hunter, RULES.head_start - 1)
        if len(far) >= kats:
            return tuple(ground), hunter, dice.sample(far, kats)


def open_town(state: State, setup: Setup, dice: Dice) -> Iterator[events.Event]:
    (stupid, smart), flat = setup.counts, [STREET * setup.width] * setup.height
    ground, hunter, squares = roomy_town(
        lambda: flat if setup.flat else draw_town(setup.width, setup.height, dice),
        stupid + smart,
        dice,
    )
    yield events.TownEntered(names.town_name(dice), ground, hunter, setup.day, RULES.tuna)
    # Shuffled, so that neither a Kat's number nor its place in the turn gives its brains away.
    brains = dice.shuffled([False] * stupid + [True] * smart)
    kats = zip(names.kat_names(len(squares), dice), brains, squares, strict=True)
    for number, (name, is_smart, at) in enumerate(kats):
        yield events.KatArrived(number, name, is_smart, at)
    yield from shine_torch(state, hunter)
    yield events.TurnBegan(RULES.actions)
