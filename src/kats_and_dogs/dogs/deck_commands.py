"""The options that choose a pack, and the `deck` command."""

import argparse
import sys

from kats_and_dogs.cli.options import checked_by
from kats_and_dogs.core.errors import require
from kats_and_dogs.core.files.folders import typed_path
from kats_and_dogs.core.text import printable
from kats_and_dogs.dogs.deck.reader import Deck
from kats_and_dogs.dogs.deck.shelf import BUNDLED
from kats_and_dogs.dogs.ui.pack_choice import PackChoice


def add_pack(parser: argparse.ArgumentParser) -> None:
    packs = f"a file of cards, or one of {', '.join(BUNDLED)}"
    parser.add_argument("--deck", type=typed_path, metavar="PACK", help=packs)
    parser.add_argument(
        "--categories",
        type=checked_by(_category_names),
        metavar="A,B,C",
        help="which columns play; the first six, unless you say",
    )


def add_deck_file(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="PACK", help="the same as --deck")
    add_pack(parser)


def _category_names(typed: str) -> tuple[str, ...]:
    names = tuple(filter(None, map(str.strip, typed.split(","))))
    require(bool(names), "name 2 to 6 columns, with commas between them")
    return names


def pack_from(options: argparse.Namespace) -> PackChoice:
    file = typed_path(options.file) if options.command == "deck" and "file" in options else None
    return PackChoice(file or getattr(options, "deck", None), getattr(options, "categories", ()))


def print_deck(deck: Deck) -> None:
    title = f", called {deck.pack.title}" if deck.pack.title else ""
    ways = [
        f"{c.name} ({'lower' if c.lower_wins else 'higher'} wins)" for c in deck.pack.categories
    ]
    about = f"The deck is {deck.path}{title}.", f"Its categories are {', '.join(ways)}."
    for note in (*about, *deck.warnings):
        print(printable(note), file=sys.stderr)
    if hasattr(sys.stdout, "reconfigure") and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8")  # whatever the locale, a file loses no accent
    for name, values, *_ in deck.pack.entries:
        pairs = zip(deck.pack.categories, values, strict=True)
        cells = ["" if value is None else category.digits(value) for category, value in pairs]
        print(*[name, *cells] if any(cells) else [name], sep="\t")
