"""The menus that lead to saved games: Continue, Scores and replays."""

import time
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from kats_and_dogs.core.errors import UserError
from kats_and_dogs.saves.recording import read_outline
from kats_and_dogs.shell.app import App
from kats_and_dogs.shell.pages import LAST, Menu, Notice, Option, Play, Step, Watch

if TYPE_CHECKING:
    from kats_and_dogs.saves.scores import ModeScores

COLUMNS = 76


def continue_options(app: App) -> list[Option]:
    """One option if there is an unfinished game, else none."""
    if not app.saves.has_unfinished():
        return []
    note = "Pick up exactly where you left off."
    return [
        Option("Continue", partial(_choose_game, app), "c", note, is_suggested=True, number=LAST)
    ]


def _choose_game(app: App) -> Step:
    paths = app.saves.unfinished()
    if len(paths) == 1:
        return _resume(app, paths[0])
    games = [Option(_describe_save(app, path), partial(_resume, app, path)) for path in paths]
    return Menu("Continue which game?", lambda: games, columns=COLUMNS) if games else None


def _describe_save(app: App, path: Path) -> str:
    if session := app.saves.waiting_at(path):
        return f"Not saved yet: {session.game.setup.mode}, seed {session.game.setup.seed}"
    try:
        setup, _ = read_outline(path, app.saves.game_type)
        when = time.strftime("%d %b %H:%M", time.localtime(path.stat().st_mtime))
    except (UserError, OSError):
        return f"{path.name} (cannot be read)"
    return f"{when}  {setup.mode}, seed {setup.seed}"


def _resume(app: App, path: Path) -> Step:
    try:
        return Play(app.saves.resume(path))
    except UserError as error:
        return Notice("That game will not open", str(error))


def scores_option(app: App) -> Option:
    return Option("Scores", partial(_scores, app), "h", "Your best games, and their replays.")


def _scores(app: App) -> Step:
    from kats_and_dogs.saves.scores import scores_by_mode

    app.saves.flush()
    modes, complaints = scores_by_mode(app.saves.folder, app.saves.game_type)
    options = [
        Option(
            scores.mode,
            partial(_best_games, scores),
            note=scores.record,
            value=f"best {scores.best[0].result.score}" if scores.games else "",
        )
        for scores in modes
    ]
    options += [Option("A file was left out", partial(Notice, "Left out", c)) for c in complaints]
    if not options:
        return Notice("Scores", "No game has been finished yet.")
    return Menu("Scores", lambda: options, columns=COLUMNS)


def _best_games(scores: "ModeScores") -> Step:
    if not scores.games:
        return Notice("Nothing ranks yet", "Only your first attempt at each daily run ranks.")
    games = [
        Option(str(game), partial(Watch, game.path), key_hint="Enter plays its replay.")
        for game in scores.best
    ]
    return Menu(f"Best games: {scores.mode}", lambda: games, scores.record, COLUMNS)
