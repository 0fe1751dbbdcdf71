"""The keys of Celeb Dogs. The switches avoid letters, which are the categories' initials."""

from collections.abc import Sequence

from kats_and_dogs.dogs.engine.cards import Category
from kats_and_dogs.term.keymap import Bindings

DEFAULT_KEYS: Bindings = {
    "up": ["w", "up"],
    "down": ["s", "down"],
    "go": ["enter", "space"],
    "coach": ["tab"],
    "auto": ["."],
    "help": ["?"],
}


def category_for(key: str, categories: Sequence[Category]) -> int | None:
    """By its digit, or by its initial if no other has the same."""
    digits = [str(number + 1) for number in range(len(categories))]
    initials = [category.name[0].lower() for category in categories]
    keys = digits if key in digits else initials
    return keys.index(key) if keys.count(key) == 1 else None
