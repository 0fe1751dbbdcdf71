"""Decks written on the spot."""

from pathlib import Path

from kats_and_dogs.dogs.deck.reader import read_deck


def written(content, name="deck.txt"):
    Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
    return Path(name)


def read(content, *categories):
    return read_deck(written(content), categories)


def cards(pack):
    return [(entry.name, entry.values) for entry in pack.entries]


def names(pack):
    return [category.name for category in pack.categories]


def shown(pack):
    """Each category's values, as the cards show them."""
    return [
        [category.shown(entry.values[index]) for entry in pack.entries]
        for index, category in enumerate(pack.categories)
    ]
