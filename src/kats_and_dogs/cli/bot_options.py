"""The options of `simulate`, `watch` and `league`, which are the same in both games."""

import argparse
import math
from collections.abc import Sequence
from typing import Any

from kats_and_dogs.cli.options import checked_by, number_from
from kats_and_dogs.core.errors import UserError
from kats_and_dogs.core.files.folders import typed_path
from kats_and_dogs.core.files.quoting import unescaped


class _SingleBot(argparse.Action):
    """Refuse a second `--bot`, which argparse would silently use in place of the first."""

    def __call__(self, parser: Any, options: argparse.Namespace, value: Any, *_: Any) -> None:
        if "has_bot" in options:
            raise UserError(
                f"--bot is given twice; to compare bots, use `{parser.prog.split()[0]} league`"
            )
        options.bot, options.has_bot = unescaped(value), True


def _bot_help(bots: Sequence[str]) -> str:
    return f"{', '.join(bots)}, or your own as FILE.py or FILE.py:NAME"


def _add_bot(parser: argparse.ArgumentParser, bots: Sequence[str]) -> None:
    parser.add_argument(
        "--bot", action=_SingleBot, default=bots[0], metavar="BOT", help=_bot_help(bots)
    )


def _add_many_games(parser: argparse.ArgumentParser, each: str) -> None:
    games, jobs = number_from(1, 10**7), number_from(1, 60)
    parser.add_argument(
        "--games", type=games, default=100, metavar="N", help=f"{each}100 unless you say"
    )
    parser.add_argument("--jobs", type=jobs, default=1, metavar="N", help="processes to play them")
    parser.add_argument("--json", action="store_true", help="print the report as JSON")


def add_simulation(parser: argparse.ArgumentParser, bots: Sequence[str]) -> None:
    _add_bot(parser, bots)
    _add_many_games(parser, "")
    parser.add_argument(
        "--keep", type=typed_path, metavar="FOLDER", help="save the lost games here"
    )


def add_watch(parser: argparse.ArgumentParser, bots: Sequence[str]) -> None:
    _add_bot(parser, bots)
    parser.add_argument("--end", action="store_true", help="start at the last position")


def add_league(
    parser: argparse.ArgumentParser, bots: Sequence[str], each: str, seconds: int
) -> None:
    parser.add_argument("bots", nargs="+", metavar="BOT", help=_bot_help(bots))
    _add_many_games(parser, f"for each {each}; ")
    parser.add_argument(
        "--time-limit",
        type=checked_by(_seconds),
        default=seconds,
        metavar="SECONDS",
        help=f"a bot's thinking in one game; {seconds} unless you say",
    )
    parser.add_argument("--csv", type=typed_path, metavar="FILE", help="also write the table here")


def _seconds(typed: str) -> float:
    try:
        seconds = float(typed)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds <= 3600:
        raise UserError(f"{typed!r} is not a number of seconds above 0 and up to 3600")
    return seconds
