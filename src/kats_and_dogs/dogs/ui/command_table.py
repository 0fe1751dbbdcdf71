"""The commands of Celeb Dogs, and the help on their keys.

The switches have no letter keys, since a letter picks the category that starts with it.
"""

from collections.abc import Sequence

from kats_and_dogs.dogs.engine.cards import Category
from kats_and_dogs.dogs.engine.rule_set import PICKS
from kats_and_dogs.shell.command_table import TYPED_COMMANDS, Command, CommandTable
from kats_and_dogs.term.input.layouts import as_typed
from kats_and_dogs.term.keymap import Keymap, label

UNSHIFTED = "&é\"'(-"  # on an AZERTY keyboard the digits need Shift, so these work too

COMMANDS = CommandTable(
    *(
        Command(
            name,
            (digit,),
            (digit,),
            "pick a category (so does its initial) or a card",
            usage="Its name will do too.",
            azerty=(digit, unshifted),
            title=f"Pick number {digit}",
        )
        for name, digit, unshifted in zip(PICKS, "123456", UNSHIFTED, strict=True)
    ),
    Command("up", ("w", "up"), (), "move the pointer", azerty=("z",), title="Pointer up"),
    Command("down", ("s", "down"), (), "move the pointer", title="Pointer down"),
    Command("go", ("enter", "space"), ("",), "go on", title="Go on"),
    Command("yes", ("y",), ("yes", "y"), "dare, or accept a dare"),
    Command("no", ("n",), ("no", "n"), "play without a dare, or back down"),
    Command(
        "ready",
        ("r",),
        ("ready",),
        "see your card, once the others look away",
        title="See your card",
    ),
    Command(
        "finish",
        ("end",),
        ("finish",),
        "skip to the end, once only computers are left",
        title="Skip to the end",
    ),
    Command("coach", ("tab",), ("coach",), "give the odds of each category, and of a dare"),
    Command(
        "auto",
        (".",),
        ("auto",),
        "auto-advance through the computer's rounds",
        title="Auto-advance",
    ),
    Command("help", ("?",), ("help", "?"), "this help"),
    Command("log", (), ("log",), "past messages"),
    *TYPED_COMMANDS,
)
SWITCHES = {"coach": "coach", "auto": "auto_advance"}  # the setting that each command flips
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


def keys_text(keymap: Keymap) -> str:
    rows = COMMANDS.key_rows(keymap)
    rows += [("Esc", "pause"), ("click", "pick, or go on")]
    pointing = f"While you choose, {label(keymap.key('go'))} picks what is at the pointer."
    return "\n".join(["# Keys", *(f"  {keys:16} {text}" for keys, text in rows), pointing])
