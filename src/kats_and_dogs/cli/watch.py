"""The `watch` command: a bot plays one game, which is then shown like a replay."""

import argparse
import tempfile
from pathlib import Path

from kats_and_dogs.arena import pool
from kats_and_dogs.arena.bot_files import check_exists
from kats_and_dogs.arena.console import RECORDING, printed_in
from kats_and_dogs.arena.referee import Contest, Fixture, shown
from kats_and_dogs.cli import launch
from kats_and_dogs.core.errors import UserError, reason
from kats_and_dogs.shell.app import App, Opening
from kats_and_dogs.shell.commentary import Commentary

TIME_LIMIT = 10  # seconds, after which the position where it stuck is shown


def watch(app: App, contest: Contest, options: argparse.Namespace) -> None:
    """The game is never in the save folder, so it cannot reach the scores or the unlocks."""
    check_exists(options.bot, contest.built_in)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        contest = contest._replace(watched=folder, time_limit=TIME_LIMIT)
        (outcome,) = pool.run(contest, [[Fixture((options.bot,), app.next_seed())]])
        if outcome.fault and not outcome.fault.is_in_play:
            raise UserError(outcome.fault.words)
        recording, printed = app.saves.read(folder / RECORDING), printed_in(folder)
        if copy := app.saves.folder.copy_path():
            try:
                copy.write_bytes(recording.path.read_bytes())
            except OSError as error:
                raise UserError(f"cannot record to {copy}: {reason(error)}") from None
    fault = f"{outcome.fault.words} {outcome.fault.advice}" if outcome.fault else ""
    moves = [shown(step.action) for step in recording.steps[1:]]
    commentary = Commentary(options.bot, moves, printed, fault, starts_at_end="end" in options)
    launch.present(app, Opening(recording=recording, commentary=commentary))
