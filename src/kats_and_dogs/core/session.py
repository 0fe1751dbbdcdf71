"""A game being played by a person: the engine, and the log of what they have been told."""

from collections.abc import Callable
from typing import Any, Generic

from kats_and_dogs.core.game import ActionT, Game, PerceptT, ViewT
from kats_and_dogs.core.log import Message

Narrator = Callable[[PerceptT], Message | None]


class Session(Generic[ActionT, PerceptT, ViewT]):
    def __init__(
        self, game: Game[ActionT, Any, PerceptT, ViewT], narrator: Narrator[PerceptT]
    ) -> None:
        self.game = game
        self.log: list[Message] = []
        self.news_from = 0  # where in the log the latest action's messages begin
        self._narrator = narrator

    def begin(self) -> None:
        self.game.begin(self._tell)

    def play(self, action: ActionT, witness: Callable[[PerceptT], None] | None = None) -> None:
        """Take an action, or raise `Refused`. `witness` hears each percept once it is logged."""

        def tell_both(percept: PerceptT) -> None:
            self._tell(percept)
            if witness:
                witness(percept)

        logged = len(self.log)
        self.game.play(action, tell_both)
        self.news_from = logged

    def _tell(self, percept: PerceptT) -> None:
        if message := self._narrator(percept):
            self.log.append(message)


AnySession = Session[Any, Any, Any]
