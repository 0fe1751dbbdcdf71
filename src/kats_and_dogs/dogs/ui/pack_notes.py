"""What the reader made of a pack, put to the player before a game."""

from collections.abc import Callable

from kats_and_dogs.core.text import plural, printable, sentence, shorten, width
from kats_and_dogs.dogs.deck.reader import Deck, Unreadable
from kats_and_dogs.shell.pages import Back, Menu, Option, Page, Step

ROOM = 380  # letters that fit above the menu in the smallest window


def summary(deck: Deck, where_the_rest_are: str) -> str:
    said = [f"About {shorten(printable(deck.path.name), 30)}:"]
    for count, warning in enumerate(deck.warnings):
        if count and width(" ".join([*said, warning])) > ROOM:
            rest = plural(len(deck.warnings) - count, "more note")
            return " ".join([*said, f"And {rest}{where_the_rest_are}."])
        said.append(sentence(shorten(warning, ROOM)))
    return " ".join(said)


def notes_menu(deck: Deck, start: Callable[[], Step]) -> Menu:
    page = Page("About this pack", "\n".join(map(sentence, deck.warnings)), is_markup=False)
    options = [
        Option("Play", start, "p"),
        Option("Read all the notes", lambda: page, "n"),
        Option("Back", Back),
    ]
    return Menu("Before you play", lambda: options, summary(deck, ""), columns=70)


def faults_page(error: Unreadable) -> Page:
    lines = [f"{error.name} cannot be played:", *map(sentence, error.faults)]
    return Page("The deck cannot be read", "\n".join(lines), is_markup=False)
