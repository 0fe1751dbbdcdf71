"""A game as a person plays or watches it: the engine, the log, and the files it is saved in."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Generic

from kats_and_dogs.core.errors import UserError
from kats_and_dogs.core.game import ActionT, Game, PerceptT, ViewT
from kats_and_dogs.core.log import Message
from kats_and_dogs.core.saves.recording import Step, damaged, line_for
from kats_and_dogs.core.saves.save_file import Tape

Narrator = Callable[[PerceptT], Message | None]
Witness = Callable[[PerceptT], None]


class Session(Generic[ActionT, PerceptT, ViewT]):
    def __init__(
        self, game: Game[ActionT, Any, PerceptT, ViewT], narrator: Narrator[PerceptT]
    ) -> None:
        self.game = game
        self.log: list[Message] = []
        self.news_from = 0  # where in the log the latest action's messages begin
        self.tapes: list[Tape] = []  # the autosave first
        self._narrator = narrator
        self._warned: list[Tape] = []

    def begin(self) -> None:
        self._record(None, self.game.begin(self._tell))

    def play(self, action: ActionT, witness: Witness[PerceptT] | None = None) -> None:
        """Take an action and save it, or raise `Refused`. Nothing is shown before it is saved."""
        logged = len(self.log)
        self._record(action, self.game.play(action, self._telling(witness)))
        self.news_from = logged

    def retrace(self, step: Step, path: Path, witness: Witness[PerceptT] | None = None) -> None:
        """Repeat a step of the recording at `path`."""
        self.news_from = len(self.log)
        try:
            self.game.retrace(step.action, step.events, self._telling(witness))
        except UserError as error:
            raise damaged(path, step.line, error) from None

    @property
    def saved_at(self) -> Path | None:
        return next((tape.path for tape in self.tapes if not tape.trouble), None)

    def take_warning(self) -> str:
        """News of a file that is not being written, given only once."""
        for tape in self.tapes:
            if tape.trouble and tape not in self._warned:
                self._warned.append(tape)
                where = "" if tape is self.tapes[0] else f" to {tape.path.name}"
                return f"This game is not being saved{where}: {tape.trouble}."
        return ""

    def _record(self, action: ActionT | None, events: list[Any]) -> None:
        if self.tapes:
            line = line_for(self.game, action, events)
            for tape in self.tapes:
                tape.write(line)

    def _tell(self, percept: PerceptT) -> None:
        if message := self._narrator(percept):
            self.log.append(message)

    def _telling(self, witness: Witness[PerceptT] | None) -> Witness[PerceptT]:
        if witness is None:
            return self._tell

        def tell_both(percept: PerceptT) -> None:
            self._tell(percept)
            witness(percept)

        return tell_both


AnySession = Session[Any, Any, Any]
