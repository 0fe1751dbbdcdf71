"""Start, resume and put away the games of one program."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from kats_and_dogs.core.errors import UserError
from kats_and_dogs.core.game import AnyGame
from kats_and_dogs.core.saves.recording import Recording, read_recording
from kats_and_dogs.core.saves.save_file import InUse, SaveFile
from kats_and_dogs.core.saves.save_folder import Place, SaveFolder
from kats_and_dogs.core.saves.upgrades import FORMAT
from kats_and_dogs.core.session import AnySession, Narrator, Session


class SavedGames:
    def __init__(
        self, game_type: type[AnyGame], narrator: Callable[[AnyGame], Narrator[Any]]
    ) -> None:
        self.game_type = game_type
        self.folder = SaveFolder(game_type.name)
        self.latest: AnySession | None = None
        self._narrator = narrator

    def unsaved(self, game: AnyGame) -> AnySession:
        return Session(game, self._narrator(game))

    def start(self, game: AnyGame) -> AnySession:
        session = self.latest = self.unsaved(game)
        paths = [self.folder.new_path(), self.folder.copy_path()]
        session.files = [SaveFile(path) for path in paths if path]
        session.begin()
        return session

    def read(self, path: Path) -> Recording:
        return read_recording(path, self.game_type)

    def rewound(self, recording: Recording, steps: int | None = None) -> AnySession:
        """The game as it stood after so many steps, saved nowhere."""
        session = self.unsaved(self.game_type(recording.setup))
        for step in recording.steps[:steps]:
            session.retrace(step, recording.path)
        return session

    def survey(self, recording: Recording) -> tuple[list[int], bool]:
        """The turn after each step, and whether the game was finished. It finds any damage too."""
        session, turns = self.rewound(recording, 0), []
        for step in recording.steps:
            session.retrace(step, recording.path)
            turns.append(session.game.turn)
        return turns, session.game.is_over

    def resume(self, path: Path) -> AnySession:
        """A file that turns out to be damaged is left exactly as it was."""
        file = SaveFile(path)
        file.claim()
        try:
            recording = self.read(path)
            session = self.latest = self.rewound(recording)
        except UserError:
            file.close()
            raise
        file.keep(recording.length)
        session.files = [file]
        session.continues_older_format = recording.format < FORMAT
        if copy := self.folder.copy_path():
            session.files.append(SaveFile(copy))
            session.files[-1].write(path.read_bytes()[: recording.length].rstrip() + b"\n")
        return session

    def resume_latest(self) -> tuple[AnySession, str]:
        """The last game played that will open, and what is wrong with a later one, if any."""
        damage = in_use = ""
        for path in self.folder.paths("playing"):
            try:
                return self.resume(path), damage
            except InUse as error:
                in_use = str(error)
            except UserError as error:
                damage = damage or str(error)
        raise UserError(damage or in_use or "there is no unfinished game to resume")

    def latest_path(self) -> Path:
        paths = self.folder.paths("playing", "finished", "abandoned")
        if not paths:
            raise UserError("there is no game to replay yet; play one, or name a file")
        return paths[0]

    def put_away(self, session: AnySession, unfinished: Place = "playing") -> None:
        """Let go of a game's files, and move it in with the finished ones if it is over."""
        for file in session.files:
            file.close()
        place = "finished" if session.game.result() else unfinished
        if session.files and place != "playing":
            autosave = session.files[0]
            if not autosave.trouble or place == "abandoned":
                autosave.path = self.folder.move(autosave.path, place)
