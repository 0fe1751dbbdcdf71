"""The deck as a page to read."""

from dataclasses import dataclass, field

from kats_and_dogs.dogs.deck.reader import Deck
from kats_and_dogs.dogs.ui.words import read_out
from kats_and_dogs.shell.pages import Page


@dataclass(frozen=True)
class DeckPage(Page):
    deck: Deck = field(kw_only=True)  # so that the full screen can draw the cards instead


def deck_page(deck: Deck) -> DeckPage:
    cards = [read_out(entry, deck.pack.categories) for entry in deck.pack.entries]
    lines = [*cards, *deck.notes, f"To change the cards, edit {deck.path.absolute()}"]
    return DeckPage("The deck", "\n".join(lines), is_markup=False, deck=deck)
