"""What the hunter can do."""

from kats_and_dogs.core.records import Count, Record
from kats_and_dogs.kats.engine.grid import Direction
from kats_and_dogs.kats.engine.rules import Defence


class Action(Record, frozen=True):
    """Something that he chooses to do."""


class Move(Action, frozen=True):
    """Step one square. Moving into a Kat tries a Kapture instead."""

    direction: Direction


class Kapture(Action, frozen=True):
    """Try to bag the Kat on the next square."""

    direction: Direction


class Wear(Action, frozen=True):
    """Put on a defence, in place of the other."""

    defence: Defence


class Wait(Action, frozen=True):
    """Let one action pass."""


class Mark(Action, frozen=True):
    """Mark a Kat as a suspected faker, or take the mark off. It costs nothing."""

    kat: Count


CLASSIC_ACTIONS = (Move, Kapture, Wear, Wait, Mark)
