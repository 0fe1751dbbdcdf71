"""The keys that pick a category."""

from collections.abc import Sequence

from kats_and_dogs.dogs.engine.cards import Category
from kats_and_dogs.dogs.ui.command_table import PICKS
from kats_and_dogs.term.keymap import Keymap, label


def command_for(key: str, keymap: Keymap, categories: Sequence[Category]) -> str | None:
    """An initial picks its category, unless another has it or it is a command's own key."""
    command = keymap.command(key)
    initials = [category.name[0].lower() for category in categories]
    if initials.count(key) == 1 and (command is None or keymap.is_spare(key)):
        return PICKS[initials.index(key)]
    return command


def pick_keys(keymap: Keymap, count: int) -> list[str]:
    return [label(keymap.key(name)) for name in PICKS[:count]]
