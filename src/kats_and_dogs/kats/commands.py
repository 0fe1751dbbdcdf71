"""The commands and options of `kats`."""

import argparse
from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from kats_and_dogs.cli import launch
from kats_and_dogs.cli.bot_options import add_league, add_simulation, add_watch
from kats_and_dogs.cli.commands import SHARED_COMMANDS, run_shared
from kats_and_dogs.cli.options import (
    Adder,
    add_display,
    add_record,
    add_seed,
    checked_by,
    number_from,
    parse,
    settings_from,
)
from kats_and_dogs.core.errors import require
from kats_and_dogs.kats.content.setup import HUNTER_NAMES, MIN_SIDE, TOP_LEVEL, Setup, town_size
from kats_and_dogs.kats.engine.area import MAX_SIDE
from kats_and_dogs.kats.engine.events import MOST_KATS
from kats_and_dogs.kats.engine.rules import DIFFICULTIES
from kats_and_dogs.kats.game import KatsGame
from kats_and_dogs.kats.ui.app import KatsApp
from kats_and_dogs.shell.app import Opening

BOT_NAMES = ("random", "reckless", "careful", "trusting")
CAMPAIGN_OPTIONS = ("hunter", "level")


def run(arguments: Sequence[str] | None) -> int:
    return launch.run_program("kats", partial(_parse, arguments), _make_app, _dispatch)


def _make_app(options: argparse.Namespace) -> KatsApp:
    return KatsApp(
        settings_from(options, "kats", KatsApp.default_keys),
        _setup_from(options),
        getattr(options, "seed", None),
    )


def _dispatch(app: KatsApp, options: argparse.Namespace) -> None:
    if options.command in SHARED_COMMANDS:
        run_shared(app, options)
    elif options.command in ("simulate", "watch", "league"):
        _run_bots(app, options)
    elif options.command in ("play", "campaign"):
        setup = app.setup
        if options.command == "campaign":
            require("daily" not in options or app.seed is None, "--daily sets the seed itself")
            chosen = {name: getattr(options, name) for name in CAMPAIGN_OPTIONS if name in options}
            require(not ("daily" in options and chosen), "--daily sets the hunter and the level")
            setup = replace(setup, campaign=True, daily="daily" in options, **chosen).checked()
        launch.present(app, Opening(app.new_game(setup)))
    else:
        launch.present(app, Opening(tutorial=options.command == "tutorial"))


def _run_bots(app: KatsApp, options: argparse.Namespace) -> None:
    from kats_and_dogs.arena.contest import Contest, Terms
    from kats_and_dogs.cli.bot_commands import run_contest
    from kats_and_dogs.kats.bots import BOTS, with_calls_checked

    contest = Contest(partial(seeded_game, app.setup), BOTS, Terms(with_calls_checked))
    app.setup = Setup()  # the menu that follows `watch` must not inherit the bot's options
    run_contest(app, contest, options, in_pairs=False)


def seeded_game(setup: Setup, seed: int) -> KatsGame:
    return KatsGame(replace(setup, seed=seed))


def _parse(arguments: Sequence[str] | None) -> argparse.Namespace:
    playing = [add_seed, _add_town, _add_clock, add_record, add_display]
    for_bots: list[Adder] = [add_seed, _add_campaign, _add_town, _add_clock, _add_hunter_and_level]
    add_table = partial(add_league, bots=BOT_NAMES, each="bot", seconds=5)
    return parse(
        "kats",
        "Krazy Kats: bag every Kat in a dark town. With no command, opens the title menu.",
        playing,
        {
            "play": ("go straight into a town", playing),
            "campaign": (
                "seven nights, one life",
                [add_seed, _add_daily, _add_hunter_and_level, _add_clock, add_record, add_display],
            ),
            "tutorial": ("learn to play in three minutes", [add_display]),
            **SHARED_COMMANDS,
            "simulate": (
                "let a bot play many games",
                [partial(add_simulation, bots=BOT_NAMES), *for_bots],
            ),
            "watch": (
                "watch a bot play",
                [partial(add_watch, bots=BOT_NAMES), *for_bots, add_record, add_display],
            ),
            "league": ("rank several bots on the same games", [add_table, *for_bots]),
        },
        arguments,
    )


def _add_daily(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--daily", action="store_true", help="the same for everyone on a UTC date")


def _add_hunter_and_level(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("the campaign, unlocked or not")
    group.add_argument(
        "--hunter", choices=HUNTER_NAMES, type=str.lower, help="veteran, unless you say"
    )
    group.add_argument(
        "--level", type=number_from(1, TOP_LEVEL), metavar="N", help=f"1 to {TOP_LEVEL}"
    )


def _add_campaign(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--campaign", action="store_true", help="play campaigns, not towns")


def _add_town(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("the town")
    count = number_from(0, MOST_KATS)
    group.add_argument("--difficulty", choices=list(DIFFICULTIES), help="normal, unless you say")
    group.add_argument(
        "--size",
        type=checked_by(town_size),
        metavar="WxH",
        help=f"each side {MIN_SIDE} to {MAX_SIDE} squares",
    )
    group.add_argument("--stupid", type=count, metavar="N", help="how many Stupid Kats")
    group.add_argument("--smart", type=count, metavar="N", help="how many Smart Kats")
    group.add_argument("--classic", action="store_true", help="no plans, cover or bluffs")
    group.add_argument("--day", action="store_true", help="no darkness")
    group.add_argument("--flat", action="store_true", help="no houses or other obstacles")


def _add_clock(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--realtime", action="store_true", help="a live night: the Kats do not wait for you"
    )


def _setup_from(options: argparse.Namespace) -> Setup:
    given = {
        name: value for name, value in vars(options).items() if name in Setup.__struct_fields__
    }
    if options.command == "campaign":  # the setup made here is for the towns on the menu
        given = {name: given[name] for name in given.keys() - {"daily", *CAMPAIGN_OPTIONS}}
    if "size" in options:
        given["width"], given["height"] = options.size
    is_campaign = options.command == "campaign" or "campaign" in options
    require(not (is_campaign and "classic" in options), "--classic is a town, not a campaign")
    return Setup(**given).checked()
