"""What the two engines have in common.

    action -> decide(state, action, dice) -> events -> apply(state, event)

`decide` holds the rules and all chance. It is a generator: each event is applied before it goes
on, so it always reads the present state and never has to change or copy it. `apply` holds no
rules, which is why a recording of events still opens after the rules change.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from msgspec import Struct

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.errors import Refused, RuleFault, UserError, require
from kats_and_dogs.core.records import Count, Record, Text

ActionT = TypeVar("ActionT")
EventT = TypeVar("EventT", bound="Event")
PerceptT = TypeVar("PerceptT")
ViewT = TypeVar("ViewT")


class Setup(Protocol):
    """The choices made before a game starts."""

    @property
    def seed(self) -> int: ...

    @property
    def mode(self) -> str:
        """A short name for the kind of game. Scores are compared within a mode."""

    @property
    def command(self) -> str:
        """The command line that starts this very game."""

    def checked(self) -> "Setup":
        """This setup, or a `UserError` if no game can be made from it."""


class Event(Protocol):
    def check(self, state: Any) -> None:
        """Raise `UserError` if applying this would break the state.

        It checks structure and never the rules, which may have changed since it was recorded.
        """

    def apply(self, state: Any) -> None: ...


class Result(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """How a finished game went."""

    won: bool
    score: Count
    turns: Count
    summary: Text
    mode: Text = ""  # the mode to rank it in, if that is not its setup's
    winner: Text = ""  # the winner's name, in a game that is not one player against the computer
    stage: Count = 0  # how far a run of several parts got, such as the night of a campaign


class Game(ABC, Generic[ActionT, EventT, PerceptT, ViewT]):
    """One game in progress. Nothing leaves it for the player but percepts and the view."""

    name: ClassVar[str]
    # The types that a recording of this game may hold.
    setup_type: ClassVar[Any]
    action_types: ClassVar[tuple[type[Record], ...]]
    event_types: ClassVar[tuple[type[Record], ...]]
    note_types: ClassVar[tuple[type[Record], ...]] = ()  # actions that are not moves, such as marks
    _state: Any

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self._actions_taken = 0  # not counting notes; it numbers each action's dice

    @classmethod
    def type_for(cls, setup: Mapping[str, Any]) -> "type[AnyGame]":
        """The class that plays a recording with this setup, if a program has more than one."""
        return cls

    def begin(self, witness: Callable[[PerceptT], None] | None = None) -> list[EventT]:
        """Build the town or deal the cards."""
        return self._carry_out_new(self._opening(Dice(self.setup.seed)), witness)

    def play(
        self, action: ActionT, witness: Callable[[PerceptT], None] | None = None
    ) -> list[EventT]:
        """Take one action and all that follows from it, or raise `Refused` and change nothing.

        `witness` is called with each percept, just after its event has been applied.
        """
        dice = Dice(self.setup.seed, self._actions_taken + 1)
        events = self._carry_out_new(self._decide(action, dice), witness)
        if self._rolls_dice(action):
            self._actions_taken += 1
        return events

    def retrace(
        self,
        action: ActionT | None,
        events: Iterable[EventT],
        witness: Callable[[PerceptT], None] | None = None,
    ) -> None:
        """Repeat a recorded action (None for the opening) without deciding anything anew.

        Raises `UserError` at an event that fails its check. The game must then be thrown away.
        """
        self._carry_out(events, witness)
        if action is not None and self._rolls_dice(action):
            self._actions_taken += 1

    def _carry_out_new(
        self, events: Iterable[EventT], witness: Callable[[PerceptT], None] | None
    ) -> list[EventT]:
        """New events get the same checks as recorded ones, so that every save can be read back.

        If one fails them, that is a bug in the rules and not the user's mistake.
        """
        try:
            return self._carry_out(events, witness)
        except Refused:
            raise
        except UserError as error:
            raise RuleFault(error) from error

    def _carry_out(
        self, events: Iterable[EventT], witness: Callable[[PerceptT], None] | None
    ) -> list[EventT]:
        done = []
        for event in events:
            require(not self.is_over, "there is more after the end of the game")
            self._check(event)
            percept = self._perceive(event) if witness else None
            self._apply(event)
            done.append(event)
            if witness and percept is not None:
                witness(percept)
        self._check_pause()
        return done

    def _check(self, event: EventT) -> None:
        event.check(self._state)

    def _apply(self, event: EventT) -> None:
        event.apply(self._state)

    def _rolls_dice(self, action: ActionT) -> bool:
        """False for a note, so that making one does not change the rolls that follow."""
        return not isinstance(action, self.note_types)

    @property
    def seat_to_act(self) -> int:
        """In a game with several seats, the one that acts next. The view is that seat's."""
        return 0

    @property
    def winning_seat(self) -> int | None:
        result = self.result()
        return 0 if result and result.won else None

    def forced_action(self) -> ActionT | None:
        """The action to take when the player has no say."""
        return None

    @property
    @abstractmethod
    def is_over(self) -> bool: ...

    @abstractmethod
    def cause_of_loss(self) -> str:
        """A few words on how the game was lost. `simulate` counts its losses by them."""

    @property
    @abstractmethod
    def turn(self) -> int: ...

    @abstractmethod
    def view(self) -> ViewT:
        """All that the player may know now."""

    @abstractmethod
    def result(self) -> Result | None:
        """None until the game is over."""

    @abstractmethod
    def _opening(self, dice: Dice) -> Iterator[EventT]:
        """Yield the events that set the game up."""

    @abstractmethod
    def _decide(self, action: ActionT, dice: Dice) -> Iterator[EventT]:
        """Yield the events that follow from an action, or raise `Refused` before the first."""

    @abstractmethod
    def _check_pause(self) -> None:
        """After an action's events, raise `UserError` unless the game is over or can go on."""

    @abstractmethod
    def _perceive(self, event: EventT) -> PerceptT | None:
        """What the player notices of an event that is about to be applied."""


AnyGame = Game[Any, Any, Any, Any]
