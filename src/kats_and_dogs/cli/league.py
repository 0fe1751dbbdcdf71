"""The `league` command: several bots, the same games, one table."""

import argparse
import csv
import json
import os
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from pathlib import Path

from kats_and_dogs.arena import pool
from kats_and_dogs.arena.bot_files import check_exists
from kats_and_dogs.arena.referee import Contest, Fixture
from kats_and_dogs.arena.standings import Standing, Table
from kats_and_dogs.cli.progress import Progress
from kats_and_dogs.cli.simulate import seeds_from
from kats_and_dogs.core.errors import UserError, reason, require
from kats_and_dogs.core.text import printable, shorten, width

SEEDS_PER_BATCH = 50
COLUMNS = ("rank", "bot", "games", "wins", "forfeits", "win_rate", "low", "high", "clear_of_next")
FORMULA_STARTS = tuple("=+-@")


def league(contest: Contest, options: argparse.Namespace, in_pairs: bool) -> None:
    """`in_pairs` has each two bots play each deal from both seats. Otherwise each plays alone."""
    bots = _entrants(options.bots, contest)
    require(len(bots) > 1 or not in_pairs, "a league needs at least two bots")
    if "csv" in options:
        _check_writable(options.csv)
    seeds = seeds_from(options, -(-options.games // 2) if in_pairs else options.games)
    line_ups: list[list[tuple[str, ...]]] = [[(bot,)] for bot in bots]
    if in_pairs:
        line_ups = [[pair, pair[::-1]] for pair in combinations(bots, 2)]
    contest = contest._replace(time_limit=options.time_limit, is_league=True)
    progress = Progress(len(seeds) * sum(map(len, line_ups)))
    progress.follow(pool.run(contest, _batches(line_ups, seeds), options.jobs))
    (table := Table(bots)).add(progress.outcomes)
    standings, mode = table.standings(), contest.new_game(seeds[0]).setup.mode
    if "json" in options:
        report = {"mode": mode, "seed": seeds[0], "games": len(progress.outcomes)}
        rows = [_as_json(standing) for standing in standings]
        print(
            json.dumps({**report, "stopped": progress.was_stopped, "standings": rows}), flush=True
        )
    else:
        stopped = ", stopped early" if progress.was_stopped else ""
        print(printable(f"{len(progress.outcomes)} games from seed {seeds[0]}: {mode}{stopped}"))
        print(*_table(standings), sep="\n", flush=True)
    if "csv" in options:
        _write_csv(options.csv, standings)
    if progress.was_stopped:
        raise KeyboardInterrupt


def _entrants(typed: Sequence[str], contest: Contest) -> list[str]:
    """Windows leaves a pattern such as `bots\\*.py` to the program."""
    bots: list[str] = []
    for bot in typed:
        is_pattern = "*" in Path(bot).name and not os.path.exists(bot)
        matches = sorted(Path(bot).parent.glob(Path(bot).name)) if is_pattern else []
        bots += list(map(str, matches)) or [bot]
    for bot, count in Counter(bots).items():
        check_exists(bot, contest.built_in)
        require(count == 1, f"{bot} is entered {count} times")
    return bots


def _batches(
    line_ups: Sequence[Sequence[tuple[str, ...]]], seeds: range
) -> Iterator[list[Fixture]]:
    for first in range(0, len(seeds), SEEDS_PER_BATCH):
        for orders in line_ups:
            block = seeds[first : first + SEEDS_PER_BATCH]
            yield [Fixture(bots, seed) for seed in block for bots in orders]


def _as_json(standing: Standing) -> dict[str, object]:
    row = standing._asdict()
    row["clear_of_next"] = row.pop("is_clear_of_next")
    return row


def _table(standings: list[Standing]) -> Iterator[str]:
    names = [shorten(printable(standing.bot)[::-1], 30)[::-1] for standing in standings]
    room = max(3, *map(width, names))
    yield f"{'':4}{'Bot':{room}}   Games    Wins    Rate    95% interval  Forfeits"
    for rank, (name, row) in enumerate(zip(names, standings, strict=True), 1):
        low, high = row.interval
        yield (
            f"{rank:<4}{name}{' ' * (room - width(name))}"
            f"{row.games:8}{row.wins:8}{row.win_rate:8.1%}"
            f"{low:9.1%}-{high:<6.1%}{row.forfeits:10}{'' if row.is_clear_of_next else '  ='}"
        )
    if not all(row.is_clear_of_next for row in standings):
        yield "= The gap to the next bot is too small to mean anything. More --games may settle it."
    for row in standings:
        if row.first_fault:
            yield printable(f"{row.bot} first forfeited like this: {row.first_fault}")


def _check_writable(path: Path) -> None:
    """Before the league is played. Only an earlier league's table is ever written over."""
    try:
        if os.path.lexists(path):
            with path.open(encoding="utf-8-sig", errors="replace") as file:
                heading = file.readline(200).strip()
            is_ours = heading in ("", ",".join(COLUMNS))
            require(is_ours, f"{path} is not a league's table; give --csv another name")
    except OSError as error:
        raise UserError(f"cannot write {path}: {reason(error)}") from None
    require(os.access(path.parent, os.W_OK), f"cannot write {path}: its folder is not writable")


def _write_csv(path: Path, standings: list[Standing]) -> None:
    """With the mark by which a spreadsheet knows UTF-8, and no name that it would run as a sum."""
    try:
        with path.open("w", encoding="utf-8-sig", newline="") as file:
            writer = csv.writer(file)
            writer.writerow(COLUMNS)
            for rank, row in enumerate(standings, 1):
                name = printable(row.bot)
                name = f"'{name}" if name.lstrip().startswith(FORMULA_STARTS) else name
                counts = row.games, row.wins, row.forfeits, row.win_rate
                writer.writerow([rank, name, *counts, *row.interval, int(row.is_clear_of_next)])
    except OSError as error:
        raise UserError(f"cannot write {path}: {reason(error)}") from None
