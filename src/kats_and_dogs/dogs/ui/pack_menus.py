"""The menus that choose a pack and its categories, and that give the reader's notes on it."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from kats_and_dogs.core.files.folders import short_path
from kats_and_dogs.core.text import plural, printable, sentence, shorten, tail, width
from kats_and_dogs.dogs.deck.location import deck_path, holds_bundled_dogs
from kats_and_dogs.dogs.deck.notes import Deck, Unreadable
from kats_and_dogs.dogs.deck.shelf import bundled_packs, own_packs
from kats_and_dogs.dogs.engine.cards import CATEGORY_COUNTS
from kats_and_dogs.shell.pages import Back, Menu, Notice, Option, Page, Step

FEWEST, MOST = min(CATEGORY_COUNTS), max(CATEGORY_COUNTS)
ROOM_FOR_NOTES = 380  # letters that fit above the menu in the smallest window


def read_deck(path: Path, categories: Sequence[str] = ()) -> Deck:
    from kats_and_dogs.dogs.deck import reader  # the first menu need not wait for this import

    return reader.read_deck(path, categories)


def pack_label(deck: Deck) -> str:
    if holds_bundled_dogs(deck.path):
        return "Celeb Dogs"
    return deck.pack.title or printable(deck.path.name)


def about(deck: Deck) -> str:
    names = ", ".join(category.name for category in deck.pack.categories)
    return shorten(f"{plural(len(deck.pack.entries), 'card')}: {names}.", 100)


def pack_menu(in_use: Path, take: Callable[[Path], Step]) -> Menu:
    """The player's own files are not opened until one is chosen: there may be many."""
    bundled, usual = bundled_packs(), deck_path()
    own = [usual, *own_packs(), in_use]
    if holds_bundled_dogs(usual):
        bundled["dogs"] = usual  # the same cards, in the file that the player can edit
    packs = {path: (pack_label(deck := read_deck(path)), about(deck)) for path in bundled.values()}
    for path in own:
        place = tail(printable(short_path(path.absolute())), 100)
        packs.setdefault(path, (printable(path.name), f"Your own: {place}"))
    options = [
        Option(label, partial(take, path), note=note, value="in use" if path == in_use else "")
        for path, (label, note) in packs.items()
    ]
    text = "To add your own, choose Make a pack on the first menu."
    return Menu("Pack", lambda: options, text, columns=60)


def category_menu(deck: Callable[[], Deck], take: Callable[[list[str]], Step]) -> Menu:
    def playing() -> list[str]:
        return [category.name for category in deck().pack.categories]

    def switch(name: str) -> Step:
        names = [n for n in deck().offered if (n in playing()) != (n == name)]
        if len(names) > MOST:
            return Notice("Categories", f"A card has room for {MOST}. Take one off first.")
        if len(names) < FEWEST:
            return Notice("Categories", f"A game needs {FEWEST}. Add another first.")
        return take(names)

    def options() -> list[Option]:
        note = f"{len(playing())} chosen, for {plural(len(deck().pack.entries), 'card')}."
        switches = [
            Option(name, partial(switch, name), value="plays" if name in playing() else "off")
            for name in deck().offered
        ]
        return [*switches, Option("Done", Back, note=note)]

    return Menu("Categories", options, f"Choose {FEWEST} to {MOST} to play with.", columns=60)


def notes_summary(deck: Deck, where_the_rest_are: str = "") -> str:
    said = [f"About {shorten(printable(deck.path.name), 30)}:"]
    for count, warning in enumerate(deck.warnings):
        if count and width(" ".join([*said, warning])) > ROOM_FOR_NOTES:
            rest = plural(len(deck.warnings) - count, "more note")
            return " ".join([*said, f"And {rest}{where_the_rest_are}."])
        said.append(sentence(shorten(warning, ROOM_FOR_NOTES)))
    return " ".join(said)


def notes_menu(deck: Deck, start: Callable[[], Step]) -> Menu:
    page = Page("About this pack", "\n".join(map(sentence, deck.warnings)), is_markup=False)
    options = [
        Option("Play", start, "p"),
        Option("Read all the notes", lambda: page, "n"),
        Option("Back", Back),
    ]
    return Menu("Before you play", lambda: options, notes_summary(deck), columns=70)


def faults_page(error: Unreadable) -> Page:
    lines = [f"{error.name} cannot be played:", *map(sentence, error.faults)]
    return Page("The pack cannot be read", "\n".join(lines), is_markup=False)
