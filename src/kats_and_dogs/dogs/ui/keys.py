"""The keys of Celeb Dogs. The switches avoid letters, which are the categories' initials."""

from collections.abc import Sequence

from kats_and_dogs.dogs.engine.cards import Category
from kats_and_dogs.term.keymap import Bindings, Keymap, label

DEFAULT_KEYS: Bindings = {
    **{f"pick-{number}": [str(number)] for number in range(1, 7)},
    "up": ["w", "up"],
    "down": ["s", "down"],
    "go": ["enter", "space"],
    "coach": ["tab"],
    "auto": ["."],
    "help": ["?"],
}


# There the digits need Shift, so the same keys work without it.
AZERTY_KEYS: Bindings = {
    "up": ["z"],
    **{f"pick-{number}": [str(number), key] for number, key in enumerate("&é\"'(-", 1)},
}


def category_for(key: str, keymap: Keymap, categories: Sequence[Category]) -> int | None:
    """By its own key, or by its initial if no other category or command has that."""
    if command := keymap.command(key):
        key, names = command, [f"pick-{number + 1}" for number in range(len(categories))]
    else:
        names = [category.name[0].lower() for category in categories]
    return names.index(key) if names.count(key) == 1 else None


def pick_keys(keymap: Keymap, count: int) -> list[str]:
    return [label(keymap.key(f"pick-{number + 1}")) for number in range(count)]
