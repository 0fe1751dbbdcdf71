"""What the two engines have in common.

    action -> decide(state, action, dice) -> events -> apply(state, event)

`decide` holds the rules and all chance. It is a generator: each event is applied before it goes
on, so it always reads the present state and never has to change or copy it. `apply` holds no
rules, which is why a recording of events still opens after the rules change.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar

from kats_and_dogs.core.dice import Dice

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

    def _asdict(self) -> dict[str, Any]: ...


class Event(Protocol):
    def apply(self, state: Any) -> None: ...


class Result(NamedTuple):
    """How a finished game went."""

    won: bool
    score: int
    turns: int
    summary: str


class Game(ABC, Generic[ActionT, EventT, PerceptT, ViewT]):
    """One game in progress. Nothing leaves it for the player but percepts and the view."""

    name: ClassVar[str]
    # The shapes that a recording of this game may hold.
    setup_type: ClassVar[Any]
    action_type: ClassVar[Any]
    event_type: ClassVar[Any]
    _state: Any

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self._stream = 0

    def begin(self, witness: Callable[[PerceptT], None] | None = None) -> list[EventT]:
        """Build the town or deal the cards."""
        return self._carry_out(self._opening(Dice(self.setup.seed)), witness)

    def play(
        self, action: ActionT, witness: Callable[[PerceptT], None] | None = None
    ) -> list[EventT]:
        """Take one action and all that follows from it, or raise `Refused` and change nothing.

        `witness` is told what the player perceives, just after each event takes effect.
        """
        dice = Dice(self.setup.seed, self._stream + 1)
        events = self._carry_out(self._decide(action, dice), witness)
        self._stream += self._rolls_dice(action)
        return events

    def retrace(
        self,
        action: ActionT | None,
        events: Iterable[EventT],
        witness: Callable[[PerceptT], None] | None = None,
    ) -> None:
        """Repeat a recorded action (None for the opening) without deciding anything anew.

        Raises `UserError` at an event that makes no sense, after which the game is of no use.
        """
        self._carry_out(map(self._checked, events), witness)
        self._check_pause()
        self._stream += action is not None and self._rolls_dice(action)

    def _checked(self, event: EventT) -> EventT:
        self._check_event(event)
        return event

    def _carry_out(
        self, events: Iterable[EventT], witness: Callable[[PerceptT], None] | None
    ) -> list[EventT]:
        done = []
        state = self._state
        for event in events:
            percept = self._perceive(event) if witness else None
            event.apply(state)
            done.append(event)
            if witness and percept is not None:
                witness(percept)
        return done

    def _rolls_dice(self, action: ActionT) -> bool:
        """False for mere note-taking, which must not change the luck that follows."""
        return True

    def forced_action(self) -> ActionT | None:
        """The action to take when the player has no say."""
        return None

    @property
    @abstractmethod
    def is_over(self) -> bool: ...

    @abstractmethod
    def cause_of_loss(self) -> str:
        """A few words on how a lost game was lost, for counting."""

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
    def _opening(self, dice: Dice) -> Iterator[EventT]: ...

    @abstractmethod
    def _decide(self, action: ActionT, dice: Dice) -> Iterator[EventT]: ...

    @abstractmethod
    def _check_event(self, event: EventT) -> None:
        """Raise `UserError` if a recorded event cannot be applied to the present state."""

    @abstractmethod
    def _check_pause(self) -> None:
        """Raise `UserError` unless the game is over or ready for an action."""

    @abstractmethod
    def _perceive(self, event: EventT) -> PerceptT | None:
        """What the player notices of an event that is about to be applied."""


AnyGame = Game[Any, Any, Any, Any]
