"""Draws one game and queues its animations. The playing screen and the replay share it."""

from abc import ABC, abstractmethod
from typing import Any, Generic, TypeVar

from kats_and_dogs.core.log import Message
from kats_and_dogs.saves.session import AnySession
from kats_and_dogs.shell.app import App
from kats_and_dogs.term.canvas import Canvas
from kats_and_dogs.term.timeline import Timeline

BeatT = TypeVar("BeatT")


class Scene(ABC, Generic[BeatT]):
    def __init__(self, app: App) -> None:
        self.app = app
        self.beats: Timeline[BeatT] = Timeline(app.speaker.play)  # the animation to come
        self.revealed = False  # show the secrets too: only for the replay of a finished game
        self.remark: Message | None = (
            None  # shown in the log's place, such as why a key was refused
        )

    @property
    def pace(self) -> float:
        return self.app.settings.animation_scale

    @property
    def is_moving(self) -> bool:
        return self.wake_in() is not None

    def wake_in(self) -> float | None:
        """Seconds until the animation's next frame, or None if nothing is moving."""
        return self.beats.wake_in()

    def advance(self, seconds: float) -> None:
        self.beats.advance(seconds)

    def seconds_before(self, action: Any) -> float:
        """How long a replay waits before this action, once any `beats` are over."""
        return self.app.replay_pause

    def warn(self, session: AnySession) -> None:
        """Show the session's next warning, if it has one."""
        if warning := session.take_warning():
            self.remark = Message(warning, "bad")

    @abstractmethod
    def witness(self, percept: Any) -> None:
        """Queue the animation of something that has just happened."""

    @abstractmethod
    def settle(self) -> None:
        """Get the game's new view. This is called once an action is complete."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Draw everything but the bottom line."""


AnyScene = Scene[Any]
