"""A game as it is shown. Playing and replaying both draw through one of these."""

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
        self.beats: Timeline[BeatT] = Timeline(app.speaker.play)
        self.revealed = False  # show the secrets too: only for the replay of a finished game
        self.remark: Message | None = None  # said to the user, and no part of the game's log

    @property
    def pace(self) -> float:
        return self.app.settings.pace

    def warn(self, session: AnySession) -> None:
        if warning := session.take_warning():
            self.remark = Message(warning, "bad")

    @abstractmethod
    def witness(self, percept: Any) -> None:
        """Queue the animation of something that has just happened."""

    @abstractmethod
    def settle(self) -> None:
        """Take a fresh look at the game, once an action is complete."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None:
        """Draw everything but the bottom line."""


AnyScene = Scene[Any]
