"""The commands that are the same in both games."""

import argparse
import sys

from kats_and_dogs.cli import launch
from kats_and_dogs.cli.options import Commands, add_display, add_record
from kats_and_dogs.core.errors import UserError, reason
from kats_and_dogs.core.files.folders import replay_command, typed_path
from kats_and_dogs.core.text import printable
from kats_and_dogs.shell.app import App, Opening


def _add_file(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help="the latest game, unless you say")


SHARED_COMMANDS: Commands = {
    "resume": ("go on with the last unfinished game", [add_record, add_display]),
    "replay": ("watch a recorded game", [_add_file, add_display]),
    "scores": ("list the best games, wins and streaks", [add_display]),
}


def run_shared(app: App, options: argparse.Namespace) -> None:
    if "file" not in options:
        _check_save_folder(app)
    if options.command == "resume":
        session, damage = app.saves.resume_latest()
        launch.present(app, Opening(session, warnings=(damage,) if damage else ()))
    elif options.command == "replay":
        path = typed_path(options.file) if "file" in options else app.saves.latest_path()
        launch.present(app, Opening(recording=app.saves.read(path)))
    else:
        _print_scores(app)


def _check_save_folder(app: App) -> None:
    """Report a folder that cannot be read, which would otherwise look as if it had no games."""
    try:
        app.saves.folder.path.stat()
    except (FileNotFoundError, NotADirectoryError):
        return
    except OSError as error:
        raise UserError(f"cannot read {app.saves.folder.path}: {reason(error)}") from None


def _print_scores(app: App) -> None:
    from kats_and_dogs.saves.scores import scores_by_mode

    modes, complaints = scores_by_mode(app.saves.folder, app.saves.game_type)
    program = app.saves.game_type.name
    for complaint in complaints:
        print(f"{program}: left out {printable(complaint)}", file=sys.stderr)
    for scores in modes:
        print(f"{scores.mode}: {scores.record}")
        for game in scores.best:
            print(f"{game}\n{'':13}{replay_command(program, game.path)}")
    if not modes:
        print("No game has been finished yet.")
