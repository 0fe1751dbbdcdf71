"""`dogs show`, and the bots' commands when they are given `--show`."""

import argparse
from functools import partial

from msgspec.structs import replace

from kats_and_dogs.cli import launch
from kats_and_dogs.core.errors import require
from kats_and_dogs.dogs.engine.cards import Pack
from kats_and_dogs.dogs.show.field import find_entry
from kats_and_dogs.dogs.show.season import Season
from kats_and_dogs.dogs.show.setup import ShowSetup
from kats_and_dogs.dogs.ui.app import DogsApp
from kats_and_dogs.dogs.ui.show.menu import new_season
from kats_and_dogs.shell.app import Opening

FOR_OTHER_GAMES = ("cards", "rules", "rounds", "seats", "opponent", "two_player")
SET_BY_DAILY = ("seed", "level", "dog", "deck", "categories")


def run_show(app: DogsApp, options: argparse.Namespace) -> None:
    _refuse(options, FOR_OTHER_GAMES, "Best in Show")
    if "daily" in options:
        _refuse(options, SET_BY_DAILY, "--daily, which is the same for everyone")
        launch.present(app, Opening(new_season(app, ShowSetup(daily=True), app.pack)))
        return
    deck = app.pack.read()
    favourite = find_entry(deck.pack, options.dog).name if "dog" in options else ""
    setup = ShowSetup(level=getattr(options, "level", 1), favourite=favourite)
    if options.command == "show":
        session = new_season(app, setup, app.pack)
        launch.present(app, Opening(session, warnings=app.pack.warnings(deck)))
    else:
        _run_bots(app, app.pack.named_in(setup), deck.pack, options)


def _refuse(options: argparse.Namespace, names: tuple[str, ...], what: str) -> None:
    for name in names:
        require(name not in options, f"--{name.replace('_', '-')} does not go with {what}")


def _run_bots(app: DogsApp, setup: ShowSetup, pack: Pack, options: argparse.Namespace) -> None:
    # These take over 10 ms to import, which a season need not wait for.
    from kats_and_dogs.arena.contest import Contest
    from kats_and_dogs.cli.bot_commands import run_contest
    from kats_and_dogs.dogs.show.bots import SHOW_BOTS

    contest = Contest(partial(seeded_season, setup, pack), SHOW_BOTS)
    run_contest(app, contest, options, in_pairs=False)


def seeded_season(setup: ShowSetup, pack: Pack, seed: int) -> Season:
    return Season(replace(setup, seed=seed), pack)
