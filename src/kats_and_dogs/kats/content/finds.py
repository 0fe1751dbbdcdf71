"""Things that glint in the dark, off the way to the goal and under guard."""

from collections.abc import Callable
from typing import NamedTuple

from kats_and_dogs.core.errors import require
from kats_and_dogs.core.records import Text
from kats_and_dogs.kats.content.hooks import Hunt
from kats_and_dogs.kats.content.keepsakes import KEEPSAKES
from kats_and_dogs.kats.content.keepsakes.keepsake import KeepsakeTaken
from kats_and_dogs.kats.content.progress import Site
from kats_and_dogs.kats.content.state import State
from kats_and_dogs.kats.content.tables import Table
from kats_and_dogs.kats.content.tricks import CansGained
from kats_and_dogs.kats.engine.events import Event, Events, check_inside
from kats_and_dogs.kats.engine.grid import Square


class Find(NamedTuple):
    key: str
    name: str
    glyph: str
    about: str
    guards: int  # Smart Kats, besides the night's crowd
    give: Callable[[Hunt], Events]

    def site(self, at: Square) -> Site:
        return Site(at, self.name, self.glyph, self.about)


def _any_keepsake(hunt: Hunt) -> Events:
    new = [key for key in KEEPSAKES if key not in hunt.state.keepsakes]
    return [KeepsakeTaken(hunt.dice.pick(new))] if new else [CansGained(1)]


CAN = Find(
    "can", "A can", "♥ ", "Tuna, under guard. Step here to take it.", 1, lambda _: [CansGained(1)]
)
HAMPER = Find(
    "hamper", "A hamper", "++", "A keepsake, under guard. Step here to take it.", 3, _any_keepsake
)
FINDS = Table(CAN, HAMPER, stand_in=CAN)


class FindPlaced(Event, frozen=True):
    kind: Text
    at: Square

    def check(self, state: State) -> None:
        check_inside(state, self.at)

    def apply(self, state: State) -> None:
        state.finds[self.at] = self.kind


class FindTaken(Event, frozen=True):
    """What it gave him follows as other events."""

    at: Square

    def check(self, state: State) -> None:
        require(self.at in state.finds, f"there is nothing to find at {list(self.at)}")

    def apply(self, state: State) -> None:
        del state.finds[self.at]


def pick_up(hunt: Hunt, at: Square) -> Events:
    if kind := hunt.state.finds.get(at):
        yield FindTaken(at)
        yield from FINDS[kind].give(hunt)
