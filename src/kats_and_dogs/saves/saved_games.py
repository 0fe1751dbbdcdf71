"""Start, resume and put away the games of one program."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from kats_and_dogs.core.errors import UserError
from kats_and_dogs.core.game import AnyGame
from kats_and_dogs.saves.peek import has_ended, is_unplayed
from kats_and_dogs.saves.recording import Recording, read_recording
from kats_and_dogs.saves.save_file import InUse, SaveFile
from kats_and_dogs.saves.save_folder import Place, SaveFolder
from kats_and_dogs.saves.session import AnySession, Narrator, Session
from kats_and_dogs.saves.upgrades import FORMAT


class SavedGames:
    def __init__(
        self, game_type: type[AnyGame], narrator: Callable[[AnyGame], Narrator[Any]]
    ) -> None:
        self.game_type = game_type
        self.folder = SaveFolder(game_type.name)
        self.latest: AnySession | None = None
        self._narrator = narrator
        # Games that have been left but are not yet all on disk, and where each goes if unfinished.
        self._pending: dict[AnySession, Place] = {}

    def unsaved_session(self, game: AnyGame) -> AnySession:
        return Session(game, self._narrator(game))

    def start(self, game: AnyGame, is_kept: bool = True) -> AnySession:
        """Begin a new game. Without `is_kept` it has no autosave, so no Continue and no score."""
        session = self.latest = self.unsaved_session(game)
        session.is_kept = is_kept
        if is_kept:
            session.files.append(SaveFile(self.folder.new_path(), can_be_resumed=True))
        if copy := self.folder.copy_path():
            session.files.append(SaveFile(copy))
        session.begin()
        return session

    def read(self, path: Path) -> Recording:
        return read_recording(path, self.game_type)

    def rewound(self, recording: Recording, steps: int | None = None) -> AnySession:
        """Replay a recording, or its first so many steps, into a session that has no file."""
        session = self.unsaved_session(recording.game_type(recording.setup))
        for step in recording.steps[:steps]:
            session.retrace(step, recording.path)
        return session

    def resume(self, path: Path) -> AnySession:
        """A file that turns out to be damaged is left exactly as it was."""
        if session := self.waiting_at(path):
            del self._pending[session]
            session.files[0].is_error_reported = False
            self.latest = session
            return session
        file = SaveFile(path, can_be_resumed=True)
        file.claim()
        try:
            recording = self.read(path)
            session = self.latest = self.rewound(recording)
        except UserError:
            file.close()
            raise
        file.continue_from(recording.length)
        session.files = [file]
        session.continues_older_format = recording.format < FORMAT
        if copy := self.folder.copy_path():
            session.files.append(SaveFile(copy))
            session.files[-1].write(path.read_bytes()[: recording.length].rstrip() + b"\n")
        return session

    def resume_latest(self) -> tuple[AnySession, str]:
        """Resume the latest game that opens. Also return the error of a later, damaged one."""
        damage = in_use = ""
        for path in self._each_unfinished():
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
        return next(filter(self._is_played, paths), paths[0])

    def has_unfinished(self) -> bool:
        self.flush()
        on_disk = map(self._is_played, self.folder.each("playing"))
        return bool(self._resumable_in_memory()) or any(on_disk)

    def unfinished(self) -> list[Path]:
        """The unfinished games that have at least one move, the most recently played first."""
        return list(self._each_unfinished())

    def _each_unfinished(self) -> Iterator[Path]:
        """Each file is opened only when it is reached, so resuming the latest stays quick."""
        self.flush()
        in_memory = {session.files[0].path for session in self._pending if _has_unwritten(session)}
        on_disk = [path for path in self.folder.paths("playing") if path not in in_memory]
        yield from reversed(self._resumable_in_memory())
        yield from filter(self._is_played, on_disk)

    def waiting_at(self, path: Path) -> AnySession | None:
        """The unfinished game whose file this is, if some of it is still only in memory."""
        return self._resumable_in_memory().get(path)

    def _resumable_in_memory(self) -> dict[Path, AnySession]:
        return {
            session.files[0].path: session
            for session, place in self._pending.items()
            if place == "playing" and _has_unwritten(session)
            if session.has_moves and not session.game.is_over
        }

    def _is_played(self, path: Path) -> bool:
        return not is_unplayed(path, self.game_type)

    def put_away(self, session: AnySession, unfinished: Place = "playing") -> None:
        """Close a game's files and move it to its folder, as soon as all of it is written."""
        if not session.is_kept:
            for file in session.files:
                file.close()
        if not all(file.is_closed for file in session.files):
            self._pending.setdefault(session, unfinished)
        self.flush()

    def flush(self) -> None:
        """Try again to write the games that were left while the disk was failing."""
        for session in list(self._pending):
            for file in session.files:
                file.flush()
            if not session.files[0].has_unwritten:
                self._move_to_its_folder(session)
                if not any(file.has_unwritten for file in session.files):
                    self._close_files(session)

    def close(self) -> list[str]:
        """Try a last write as the program ends. Return a message for each incomplete file."""
        if self.latest:
            self.put_away(self.latest)
        losses = []
        for session in list(self._pending):
            losses += [
                f"the last moves could not be saved to {file.path}: {file.error}"
                for file in session.files
                if file.has_unwritten and session.has_moves and os.path.exists(file.path)
            ]
            self._move_to_its_folder(session)
            self._close_files(session)
        return losses

    def _move_to_its_folder(self, session: AnySession) -> None:
        """The file decides, not the game: if the last move was never saved, it can be resumed."""
        autosave = session.files[0]
        if autosave.is_closed:
            return
        place = self._pending[session] if self._is_played(autosave.path) else "abandoned"
        if session.game.is_over and has_ended(autosave.path):
            place = "finished"
        autosave.close()
        if place != "playing":
            autosave.path = self.folder.move(autosave.path, place)

    def _close_files(self, session: AnySession) -> None:
        for file in session.files:
            file.close()
        del self._pending[session]


def _has_unwritten(session: AnySession) -> bool:
    return session.files[0].has_unwritten
