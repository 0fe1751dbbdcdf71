"""The keys that pick a category."""

from collections.abc import Sequence

from kats_and_dogs.dogs.engine.cards import Category
from kats_and_dogs.dogs.ui.command_table import PICKS
from kats_and_dogs.term.input.layouts import as_typed
from kats_and_dogs.term.keymap import Keymap, label

NOT_WHILE_PICKING = ("yes", "no", "ready")  # so their letters are free to be initials


def command_for(key: str, keymap: Keymap, categories: Sequence[Category]) -> str | None:
    """An initial picks its category, unless another has it or it is a command's own key."""
    initials = [category.name[0].lower() for category in categories]
    for meant in (as_typed(key), key):  # the letter itself comes before its place on the keyboard
        command = keymap.command(meant)
        if initials.count(meant) == 1 and command in (None, *NOT_WHILE_PICKING):
            return PICKS[initials.index(meant)]
        if command or meant in initials:
            return command
    return None


def pick_keys(keymap: Keymap, count: int) -> list[str]:
    return [label(keymap.key(name)) for name in PICKS[:count]]
