"""The `league` command: several bots, the same games, one table."""

import argparse
import glob
import json
import os
import sys
from collections import Counter
from collections.abc import Iterator, Sequence

from kats_and_dogs.arena.bot_files import check_exists, file_and_name
from kats_and_dogs.arena.contest import Contest
from kats_and_dogs.arena.league import League
from kats_and_dogs.arena.standings import Standing, Table
from kats_and_dogs.cli import league_csv
from kats_and_dogs.cli.progress import Progress
from kats_and_dogs.cli.simulate import seeds_from
from kats_and_dogs.core.errors import require
from kats_and_dogs.core.text import printable, tail, width


def league(contest: Contest, options: argparse.Namespace, in_pairs: bool) -> None:
    bots = _entrants(options.bots, contest)
    require(len(bots) > 1 or not in_pairs, "a league needs at least two bots")
    if "csv" in options:
        league_csv.check_writable(options.csv)
    seeds = seeds_from(options, -(-options.games // 2) if in_pairs else options.games)
    contest = contest.on_terms(time_limit=options.time_limit, printing="discarded")
    fixtures = League(contest, bots, seeds, in_pairs)
    progress = Progress(fixtures.games)
    progress.follow(fixtures.play(options.jobs))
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
    if "csv" in options and progress.was_stopped and os.path.lexists(options.csv):
        print(printable(f"{options.csv} is left as it was."), file=sys.stderr)
    elif "csv" in options:
        league_csv.write_table(options.csv, standings)
    if progress.was_stopped:
        raise KeyboardInterrupt


def _entrants(typed: Sequence[str], contest: Contest) -> list[str]:
    bots = [bot for word in typed for bot in _expanded(word)]
    for bot, count in Counter(bots).items():
        check_exists(bot, contest.built_in)
        require(count == 1, f"{bot} is entered {count} times")
    return bots


def _expanded(word: str) -> list[str]:
    """Windows' shells leave a pattern such as `class\\*\\bot.py` to the program."""
    pattern = file_and_name(word)[0] or word
    if os.path.exists(pattern) or not {"*", "?"} & set(pattern):
        return [word]
    files = glob.glob(os.path.expanduser(pattern).replace("[", "[[]"))  # `[` is no wildcard there
    return [file + word.removeprefix(pattern) for file in sorted(files)] or [word]


def _as_json(standing: Standing) -> dict[str, object]:
    row = standing._asdict()
    row["clear_of_next"] = row.pop("is_clear_of_next")
    return row


def _table(standings: list[Standing]) -> Iterator[str]:
    names = [tail(printable(standing.bot), 30) for standing in standings]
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
