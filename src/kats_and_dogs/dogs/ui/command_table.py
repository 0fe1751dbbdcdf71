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
            "pick a category; so does its initial",
            usage="Its name will do too.",
            azerty=(digit, unshifted),
        )
        for name, digit, unshifted in zip(PICKS, "123456", UNSHIFTED, strict=True)
    ),
    Command("up", ("w", "up"), (), "move the pointer", azerty=("z",)),
    Command("down", ("s", "down"), (), "move the pointer"),
    Command("go", ("enter", "space"), ("",), "go on"),
    Command("coach", ("tab",), ("coach",), "give each category's chance against an unseen card"),
    Command("auto", (".",), ("auto",), "auto-advance through the computer's rounds"),
    Command("help", ("?",), ("help", "?"), "this help"),
    Command("log", (), ("log",), "past messages"),
    *TYPED_COMMANDS,
)
SWITCHES = {"coach": "coach", "auto": "auto_advance"}  # the setting that each command flips


def keys_text(keymap: Keymap) -> str:
    rows = COMMANDS.key_rows(keymap)
    rows += [("Esc", "pause"), ("click", "pick, or go on")]
    pointing = f"While you choose, {label(keymap.key('go'))} picks the category at the pointer."
    return "\n".join(["# Keys", *(f"  {keys:16} {text}" for keys, text in rows), pointing])
