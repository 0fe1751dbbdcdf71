"""The commands and options of `dogs`."""

import argparse
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import get_args

from kats_and_dogs.cli import launch
from kats_and_dogs.cli.commands import SHARED_COMMANDS, run_shared
from kats_and_dogs.cli.options import (
    add_display,
    add_record,
    add_seed,
    add_simulation,
    parse,
    settings_from,
)
from kats_and_dogs.cli.simulate import simulate
from kats_and_dogs.core.simulation import Trial
from kats_and_dogs.dogs.bots import BOTS
from kats_and_dogs.dogs.deck_commands import add_deck_file, add_pack, pack_from, print_deck
from kats_and_dogs.dogs.engine.cards import Pack
from kats_and_dogs.dogs.engine.game import DogsGame
from kats_and_dogs.dogs.engine.setup import MAX_CARDS, MIN_CARDS, Opponent, Setup, pack_size
from kats_and_dogs.dogs.ui.app import DogsApp
from kats_and_dogs.shell.app import Opening


def run(arguments: Sequence[str] | None) -> int:
    return launch.run_program("dogs", partial(_parse, arguments), _make_app, _dispatch)


def _make_app(options: argparse.Namespace) -> DogsApp:
    given = vars(options)
    setup = Setup(opponent=given.get("opponent", "random"), two_player="two_player" in options)
    return DogsApp(
        settings_from(options, "dogs", DogsApp.default_keys),
        setup,
        given.get("seed"),
        pack_from(options),
    )


def _dispatch(app: DogsApp, options: argparse.Namespace) -> None:
    if options.command in SHARED_COMMANDS:
        run_shared(app, options)
        return
    deck = app.pack.read()  # a bad deck is reported now, in the shell, where it can be mended
    cards = getattr(options, "cards", str(min(app.setup.cards, deck.pack.largest_deal)))
    if options.command == "deck":
        print_deck(deck)
    elif options.command == "simulate":
        _simulate(
            replace(app.setup, cards=pack_size(cards, len(deck.pack.entries))), deck.pack, options
        )
    elif options.command == "play":
        launch.present(
            app, Opening(app.new_game(cards, deck.pack), warnings=app.pack.warnings(deck))
        )
    else:
        launch.present(app, Opening())


def _simulate(setup: Setup, pack: Pack, options: argparse.Namespace) -> None:
    simulate(Trial(partial(seeded_game, setup, pack), options.bot, BOTS), setup.mode, options)


def seeded_game(setup: Setup, pack: Pack, seed: int) -> DogsGame:
    return DogsGame(replace(setup, seed=seed), pack)


def _parse(arguments: Sequence[str] | None) -> argparse.Namespace:
    playing = [add_seed, _add_table, add_record, add_display]
    bots = partial(add_simulation, bots=get_args(Opponent))
    return parse(
        "dogs",
        "Celeb Dogs: Top Trumps with dogs. With no command, opens the menu.",
        playing,
        {
            "play": ("go straight to the table", [_add_cards, *playing]),
            "deck": ("print the cards as they are understood", [add_deck_file, add_display]),
            **SHARED_COMMANDS,
            "simulate": ("let a bot play", [bots, _add_cards, add_seed, _add_table, add_display]),
        },
        arguments,
    )


def _add_cards(parser: argparse.ArgumentParser) -> None:
    sizes = f"even, {MIN_CARDS} to {MAX_CARDS}; {Setup().cards} unless you say"
    parser.add_argument("--cards", metavar="N", help=f"cards in the whole pack: {sizes}")


def _add_table(parser: argparse.ArgumentParser) -> None:
    add_pack(parser)
    rival = parser.add_mutually_exclusive_group()
    rival.add_argument("--opponent", choices=get_args(Opponent), help="random, unless you say")
    rival.add_argument("--two-player", action="store_true", help="two people at one keyboard")
