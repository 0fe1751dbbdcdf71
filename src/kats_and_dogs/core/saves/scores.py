"""Scores, worked out from the finished recordings. There is no score file to go wrong."""

from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from kats_and_dogs.core.errors import UserError
from kats_and_dogs.core.game import AnyGame, Result
from kats_and_dogs.core.saves.recording import read_outline, read_recording
from kats_and_dogs.core.saves.save_folder import SaveFolder
from kats_and_dogs.core.text import plural

BEST_SHOWN = 5


class Played(NamedTuple):
    path: Path
    seed: int
    result: Result

    def __str__(self) -> str:
        verdict = "won " if self.result.won else "lost"
        return f"{self.result.score:>5}  {verdict}  {self.result.summary}, seed {self.seed}"


class Standing(NamedTuple):
    mode: str
    games: list[Played]  # oldest first

    @property
    def best(self) -> list[Played]:
        return sorted(self.games, key=lambda game: -game.result.score)[:BEST_SHOWN]

    @property
    def record(self) -> str:
        wins = [game.result.won for game in self.games]
        streaks = [sum(run) for _, run in groupby(wins)]
        return (
            f"{plural(sum(wins), 'win')} in {plural(len(wins), 'game')}, "
            f"streak {streaks[-1]}, best streak {max(streaks)}"
        )


def standings(folder: SaveFolder, game_type: type[AnyGame]) -> tuple[list[Standing], list[str]]:
    """One for each mode, and a complaint for each file that had to be left out."""
    modes: dict[str, list[Played]] = {}
    complaints = []
    for path in sorted(folder.paths("finished")):
        try:
            setup, result = read_outline(path, game_type)
            if result is None:
                last_line = read_recording(path, game_type).steps[-1].line
                raise UserError(f"{path}, line {last_line}: the recording has no result")
            modes.setdefault(setup.mode, []).append(Played(path, setup.seed, result))
        except UserError as error:
            complaints.append(str(error))
    return [Standing(*entry) for entry in sorted(modes.items())], complaints
