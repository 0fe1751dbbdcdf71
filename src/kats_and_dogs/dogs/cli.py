"""The `dogs` command."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from kats_and_dogs.dogs.engine.setup import MAX_CARDS, MIN_CARDS, Setup
from kats_and_dogs.dogs.ui.app import DogsApp
from kats_and_dogs.term import launch
from kats_and_dogs.term.commands import SHARED_COMMANDS, run_shared
from kats_and_dogs.term.options import (
    Parser,
    add_display,
    add_record,
    add_seed,
    parser_for,
    settings_from,
)


def main(arguments: Sequence[str] | None = None) -> int:
    return launch.run_program(_parser(), arguments, _make_app, _run)


def _make_app(options: argparse.Namespace) -> DogsApp:
    given = vars(options)
    return DogsApp(settings_from(options), Setup(), given.get("seed"), given.get("deck"))


def _run(app: DogsApp, options: argparse.Namespace) -> None:
    if options.command in SHARED_COMMANDS:
        run_shared(app, options)
    elif options.command == "play":
        cards = getattr(options, "cards", str(app.setup.cards))
        launch.full_screen(app, app.play_screen(app.new_game(cards)))
    else:
        app.deck()  # a bad deck is reported now, in the shell, where it can be mended
        launch.full_screen(app)


def _parser() -> Parser:
    playing = [add_seed, _add_table, add_record, add_display]
    return parser_for(
        "dogs",
        "Celeb Dogs: Top Trumps with dogs. With no command, opens the menu.",
        playing,
        {"play": ("go straight to the table", [_add_cards, *playing]), **SHARED_COMMANDS},
    )


def _add_cards(parser: argparse.ArgumentParser) -> None:
    sizes = f"even, {MIN_CARDS} to {MAX_CARDS}; {Setup().cards} unless you say"
    parser.add_argument("--cards", metavar="N", help=f"cards in the whole pack: {sizes}")


def _add_table(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--deck", type=Path, metavar="FILE", help="play with these cards")
