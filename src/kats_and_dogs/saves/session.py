"""A game as a person plays or watches it: the engine, the log, and the files it is saved in."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, Generic

from kats_and_dogs.core.errors import UserError
from kats_and_dogs.core.game import ActionT, Game, PerceptT, ViewT
from kats_and_dogs.core.log import Message
from kats_and_dogs.core.text import printable
from kats_and_dogs.saves.recording import Step, damaged, line_for
from kats_and_dogs.saves.save_file import SaveFile

Narrator = Callable[[PerceptT], Message | None]
Witness = Callable[[PerceptT], None]


class Session(Generic[ActionT, PerceptT, ViewT]):
    def __init__(
        self, game: Game[ActionT, Any, PerceptT, ViewT], narrator: Narrator[PerceptT]
    ) -> None:
        self.game = game
        self.log: list[Message] = []
        self.news_from = 0  # where in the log the latest action's messages begin
        self.files: list[SaveFile] = []  # the autosave first
        self.has_moves = False  # a mere note, such as a mark on a Kat, is not one
        self.is_kept = True  # in the save folder
        self.warnings: list[str] = []  # that the player has yet to be given
        self.continues_older_format = False  # so the next line must say which format it is in
        self._narrator = narrator

    def begin(self) -> None:
        self._record(None, self.game.begin(self._tell))

    def play(self, action: ActionT, witness: Witness[PerceptT] | None = None) -> None:
        """Take an action and save it, or raise `Refused`. Nothing is shown before it is saved."""
        logged = len(self.log)
        self._record(action, self.game.play(action, self._telling(witness)))
        self.news_from = logged
        self._count(action)

    def retrace(self, step: Step, path: Path, witness: Witness[PerceptT] | None = None) -> None:
        """Repeat a step of the recording at `path`."""
        self.news_from = len(self.log)
        try:
            self.game.retrace(step.action, step.events, self._telling(witness))
        except UserError as error:
            raise damaged(path, step.line, error) from None
        self._count(step.action)

    @property
    def saved_at(self) -> Path | None:
        return next((file.path for file in self.files if not file.trouble), None)

    def take_warning(self) -> str:
        """News of a file that is not being written, given once for each outage; or any other."""
        if self.warnings:
            return printable(self.warnings.pop(0))
        for file in self.files:
            if file.trouble and not file.is_reported:
                file.is_reported = True
                where = "" if file is self.files[0] else f" to {file.path.name}"
                return f"This game is not being saved{where}: {file.trouble}."
        return ""

    def _count(self, action: ActionT | None) -> None:
        if action is not None and not isinstance(action, self.game.note_types):
            self.has_moves = True

    def _record(self, action: ActionT | None, events: list[Any]) -> None:
        if self.files:
            line = line_for(self.game, action, events, self.continues_older_format)
            self.continues_older_format = False
            for file in self.files:
                file.write(line)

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
