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

Narrator = Callable[[PerceptT], Message | None]  # puts a percept into words for the log
Witness = Callable[[PerceptT], None]  # is given each percept, to animate it or play its sound


class Session(Generic[ActionT, PerceptT, ViewT]):
    def __init__(
        self, game: Game[ActionT, Any, PerceptT, ViewT], narrator: Narrator[PerceptT]
    ) -> None:
        self.game = game
        self.log: list[Message] = []
        self.news_from = 0  # where in the log the latest action's messages begin
        self.files: list[SaveFile] = []  # the autosave first
        self.has_moves = False  # a note, such as a mark on a Kat, is not a move
        self.is_kept = True  # it has an autosave, and so can be resumed and scored
        self.warnings: list[str] = []  # those not yet shown to the player
        self.continues_older_format = False  # so the next line must say which format it is in
        self._narrator = narrator

    def begin(self) -> None:
        self._record(None, self.game.begin(self._narrate))

    def play(self, action: ActionT, witness: Witness[PerceptT] | None = None) -> None:
        """Take an action and save it, or raise `Refused`. Nothing is shown before it is saved."""
        logged = len(self.log)
        self._record(action, self.game.play(action, self._narrating(witness)))
        self.news_from = logged
        self._note_if_move(action)

    def retrace(self, step: Step, path: Path, witness: Witness[PerceptT] | None = None) -> None:
        """Repeat a step of the recording at `path`."""
        self.news_from = len(self.log)
        try:
            self.game.retrace(step.action, step.events, self._narrating(witness))
        except UserError as error:
            raise damaged(path, step.line, error) from None
        self._note_if_move(step.action)

    @property
    def saved_at(self) -> Path | None:
        return next((file.path for file in self.files if not file.error), None)

    def take_warning(self) -> str:
        """The next warning to show, or an empty string. A failing disk is reported only once."""
        if self.warnings:
            return printable(self.warnings.pop(0))
        for file in self.files:
            if file.error and not file.is_error_reported:
                file.is_error_reported = True
                where = "" if file is self.files[0] else f" to {file.path.name}"
                return f"This game is not being saved{where}: {file.error}."
        return ""

    def _note_if_move(self, action: ActionT | None) -> None:
        if action is not None and not isinstance(action, self.game.note_types):
            self.has_moves = True

    def _record(self, action: ActionT | None, events: list[Any]) -> None:
        if self.files:
            line = line_for(self.game, action, events, self.continues_older_format)
            self.continues_older_format = False
            for file in self.files:
                file.write(line)

    def _narrate(self, percept: PerceptT) -> None:
        if message := self._narrator(percept):
            self.log.append(message)

    def _narrating(self, witness: Witness[PerceptT] | None) -> Witness[PerceptT]:
        if witness is None:
            return self._narrate

        def narrate_and_pass_on(percept: PerceptT) -> None:
            self._narrate(percept)
            witness(percept)

        return narrate_and_pass_on


AnySession = Session[Any, Any, Any]
