"""The options that choose a pack, and the `deck` command."""

import argparse
import sys

from kats_and_dogs.core.folders import typed_path
from kats_and_dogs.core.text import printable
from kats_and_dogs.dogs.deck.reader import Deck
from kats_and_dogs.dogs.ui.pack_choice import PackChoice
from kats_and_dogs.dogs.ui.words import number


def add_pack(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--deck", type=typed_path, metavar="FILE", help="play with these cards")


def add_deck_file(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", nargs="?", metavar="FILE", help="the deck in use, unless you say")
    parser.add_argument("--deck", type=typed_path, metavar="FILE", help="the same as FILE")


def pack_from(options: argparse.Namespace) -> PackChoice:
    file = typed_path(options.file) if options.command == "deck" and "file" in options else None
    return PackChoice(file or getattr(options, "deck", None))


def print_deck(deck: Deck) -> None:
    for note in (printable(f"the deck is {deck.path}"), *deck.notes):
        print(note, file=sys.stderr)
    if hasattr(sys.stdout, "reconfigure") and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8")  # whatever the locale, a file loses no accent
    for name, values in deck.pack.entries:
        cells = ["" if value is None else number(value) for value in values]
        print(*[name, *cells] if any(cells) else [name], sep="\t")
