"""What the hunter can do."""

from kats_and_dogs.core.value import Value
from kats_and_dogs.kats.engine.grid import Direction, Square
from kats_and_dogs.kats.engine.rules import Defence


class Move(Value):
    """Step one square. Moving into a Kat tries a Kapture instead."""

    direction: Direction

    def __init__(self, direction: Direction) -> None:
        self.direction = direction


class Kapture(Value):
    """Try to bag the Kat on the next square."""

    direction: Direction

    def __init__(self, direction: Direction) -> None:
        self.direction = direction


class Wear(Value):
    """Put on a defence, in place of the other."""

    defence: Defence

    def __init__(self, defence: Defence) -> None:
        self.defence = defence


class Wait(Value):
    """Let one action pass."""


class Mark(Value):
    """Mark a Kat as a suspected faker, or take the mark off. It costs nothing."""

    kat: int

    def __init__(self, kat: int) -> None:
        self.kat = kat


class TimeUp(Value):
    """The clock of a real-time game has run out. As an action it replays exactly."""


class Use(Value):
    """Use a gadget on a square."""

    gadget: str
    at: Square

    def __init__(self, gadget: str, at: Square) -> None:
        self.gadget = gadget
        self.at = at


class Choose(Value):
    """Between nights, take one of the things on offer."""

    gift: str

    def __init__(self, gift: str) -> None:
        self.gift = gift


Action = Move | Kapture | Wear | Wait | Mark | TimeUp | Use | Choose
