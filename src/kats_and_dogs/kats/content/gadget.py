"""What a gadget is. Aiming works from the view, so no preview gives away a Kat in the dark."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from kats_and_dogs.kats.content.hooks import Hunt
from kats_and_dogs.kats.content.view import SeenKat, View
from kats_and_dogs.kats.engine.area import Area
from kats_and_dogs.kats.engine.events import Events
from kats_and_dogs.kats.engine.grid import Square, distance


class Effect(NamedTuple):
    """On one Kat."""

    kat: int
    at: Square  # where it ends up
    turns: int  # that it loses
    is_helpless: bool = False


class Forecast(NamedTuple):
    """What a gadget will do, in terms that a bot or a preview can use without knowing it."""

    effects: tuple[Effect, ...] = ()
    hunter_to: Square | None = None
    more_actions: int = 0
    is_throw: bool = False  # at the Kat on the square aimed at


class Gadget(ABC):
    key: str
    name: str
    about: str
    needs: str  # what to aim it at
    effect: str  # on the Kats that the preview names
    may_daze = False  # by a collision, which the preview then mentions
    charges = 1  # each night; choosing it again adds one
    actions = 1
    reach = 0
    radius = 0

    @abstractmethod
    def can_aim(self, view: View, at: Square) -> bool:
        """Whether a square within reach will do."""

    @abstractmethod
    def use(self, hunt: Hunt, at: Square) -> Events: ...

    @abstractmethod
    def forecast(self, view: View, at: Square) -> Forecast: ...

    def caught(self, view: View, at: Square) -> list[SeenKat]:
        """The Kats in the light that it would work on."""
        return [kat for kat in view.kats if distance(kat.at, at) <= self.radius]

    def preference(self, view: View, at: Square) -> int:
        """Of two squares that catch the same Kats, the lower is usually the better."""
        return distance(at, view.hunter)

    def suggestions(self, view: View) -> list[Square]:
        """The best square for each different set of Kats caught, the most Kats first."""
        best: dict[tuple[int, ...], Square] = {}
        for at in sorted(self.targets(view), key=lambda at: self.preference(view, at)):
            best.setdefault(tuple(kat.id for kat in self.caught(view, at)), at)
        return [best[kats] for kats in sorted(best, key=len, reverse=True)]

    def targets(self, view: View) -> list[Square]:
        return [at for at in Area.around(view.hunter, self.reach) if self.can_aim(view, at)]
