"""The map as he remembers it, and what follows from standing somewhere on it."""

from collections.abc import Container, Iterable, Sequence

from kats_and_dogs.kats.content.legend import BreedFacts, MoodFacts
from kats_and_dogs.kats.content.rules import Rules
from kats_and_dogs.kats.engine.area import Area
from kats_and_dogs.kats.engine.grid import Square, distance, neighbours
from kats_and_dogs.kats.engine.terrain import UNSEEN, Terrains, where


class KnownGround:
    """Ground that he has not seen might be open, so it counts as open."""

    def __init__(self, ground: Sequence[str], terrain: Terrains) -> None:
        self.unseen = Area.where(ground, UNSEEN)
        self.walkable = where(ground, terrain, lambda kind: kind.walkable)
        self.maybe_walkable = self.walkable | self.unseen
        self.prowlable = where(ground, terrain, lambda kind: kind.prowlable) | self.unseen
        self.opaque = where(ground, terrain, lambda kind: kind.blocks_light)


def is_cornered(kat: Square, hunter: Square, ground: Area, others: Container[Square]) -> bool:
    """He is next to it, and it has no free square to back away to."""
    return distance(kat, hunter) == 1 and not any(
        distance(square, hunter) > 1 and square in ground and square not in others
        for square in neighbours(kat)
    )


def odds_of_throw(rules: Rules, breed: BreedFacts, mood: MoodFacts, cornered: bool) -> int:
    """He is shown them, so they rest on nothing hidden."""
    if rules.has_sure_catches and (mood.is_helpless or cornered):
        return 100 - rules.self_kapture_percent
    return breed.slippery_percent or rules.kapture_percent


def cover_between(purrer: Square, hunter: Square, kats: Iterable[Square]) -> Square | None:
    """The square of the Kat that takes a purr for him: one next to both, and most in line."""
    (x, y), (his_x, his_y) = purrer, hunter
    if distance(purrer, hunter) != 2:
        return None
    between = [at for at in kats if distance(at, purrer) == 1 == distance(at, hunter)]
    return min(
        between,
        key=lambda at: (abs(2 * at[0] - x - his_x) + abs(2 * at[1] - y - his_y), at),
        default=None,
    )


def slide(
    start: Square, away_from: Square, squares: int, ground: Area, kats: Container[Square]
) -> tuple[Square, Square | None]:
    """Where a pushed Kat ends up, and the square that stops it short, if any."""
    dx, dy = ((a > b) - (a < b) for a, b in zip(start, away_from, strict=True))
    at = start
    for _ in range(squares):
        ahead = at[0] + dx, at[1] + dy
        if ahead not in ground or ahead in kats:
            return at, ahead
        at = ahead
    return at, None
