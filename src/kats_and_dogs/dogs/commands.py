"""The commands and options of `dogs`."""

import argparse
from collections.abc import Sequence
from functools import partial
from typing import get_args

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
from kats_and_dogs.dogs.deck_commands import add_deck_file, add_pack, pack_from, print_deck
from kats_and_dogs.dogs.engine.cards import Pack
from kats_and_dogs.dogs.engine.seats import MAX_SEATS, MIN_SEATS, Opponent, read_seats
from kats_and_dogs.dogs.game import DogsGame
from kats_and_dogs.dogs.setup import (
    CARDS_A_SEAT,
    CARDS_FOR_DARES,
    MAX_CARDS,
    MIN_CARDS,
    MOST_ROUNDS,
    RulesName,
    Setup,
    pack_size,
)
from kats_and_dogs.dogs.ui.app import DogsApp
from kats_and_dogs.shell.app import Opening


def run(arguments: Sequence[str] | None) -> int:
    return launch.run_program("dogs", partial(_parse, arguments), _make_app, _dispatch)


def _make_app(options: argparse.Namespace) -> DogsApp:
    return DogsApp(
        settings_from(options, "dogs", DogsApp.default_keys),
        _setup_from(options),
        getattr(options, "seed", None),
        pack_from(options),
    )


def _setup_from(options: argparse.Namespace) -> Setup:
    """With no `--rules`, a table that only playground rules allow gets those."""
    given = vars(options)
    setup = Setup(opponent=given.get("opponent", "random"), two_player="two_player" in options)
    if "seats" in options:
        # argparse sees no clash between an option before the command and one after it.
        require(setup == Setup(), "--seats cannot go with --opponent or --two-player")
        setup = setup.seating(options.seats)
    rounds = given.get("rounds", 0)
    rules = given.get("rules", "playground" if rounds or len(setup.sitters) > 2 else "classic")
    return replace(setup, rules=rules, rounds=rounds).checked()


def _dispatch(app: DogsApp, options: argparse.Namespace) -> None:
    if options.command in SHARED_COMMANDS:
        run_shared(app, options)
        return
    deck = app.pack.read()  # a bad deck is reported now, in the shell, where it can be mended
    cards = getattr(options, "cards", str(app.setup.usual_cards(len(deck.pack.entries))))
    if options.command == "deck":
        print_deck(deck)
    elif options.command in ("simulate", "watch", "league"):
        count = pack_size(cards, len(deck.pack.entries), len(app.setup.sitters))
        _run_bots(app, replace(app.setup, cards=count), deck.pack, options)
    elif options.command == "play":
        launch.present(
            app, Opening(app.new_game(cards, deck.pack), warnings=app.pack.warnings(deck))
        )
    else:
        launch.present(app, Opening())


def _run_bots(app: DogsApp, setup: Setup, pack: Pack, options: argparse.Namespace) -> None:
    """A bot plays every person's seat. Among computers alone, the report is the first one's."""
    # These take over 10 ms to import, which a game need not wait for.
    from kats_and_dogs.arena.contest import Contest, Terms
    from kats_and_dogs.cli.league import league
    from kats_and_dogs.cli.simulate import simulate
    from kats_and_dogs.cli.watch import watch
    from kats_and_dogs.dogs.bots import BOTS, for_any_rules

    require(
        not setup.has_bot_file,
        "a bot file in --seats is for a person to play against; for bots alone, use `dogs league`",
    )
    if options.command == "league":
        require(setup.sitters == Setup().sitters, "a league seats its own bots, two at a time")
        setup = replace(setup, two_player=True)
    elif not setup.people:
        options.bot = setup.sitters[0]
    new_game = partial(seeded_game, app.pack.named_in(setup), pack)
    contest = Contest(new_game, BOTS, Terms(for_any_rules))
    if options.command == "league":
        league(contest, options, in_pairs=True)
    elif options.command == "simulate":
        simulate(contest, options)
    else:
        watch(app, contest, options)


def seeded_game(setup: Setup, pack: Pack, seed: int) -> DogsGame:
    return DogsGame(replace(setup, seed=seed), pack)


def _parse(arguments: Sequence[str] | None) -> argparse.Namespace:
    bots = get_args(Opponent)
    playing = [add_seed, _add_rules, _add_seats, add_record, add_display]
    for_bots: list[Adder] = [_add_cards, add_seed, _add_rules]
    add_bot = partial(add_simulation, bots=bots)
    add_table = partial(add_league, bots=bots, each="pair", seconds=1)
    return parse(
        "dogs",
        "Celeb Dogs: Top Trumps with dogs. With no command, opens the menu.",
        playing,
        {
            "play": ("go straight to the table", [_add_cards, *playing]),
            "deck": ("print the cards as they are understood", [add_deck_file]),
            **SHARED_COMMANDS,
            "simulate": (
                "let a bot play many games",
                [add_bot, *for_bots, _add_seats],
            ),
            "watch": ("watch a bot play", [partial(add_watch, bots=bots), _add_cards, *playing]),
            "league": (
                "rank several bots, each against each",
                [add_table, *for_bots],
            ),
        },
        arguments,
    )


def _add_cards(parser: argparse.ArgumentParser) -> None:
    sizes = (
        f"{MIN_CARDS} to {MAX_CARDS}, and even for two seats; "
        f"unless you say, {CARDS_A_SEAT} a seat, or {CARDS_FOR_DARES} for dares"
    )
    parser.add_argument("--cards", metavar="N", help=f"cards in the whole pack: {sizes}")


def _add_seats(parser: argparse.ArgumentParser) -> None:
    rival = parser.add_mutually_exclusive_group()
    rival.add_argument("--opponent", choices=get_args(Opponent), help="random, unless you say")
    rival.add_argument(
        "--two-player",
        action="store_true",
        help="two people at one keyboard",
    )
    rival.add_argument(
        "--seats",
        type=checked_by(read_seats),
        metavar="A,B",
        help=f"{MIN_SEATS} to {MAX_SEATS} people, opponents and bots, such as Ann,sharp,mine.py",
    )


def _add_rules(parser: argparse.ArgumentParser) -> None:
    add_pack(parser)
    parser.add_argument(
        "--rules",
        choices=get_args(RulesName),
        help="classic unless you say, or playground if --seats or --rounds needs it",
    )
    parser.add_argument(
        "--rounds",
        type=number_from(1, MOST_ROUNDS),
        metavar="N",
        help="under playground rules, the largest pile wins after so many",
    )
