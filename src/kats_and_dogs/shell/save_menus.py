"""The menus that lead to saved games: Continue, Scores and replays."""

import time
from functools import partial
from pathlib import Path

from kats_and_dogs.core.errors import UserError
from kats_and_dogs.core.saves.recording import read_outline
from kats_and_dogs.core.saves.scores import Standing, standings
from kats_and_dogs.shell.app import App
from kats_and_dogs.shell.replay import Replay
from kats_and_dogs.term.menu import Item, MenuScreen, notice
from kats_and_dogs.term.screen import Home, Next, Push

COLUMNS = 76


def continue_items(app: App) -> list[Item]:
    """One item if there is an unfinished game, else none."""
    if not app.saves.folder.has("playing"):
        return []
    return [Item("Continue", lambda: _choose_game(app), "c", "Pick up exactly where you left off.")]


def _choose_game(app: App) -> Next:
    paths = app.saves.folder.paths("playing")
    if len(paths) == 1:
        return _resume(app, paths[0])
    items = [Item(describe_save(app, path), partial(_resume, app, path)) for path in paths]
    return (
        Push(MenuScreen("Continue which game?", lambda: items, columns=COLUMNS)) if items else None
    )


def describe_save(app: App, path: Path) -> str:
    try:
        setup, _ = read_outline(path, app.saves.game_type)
        when = time.strftime("%d %b %H:%M", time.localtime(path.stat().st_mtime))
    except (UserError, OSError):
        return f"{path.name} (cannot be read)"
    return f"{when}  {setup.mode}, seed {setup.seed}"


def _resume(app: App, path: Path) -> Next:
    try:
        return Home(app.play_screen(app.saves.resume(path)))
    except UserError as error:
        return Push(notice("That game will not open", str(error)))


def watch(app: App, path: Path) -> Next:
    try:
        return Push(Replay(app, app.saves.read(path)))
    except UserError as error:
        return Push(notice("That replay will not open", str(error)))


def scores_item(app: App) -> Item:
    return Item("Scores", lambda: _show_scores(app), "h", "Your best games, and their replays.")


def _show_scores(app: App) -> Next:
    modes, complaints = standings(app.saves.folder, app.saves.game_type)
    items = [
        Item(m.mode, partial(_show_best, app, m), "", m.record, f"best {m.best[0].result.score}")
        for m in modes
    ]
    items += [Item("A file was left out", partial(Push, notice("Left out", c))) for c in complaints]
    if not items:
        return Push(notice("Scores", "No game has been finished yet."))
    return Push(MenuScreen("Scores", lambda: items, columns=COLUMNS))


def _show_best(app: App, standing: Standing) -> Next:
    items = [
        Item(str(game), partial(watch, app, game.path), note="Enter plays its replay.")
        for game in standing.best
    ]
    return Push(MenuScreen(f"Best games: {standing.mode}", lambda: items, standing.record, COLUMNS))
