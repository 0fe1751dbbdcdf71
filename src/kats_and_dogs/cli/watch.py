"""The `watch` command: a bot plays one game, which is then shown like a replay."""

import argparse
import tempfile
from collections import defaultdict
from pathlib import Path

from kats_and_dogs.arena import pool
from kats_and_dogs.arena.actions import shown
from kats_and_dogs.arena.bot_files import check_exists
from kats_and_dogs.arena.console import MOST_PRINTED, Printed, Step
from kats_and_dogs.arena.contest import Contest, Fixture
from kats_and_dogs.cli import launch
from kats_and_dogs.core.errors import UserError, reason
from kats_and_dogs.saves.recording import Recording
from kats_and_dogs.shell.app import App, Opening
from kats_and_dogs.shell.commentary import Commentary

TIME_LIMIT = 10  # seconds, after which the position where it stuck is shown


def watch(app: App, contest: Contest, options: argparse.Namespace) -> None:
    """The game is never in the save folder, so it cannot reach the scores or the unlocks."""
    check_exists(options.bot, contest.built_in)
    lines: list[bytes] = []
    printed = defaultdict[int, bytes](bytes)  # by how many lines came before it

    def note(news: Step | Printed) -> None:
        if isinstance(news, Step):
            lines.append(news.line)
        else:
            printed[len(lines)] += news.data

    contest = contest.on_terms(time_limit=TIME_LIMIT, printing="collected")
    (outcome,) = pool.run(contest, [[Fixture((options.bot,), app.next_seed())]], watcher=note)
    trouble = ""
    for fault in outcome.faults:
        if not fault.is_in_play:
            raise UserError(fault.words)
        trouble = f"{fault.words} {fault.advice}".strip()
    recording = _as_recording(app, b"".join(lines))
    moves = [shown(step.action) for step in recording.steps[1:]]
    texts = {steps: data.decode(errors="replace")[:MOST_PRINTED] for steps, data in printed.items()}
    commentary = Commentary(options.bot, moves, texts, trouble, starts_at_end="end" in options)
    launch.present(app, Opening(recording=recording, commentary=commentary))


def _as_recording(app: App, data: bytes) -> Recording:
    """Read it back from the file that `--record` asks for, or else from a temporary one."""
    with tempfile.TemporaryDirectory() as folder:
        path = app.saves.folder.copy_path() or Path(folder, "game.jsonl")
        try:
            path.write_bytes(data)
        except OSError as error:
            raise UserError(f"cannot record to {path}: {reason(error)}") from None
        return app.saves.read(path)
