"""What the hunter can do."""

from dataclasses import dataclass

from kats_and_dogs.kats.engine.grid import Direction
from kats_and_dogs.kats.engine.rules import Defence


@dataclass(frozen=True)
class Action:
    """Something that he chooses to do."""


@dataclass(frozen=True)
class Move(Action):
    """Step one square. Moving into a Kat tries a Kapture instead."""

    direction: Direction


@dataclass(frozen=True)
class Kapture(Action):
    """Try to bag the Kat on the next square."""

    direction: Direction


@dataclass(frozen=True)
class Wear(Action):
    """Put on a defence, in place of the other."""

    defence: Defence


class Wait(Action):
    """Let one action pass."""


@dataclass(frozen=True)
class Mark(Action):
    """Mark a Kat as a suspected faker, or take the mark off. It costs nothing."""

    kat: int


CLASSIC_ACTIONS = (Move, Kapture, Wear, Wait, Mark)
