"""The `simulate` command: run the games, show progress, and print the report."""

import argparse
import json
import sys
import time
from collections import Counter
from typing import Any

from kats_and_dogs.core.dice import MAX_SEED
from kats_and_dogs.core.errors import require
from kats_and_dogs.core.simulation import Outcome, Trial, run, wilson_interval
from kats_and_dogs.core.text import printable

QUIET_SECONDS = 2.0  # a shorter run shows no progress


def simulate(trial: Trial, mode: str, options: argparse.Namespace) -> None:
    first = getattr(options, "seed", 0)
    seeds = range(first, first + options.games)
    require(seeds[-1] <= MAX_SEED, f"the last game's seed would be over {MAX_SEED}")
    outcomes: list[Outcome] = []
    started = told = time.perf_counter()
    on_terminal = sys.stderr.isatty()
    for batch in run(trial, seeds, options.jobs):
        outcomes += batch
        if (now := time.perf_counter()) - told > (0.5 if on_terminal else QUIET_SECONDS):
            told, end = now, "\r" if on_terminal else "\n"
            print(f"{len(outcomes)} of {len(seeds)} games", end=end, file=sys.stderr, flush=True)
    if on_terminal and told != started:
        print(" " * 40, end="\r", file=sys.stderr)
    report = {"bot": trial.bot, "mode": mode, "seed": first, **summary(outcomes)}
    report["seconds"] = round(time.perf_counter() - started, 4)
    print(json.dumps(report) if "json" in options else _table(report))


def summary(outcomes: list[Outcome]) -> dict[str, Any]:
    games, wins = len(outcomes), sum(outcome.won for outcome in outcomes)
    losses = Counter(outcome.cause_of_loss for outcome in outcomes if not outcome.won)
    return {
        "games": games,
        "wins": wins,
        "win_rate": round(wins / games, 4),
        "interval": [round(end, 4) for end in wilson_interval(wins, games)],
        "actions": sum(outcome.actions for outcome in outcomes),
        "mean_turns": round(sum(outcome.turns for outcome in outcomes) / games, 1),
        "most_turns": max(outcome.turns for outcome in outcomes),
        "stalled": losses["stalled"],
        "losses": dict(sorted(losses.items())),
    }


def _table(report: dict[str, Any]) -> str:
    low, high = report["interval"]
    rows = [
        ("Bot", printable(report["bot"])),
        ("Games", f"{report['games']} from seed {report['seed']}: {printable(report['mode'])}"),
        (
            "Wins",
            f"{report['wins']}, or {report['win_rate']:.1%} (95% interval {low:.1%} to {high:.1%})",
        ),
        ("Turns", f"{report['mean_turns']} on average, {report['most_turns']} at most"),
        *(("Lost", f"{count}: {cause}") for cause, count in report["losses"].items()),
        ("Time", f"{report['seconds']:.2f} s for {report['actions']} actions"),
    ]
    return "\n".join(f"{label:7}{text}" for label, text in rows)
