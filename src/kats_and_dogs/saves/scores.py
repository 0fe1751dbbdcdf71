"""Scores, worked out from the recordings. There is no score file to go wrong."""

from collections import Counter
from contextlib import suppress
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from kats_and_dogs.core.errors import UserError
from kats_and_dogs.core.game import AnyGame, Result, Setup
from kats_and_dogs.core.text import plural
from kats_and_dogs.saves.peek import has_ended, is_unplayed
from kats_and_dogs.saves.recording import read_outline, read_recording
from kats_and_dogs.saves.save_folder import SaveFolder

BEST_SHOWN = 5


class FinishedGame(NamedTuple):
    path: Path
    setup: Setup
    result: Result

    def __str__(self) -> str:
        verdict = "won " if self.result.won else "lost"
        if self.result.winner:
            verdict = f"{self.result.winner} won"
        return f"{self.result.score:>5}  {verdict}  {self.result.summary}, seed {self.setup.seed}"


class ModeScores(NamedTuple):
    mode: str
    games: list[FinishedGame]  # oldest first
    repeats: int = 0  # finished daily runs that were not first attempts, and so are not in `games`

    @property
    def best(self) -> list[FinishedGame]:
        return sorted(self.games, key=lambda game: -game.result.score)[:BEST_SHOWN]

    @property
    def record(self) -> str:
        """Wins and streaks in a few words, or who won how many in games with named players."""
        if winners := Counter(game.result.winner for game in self.games if game.result.winner):
            tally = ", ".join(f"{name} won {count}" for name, count in winners.most_common())
            return f"{plural(len(self.games), 'game')}: {tally}"
        wins = [game.result.won for game in self.games]
        streaks = [sum(run) for _, run in groupby(wins)] or [0]
        return (
            f"{plural(sum(wins), 'win')} in {plural(len(wins), 'game')}, "
            f"streak {streaks[-1]}, best streak {max(streaks)}"
            + (f", {plural(self.repeats, 'repeat')} unranked" if self.repeats else "")
        )


def scores_by_mode(
    folder: SaveFolder, game_type: type[AnyGame]
) -> tuple[list[ModeScores], list[str]]:
    """The scores of each mode, and a message for each file that had to be left out."""
    # A game that was killed as it ended has not been moved yet.
    paths = [*folder.each("finished"), *filter(has_ended, folder.each("playing"))]
    finished, complaints = {}, []
    for path in sorted(paths, key=_order_begun):
        try:
            finished[path] = _outcome(path, game_type)
        except UserError as error:
            complaints.append(str(error))
    repeats = _repeated_dailies(
        {path: setup for path, (setup, _) in finished.items()}, folder, game_type
    )
    modes: dict[str, list[FinishedGame]] = {}
    for path, (setup, result) in finished.items():
        if getattr(setup, "has_bot_file", False):  # a bot file can change, so it is not ranked
            continue
        modes.setdefault(result.mode or setup.mode, []).append(FinishedGame(path, setup, result))
    found = []
    for mode, games in sorted(modes.items()):
        ranked = [game for game in games if game.path not in repeats]
        found.append(ModeScores(mode, ranked, len(games) - len(ranked)))
    return found, complaints


def _outcome(path: Path, game_type: type[AnyGame]) -> tuple[Setup, Result]:
    setup, result = read_outline(path, game_type)
    if result and has_ended(path):
        return setup, result
    last_line = read_recording(path, game_type).steps[-1].line
    fault = "has a result, but the game never ended" if result else "has no result"
    raise UserError(f"{path}, line {last_line}: the recording {fault}")


def _repeated_dailies(
    finished: dict[Path, Setup], folder: SaveFolder, game_type: type[AnyGame]
) -> set[Path]:
    """The daily runs that had been tried before, to the end or not, or as a seeded campaign."""
    dailies = {path for path, setup in finished.items() if getattr(setup, "daily", False)}
    if not dailies:
        return set()
    seeds, firsts = {finished[path].seed for path in dailies}, dict[str, Path]()
    for path in sorted(folder.paths("playing", "finished", "abandoned"), key=_order_begun):
        with suppress(UserError):
            setup = finished.get(path) or read_outline(path, game_type)[0]
            if setup.seed in seeds and not is_unplayed(path, game_type):
                firsts.setdefault(setup.command, path)
    return dailies - set(firsts.values())


def _order_begun(path: Path) -> tuple[str, bool]:
    """Sort by stem, so `name` is before `name-2`. If two are equal, the finished one is first."""
    return path.stem, path.parent.name != "finished"
