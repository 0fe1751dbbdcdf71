"""Saved games of Celeb Dogs, in which a seat may name a bot file. Such a file is never run."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from kats_and_dogs.core.game import AnyGame
from kats_and_dogs.dogs.engine.seats import is_bot_file
from kats_and_dogs.dogs.game import DogsGame
from kats_and_dogs.dogs.setup import Setup
from kats_and_dogs.saves.recording import read_outline
from kats_and_dogs.saves.save_folder import Place
from kats_and_dogs.saves.saved_games import SavedGames
from kats_and_dogs.saves.session import AnySession, Narrator


class DogsSaves(SavedGames):
    def __init__(self, narrator: Callable[[AnyGame], Narrator[Any]]) -> None:
        super().__init__(DogsGame, narrator)
        self.when_put_away: dict[AnySession, Callable[[], object]] = {}

    def resume(self, path: Path) -> AnySession:
        """Scruff takes each bot's seat under his own name, so nothing is added to the recording."""
        setup = None if self.waiting_at(path) else read_outline(path, self.game_type)[0]
        if not (isinstance(setup, Setup) and setup.has_bot_file):
            return super().resume(path)
        seats = tuple("random" if is_bot_file(seat) else seat for seat in setup.all_seats)
        session = self.latest = self.rewound(
            self.read(path)._replace(setup=setup.with_seats(seats))
        )
        session.is_kept = False
        self.when_put_away[session] = partial(self._stop_offering, path, session)
        bots = " and ".join(setup.players.bot_files.values())
        session.warnings = [f"Scruff takes the seat of {bots}. This game is not saved or scored."]
        return session

    def put_away(self, session: AnySession, unfinished: Place = "playing") -> None:
        if tidy_up := self.when_put_away.pop(session, None):
            tidy_up()
        super().put_away(session, unfinished)

    def _stop_offering(self, path: Path, session: AnySession) -> None:
        """Once Scruff has finished a bot's game, its recording is no longer offered."""
        if session.game.is_over:
            self.folder.move(path, "abandoned")
