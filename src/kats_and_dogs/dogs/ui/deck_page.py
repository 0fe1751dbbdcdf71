"""The deck as a page to read."""

from kats_and_dogs.dogs.deck.notes import Deck
from kats_and_dogs.dogs.deck.shelf import bundled_packs
from kats_and_dogs.dogs.engine.cards import Category, Entry, read_out
from kats_and_dogs.shell.pages import Page


class DeckPage(Page, frozen=True, kw_only=True):
    deck: Deck  # so that the full screen can draw the cards instead


def deck_page(deck: Deck) -> DeckPage:
    cards = [in_full(entry, deck.pack.categories) for entry in deck.pack.entries]
    title = [deck.pack.title] if deck.pack.title else []
    lines = [*title, *cards, *deck.warnings, f"{how_to_change(deck)} {deck.path.absolute()}"]
    return DeckPage("The deck", "\n".join(lines), is_markup=False, deck=deck)


def in_full(entry: Entry, categories: tuple[Category, ...]) -> str:
    return f"{read_out(entry, categories)} {entry.fact}".strip()


def how_to_change(deck: Deck) -> str:
    """A bundled file must be copied, since an upgrade would undo any edit of it."""
    is_bundled = deck.path in bundled_packs().values()
    return f"To change the cards, {'copy' if is_bundled else 'edit'}"
