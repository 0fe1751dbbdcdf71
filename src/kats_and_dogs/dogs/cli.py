"""The `dogs` command."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from kats_and_dogs.dogs.engine.setup import MAX_CARDS, MIN_CARDS, Setup
from kats_and_dogs.dogs.ui.app import DogsApp
from kats_and_dogs.term import launch
from kats_and_dogs.term.options import Parser, add_display, add_seed, parser_for, settings_from


def main(arguments: Sequence[str] | None = None) -> int:
    return launch.run_program("dogs", lambda: _run(_parser().parse_args(arguments)))


def _run(options: argparse.Namespace) -> None:
    given = vars(options)
    app = DogsApp(settings_from(options), Setup(), given.get("seed"), given.get("deck"))
    if options.command == "play":
        cards = given.get("cards", str(app.setup.cards))
        launch.full_screen(app, app.play_screen(app.new_game(cards)))
    else:
        app.deck()  # a bad deck is reported now, in the shell, where it can be mended
        launch.full_screen(app)


def _parser() -> Parser:
    playing = [add_seed, _add_table, add_display]
    return parser_for(
        "dogs",
        "Celeb Dogs: Top Trumps with dogs. With no command, opens the menu.",
        playing,
        {"play": ("go straight to the table", [_add_cards, *playing])},
    )


def _add_cards(parser: argparse.ArgumentParser) -> None:
    sizes = f"even, {MIN_CARDS} to {MAX_CARDS}; {Setup().cards} unless you say"
    parser.add_argument("--cards", metavar="N", help=f"cards in the whole pack: {sizes}")


def _add_table(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--deck", type=Path, metavar="FILE", help="play with these cards")
