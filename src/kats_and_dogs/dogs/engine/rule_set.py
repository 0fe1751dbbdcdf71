"""What the game asks of a set of rules. They read the state, and change it only by events."""

from abc import ABC, abstractmethod
from typing import ClassVar

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.errors import Refused
from kats_and_dogs.dogs.engine.actions import Action, Dare, Pick
from kats_and_dogs.dogs.engine.events import Event
from kats_and_dogs.dogs.engine.state import Seat, State
from kats_and_dogs.dogs.engine.view import Turn
from kats_and_dogs.dogs.setup import Setup


class Rules(ABC):
    events: ClassVar[tuple[type, ...]]  # those that can happen under them

    def __init__(self, setup: Setup, state: State) -> None:
        self.setup, self.state = setup, state
        self.computers = setup.computers

    @abstractmethod
    def turn(self) -> Turn | None:
        """None if the next step is nobody's choice."""

    @abstractmethod
    def outcome(self, action: Action, dice: Dice) -> Event:
        """What comes of the action of the seat whose turn it is. It may be `Refused`."""

    @abstractmethod
    def is_finished(self) -> bool:
        """Asked after each round."""

    @abstractmethod
    def leaders(self) -> list[Seat]:
        """Who would win if the game ended now: several, if it is level."""

    @abstractmethod
    def cause_of_loss(self, seat: Seat) -> str: ...

    def decider(self, level: list[Seat]) -> list[Seat]:
        """Those left in a level game once it has been decided on merit. A toss does the rest."""
        return level

    def wins_ties(self, seat: Seat) -> bool:
        return False

    def _picked(self, action: Action) -> int:
        count = len(self.state.categories)
        if isinstance(action, Dare):
            raise Refused("There are no dares under these rules.")
        if not isinstance(action, Pick) or action.category not in range(count):
            raise Refused(f"Pick a category, from 0 to {count - 1}.")
        return int(action.category)


def with_most(counts: dict[Seat, int]) -> list[Seat]:
    most = max(counts.values())
    return [seat for seat, count in counts.items() if count == most]
