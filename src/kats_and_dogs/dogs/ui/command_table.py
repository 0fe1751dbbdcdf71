"""The commands of Celeb Dogs, and the help on their keys.

The switches avoid letters, which are the categories' initials.
"""

from kats_and_dogs.shell.command_table import TYPED_COMMANDS, Command, CommandTable
from kats_and_dogs.term.keymap import Keymap, label

PICKS = tuple(f"pick-{number}" for number in range(1, 7))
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
        )
        for name, digit, unshifted in zip(PICKS, "123456", UNSHIFTED, strict=True)
    ),
    Command("up", ("w", "up"), (), "move the pointer", azerty=("z",)),
    Command("down", ("s", "down"), (), "move the pointer"),
    Command("go", ("enter", "space"), ("",), "go on"),
    Command("yes", ("y",), ("yes", "y"), "dare, or accept a dare"),
    Command("no", ("n",), ("no", "n"), "play without a dare, or back down"),
    Command("ready", ("r",), ("ready",), "see your card, once the others look away"),
    Command(
        "finish",
        ("end",),
        ("finish",),
        "skip to the end, once only computers are left",
    ),
    Command("coach", ("tab",), ("coach",), "give the odds of each category, and of a dare"),
    Command("auto", (".",), ("auto",), "auto-advance through the computer's rounds"),
    Command("help", ("?",), ("help", "?"), "this help"),
    Command("log", (), ("log",), "past messages"),
    *TYPED_COMMANDS,
)
SWITCHES = {"coach": "coach", "auto": "auto_advance"}  # the setting that each command flips


def keys_text(keymap: Keymap) -> str:
    rows = COMMANDS.key_rows(keymap)
    rows += [("Esc", "pause"), ("click", "pick, or go on")]
    pointing = f"While you choose, {label(keymap.key('go'))} picks what is at the pointer."
    return "\n".join(["# Keys", *(f"  {keys:16} {text}" for keys, text in rows), pointing])
