"""A game that starts in a town drawn by hand, for the tutorial and the tests."""

from collections.abc import Iterator, Sequence

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.kats.content.ambush import BeganFaking
from kats_and_dogs.kats.content.rules import CLASSIC
from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.engine import events
from kats_and_dogs.kats.engine.events import Event, Events
from kats_and_dogs.kats.engine.opening import first_turn
from kats_and_dogs.kats.engine.terrain import STREET
from kats_and_dogs.kats.game import KatsGame

ACTORS = "@kSF"  # the hunter, a Stupid Kat, a Smart one and a faker, each standing on street


class StagedGame(KatsGame):
    def __init__(
        self,
        setup: Setup,
        picture: str,
        town: str,
        names: Sequence[str],
        tuna: int = CLASSIC.tuna,
        then: Sequence[Event] = (),
    ) -> None:
        """`picture` is the rows of the map, apart by white space. Kats are named in its order."""
        super().__init__(setup)
        self._rows, self._town, self._names = picture.split(), town, names
        self._tuna, self._then = tuna, then

    def _opening(self, dice: Dice) -> Iterator[Event]:
        self._hunt.dice = dice
        yield from self._as_drawn()
        yield from self._with_reactions(first_turn(self._hunt))

    def _as_drawn(self) -> Events:
        rows = self._rows
        actors = {(x, y): c for y, row in enumerate(rows) for x, c in enumerate(row) if c in ACTORS}
        hunter = next(at for at, letter in actors.items() if letter == "@")
        del actors[hunter]
        ground = tuple(row.translate(str.maketrans(ACTORS, STREET * len(ACTORS))) for row in rows)
        yield events.TownEntered(self._town, ground, hunter, self.setup.day, self._tuna)
        for number, (at, letter) in enumerate(actors.items()):
            yield events.KatArrived(number, self._names[number], letter != "k", at)
            if letter == "F":
                yield BeganFaking(number)
        yield from self._then
