"""What the hunter can do."""

from dataclasses import dataclass

from kats_and_dogs.kats.engine.grid import Direction
from kats_and_dogs.kats.engine.rules import Defence


@dataclass(frozen=True)
class Action:
    """Content may add its own, and carry them out in `Twist.perform`."""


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


class TimeUp(Action):
    """The clock of a real-time game has run out. As an action it replays exactly."""


@dataclass(frozen=True)
class StopClock(Action):
    """He is leaving a real-time game with so many tenths of a second left of his turn."""

    tenths: int


class DropClock(Action):
    """He is playing a real-time game where there is no clock."""


@dataclass(frozen=True)
class Choose(Action):
    """Between two towns, take one of the things on offer."""

    gift: str


ACTIONS: tuple[type[Action], ...] = (
    Move,
    Kapture,
    Wear,
    Wait,
    Mark,
    TimeUp,
    StopClock,
    DropClock,
    Choose,
)
NOTES = (Mark, StopClock, DropClock)  # these must not change the luck that follows
