"""The `simulate` command: one bot plays many games."""

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from kats_and_dogs.arena import pool
from kats_and_dogs.arena.bot_files import check_exists
from kats_and_dogs.arena.contest import Contest, Fixture, Outcome
from kats_and_dogs.arena.referee import Referee
from kats_and_dogs.arena.standings import wilson_interval
from kats_and_dogs.cli.progress import Progress
from kats_and_dogs.core.dice import MAX_SEED
from kats_and_dogs.core.errors import UserError, reason, require
from kats_and_dogs.core.files.quoting import quoted
from kats_and_dogs.core.text import printable

GAMES_PER_BATCH = 20
LOST_SEEDS_SHOWN = 8


def seeds_from(options: argparse.Namespace, count: int) -> range:
    first = getattr(options, "seed", 0)
    require(first + count - 1 <= MAX_SEED, f"the last game's seed would be over {MAX_SEED}")
    return range(first, first + count)


def play_seeds(contest: Contest, bot: str, seeds: range, jobs: int = 1) -> Iterator[Outcome]:
    if jobs == 1 and bot in contest.built_in:  # a built-in bot needs no process of its own
        return (Referee(contest, Fixture((bot,), seed)).play() for seed in seeds)
    size = max(GAMES_PER_BATCH, min(len(seeds) // 500, 1000))
    batches = (
        [Fixture((bot,), seed) for seed in seeds[first : first + size]]
        for first in range(0, len(seeds), size)
    )
    return pool.run(contest, batches, jobs)


def watch_command(contest: Contest, bot: str, seed: int) -> str:
    program, kind, options = contest.new_game(seed).setup.command.split(" ", 2)
    flag = "" if kind == "play" else f" --{kind}"  # such as `--campaign`
    return f"{program} watch --bot {quoted(bot)}{flag} {options}"


def simulate(contest: Contest, options: argparse.Namespace) -> None:
    bot, seeds = options.bot, seeds_from(options, options.games)
    check_exists(bot, contest.built_in)
    if "keep" in options:
        contest = contest._replace(keep=_created_folder(options.keep))
    progress = Progress(len(seeds))
    progress.follow(play_seeds(contest, bot, seeds, options.jobs), until_a_fault=True)
    outcomes = progress.outcomes
    if outcomes and outcomes[-1].faults:
        raise _fault_error(contest, outcomes[-1])
    mode = contest.new_game(seeds[0]).setup.mode
    report = {"bot": bot, "mode": mode, "seed": seeds[0], **summary(outcomes)}
    report |= {"seconds": round(progress.seconds, 4), "stopped": progress.was_stopped}
    print(json.dumps(report) if "json" in options else _table(report, contest), flush=True)
    if progress.was_stopped:
        raise KeyboardInterrupt


def _created_folder(folder: Path) -> Path:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise UserError(f"cannot keep games in {folder}: {reason(error)}") from None
    return folder


def _fault_error(contest: Contest, outcome: Outcome) -> UserError:
    ((bot,), seed), (fault,) = outcome.fixture, outcome.faults
    error = UserError(fault.words)
    if fault.advice:
        error.add_note(fault.advice)
    if fault.is_in_play:
        error.add_note(f"To see that position: {watch_command(contest, bot, seed)} --end")
    return error


def summary(outcomes: list[Outcome]) -> dict[str, Any]:
    lost = [outcome for outcome in outcomes if outcome.winner is None]
    games, wins = len(outcomes), len(outcomes) - len(lost)
    losses = Counter(outcome.cause_of_loss for outcome in lost)
    return {
        "games": games,
        "wins": wins,
        "win_rate": round(wins / max(1, games), 4),
        "interval": [round(end, 4) for end in wilson_interval(wins, games)],
        "actions": sum(outcome.actions for outcome in outcomes),
        "mean_turns": round(sum(outcome.turns for outcome in outcomes) / max(1, games), 1),
        "most_turns": max((outcome.turns for outcome in outcomes), default=0),
        "stalled": losses["stalled"],
        "losses": dict(sorted(losses.items())),
        "lost_seeds": [outcome.fixture.seed for outcome in lost[:LOST_SEEDS_SHOWN]],
    }


def _table(report: dict[str, Any], contest: Contest) -> str:
    low, high = report["interval"]
    stopped = ", stopped early" if report["stopped"] else ""
    rows = [
        ("Bot", report["bot"]),
        ("Games", f"{report['games']} from seed {report['seed']}: {report['mode']}{stopped}"),
        (
            "Wins",
            f"{report['wins']}, or {report['win_rate']:.1%} (95% interval {low:.1%} to {high:.1%})",
        ),
        ("Turns", f"{report['mean_turns']} on average, {report['most_turns']} at most"),
        *(("Lost", f"{count}: {cause}") for cause, count in report["losses"].items()),
        ("Time", f"{report['seconds']:.2f} s for {report['actions']} actions"),
    ]
    if lost := report["lost_seeds"]:
        more = ", ..." if report["games"] - report["wins"] > len(lost) else ""
        rows.append(("Seeds", f"lost: {', '.join(map(str, lost))}{more}"))
        rows.append(("Watch", watch_command(contest, report["bot"], lost[0])))
        rows += [("Kept", f"the lost games, in {contest.keep}")] if contest.keep else []
    return "\n".join(f"{label:7}{printable(text)}" for label, text in rows)
