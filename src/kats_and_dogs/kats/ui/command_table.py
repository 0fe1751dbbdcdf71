"""The commands of Krazy Kats, and the help on their keys. Every movement scheme works at once."""

from functools import lru_cache

from kats_and_dogs.shell.command_table import TYPED_COMMANDS, Command, CommandTable
from kats_and_dogs.term.keymap import Keymap, label

STEP = "step, or Kapture a Kat that is there"
STRAIGHT = ("north", "west", "south", "east")
DIAGONAL = ("north-west", "north-east", "south-west", "south-east")
COMPASS = (
    ("north-west", "north", "north-east"),
    ("west", "", "east"),
    ("south-west", "south", "south-east"),
)

COMMANDS = CommandTable(
    Command("north", ("w", "up", "8", "k"), ("north", "n"), STEP, azerty=("z",)),
    Command("west", ("a", "left", "4", "h"), ("west", "w"), STEP, azerty=("q",)),
    Command("south", ("s", "down", "2", "j"), ("south", "s"), STEP),
    Command("east", ("d", "right", "6", "l"), ("east", "e"), STEP),
    Command("north-west", ("q", "home", "7", "y"), ("north-west", "nw"), STEP, azerty=("a",)),
    Command("north-east", ("e", "pgup", "9", "u"), ("north-east", "ne"), STEP),
    Command("south-west", ("z", "end", "1", "b"), ("south-west", "sw"), STEP, azerty=("w",)),
    Command("south-east", ("c", "pgdn", "3", "n"), ("south-east", "se"), STEP),
    Command(
        "kapture",
        ("f",),
        ("kapture", "capture", "f"),
        "Kapture a Kat next to you (or just walk into it)",
        usage="If there are several, add a direction or a name.",
    ),
    Command("glasses", ("g",), ("glasses", "g"), "put on the Reflective Glasses"),
    Command("earmuffs", ("m",), ("earmuffs", "m"), "put on the Earmuffs of Happiness"),
    Command("wait", ("space", ".", "5"), ("wait", "."), "wait one action, or pause a live night"),
    Command("explore", ("o",), ("explore", "o"), "explore, until you find a Kat"),
    Command(
        "go",
        (),
        ("go", "move"),
        "walk to a Kat or a place",
        usage="Add a name, goal, a thing such as box, or 2 east 1 north. Or just type e 6.",
    ),
    Command(
        "look",
        ("x",),
        ("look", "x"),
        "look at any square",
        usage="Add a direction, or nothing for all about the Kats in sight.",
    ),
    Command("next", ("tab",), ("next",), "look at the next Kat", title="Look at the next Kat"),
    Command(
        "threats",
        ("t",),
        ("threats", "t"),
        "show where Kats could attack, even by ambush",
    ),
    Command(
        "suspect",
        ("v",),
        ("call", "suspect", "v"),
        "call a Kat's bluff; in a classic town, mark it as a faker",
        usage="Add its name.",
        title="Call a bluff",
    ),
    Command("rattle", ("!", "0"), ("rattle", "!"), "rattle a can, and bring every Kat"),
    Command("notebook", ("/", "-"), ("notebook",), "which antics the fakers did"),
    Command(
        "gadgets",
        ("i",),
        ("gadgets", "use", "i"),
        "use a gadget, or read your keepsakes (campaign)",
        usage="Or just name it, with a target if you like: laser 1 east.",
    ),
    Command(
        "katalogue",
        ("r",),
        ("katalogue",),
        "read the Kat-alogue of all that you have found",
        title="Kat-alogue",
    ),
    Command("zoom", ("+", "="), (), "larger or smaller squares"),
    Command("log", ("p",), ("log", "p"), "past messages"),
    Command("help", ("?",), ("help", "?"), "this help"),
    Command("exits", (), ("exits",), "which ways are open"),
    Command("kats", (), ("kats",), "every Kat in sight, with its antics and odds"),
    Command("map", (), ("map",), "the town, drawn in letters"),
    Command("rules", (), ("rules",), "how to play"),
    *TYPED_COMMANDS,
)


@lru_cache(maxsize=8)  # the hints ask at every frame
def four_keys(keymap: Keymap, directions: tuple[str, ...]) -> str:
    """The keys for four directions, written as people name them: WASD or QEZC."""
    labels = [label(keymap.key(direction)) for direction in directions]
    return "".join(labels).upper() if all(len(text) == 1 for text in labels) else "/".join(labels)


def keys_text(keymap: Keymap) -> str:
    """The simplest way to move comes first, and all the others last."""
    rows = [
        (four_keys(keymap, STRAIGHT), "step, as the arrows do"),
        (four_keys(keymap, DIAGONAL), "step diagonally"),
        *COMMANDS.key_rows(keymap, without=STRAIGHT + DIAGONAL),
        ("Esc", "pause"),
        ("click", "walk there, or Kapture"),
    ]
    compass = [
        " " + "".join(f"{keymap.labels(way) if way else '@':^18}" for way in row) for row in COMPASS
    ]
    lines = [f"  {keys:10}  {text}" for keys, text in rows]
    return "\n".join(["# Keys", *lines, "", "Every key that moves you:", *compass])
