"""What the hunter can do."""

from dataclasses import dataclass

from kats_and_dogs.kats.engine.grid import Direction, Square
from kats_and_dogs.kats.engine.rules import Defence


@dataclass(frozen=True)
class Move:
    """Step one square. Moving into a Kat tries a Kapture instead."""

    direction: Direction


@dataclass(frozen=True)
class Kapture:
    """Try to bag the Kat on the next square."""

    direction: Direction


@dataclass(frozen=True)
class Wear:
    """Put on a defence, in place of the other."""

    defence: Defence


@dataclass(frozen=True)
class Wait:
    """Let one action pass."""


@dataclass(frozen=True)
class Mark:
    """Mark a Kat as a suspected faker, or take the mark off. It costs nothing."""

    kat: int


@dataclass(frozen=True)
class TimeUp:
    """The clock of a real-time game has run out. As an action it replays exactly."""


@dataclass(frozen=True)
class Use:
    """Use a gadget on a square."""

    gadget: str
    at: Square


@dataclass(frozen=True)
class Choose:
    """Between nights, take one of the things on offer."""

    gift: str


Action = Move | Kapture | Wear | Wait | Mark | TimeUp | Use | Choose
