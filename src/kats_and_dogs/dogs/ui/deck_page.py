"""The deck as a page to read."""

from collections.abc import Sequence

from kats_and_dogs.dogs.deck.reader import Deck
from kats_and_dogs.dogs.deck.shelf import bundled_packs
from kats_and_dogs.dogs.engine.cards import Category, Entry
from kats_and_dogs.shell.pages import Page


class DeckPage(Page, frozen=True, kw_only=True):
    deck: Deck  # so that the full screen can draw the cards instead


def deck_page(deck: Deck) -> DeckPage:
    cards = [in_full(entry, deck.pack.categories) for entry in deck.pack.entries]
    title = [deck.pack.title] if deck.pack.title else []
    lines = [*title, *cards, *deck.warnings, f"{how_to_change(deck)} {deck.path.absolute()}"]
    return DeckPage("The deck", "\n".join(lines), is_markup=False, deck=deck)


def in_full(entry: Entry, categories: Sequence[Category]) -> str:
    pairs = zip(categories, entry.values, strict=True)
    given = [f"{c.name} {c.shown(value)}" for c, value in pairs if value is not None]
    return f"{', '.join([entry.name, *given])}. {entry.fact}".strip()


def how_to_change(deck: Deck) -> str:
    """An upgrade would undo any edit of a bundled file."""
    is_bundled = deck.path in bundled_packs().values()
    return f"To change the cards, {'copy' if is_bundled else 'edit'}"
