"""The keys of Krazy Kats. Every movement scheme works at once."""

from kats_and_dogs.kats.engine.grid import STEPS
from kats_and_dogs.kats.engine.view import View
from kats_and_dogs.term.keymap import Bindings, Keymap, label
from kats_and_dogs.term.widgets import Hint

DEFAULT_KEYS: Bindings = {
    "north": ["w", "up", "8", "k"],
    "west": ["a", "left", "4", "h"],
    "south": ["s", "down", "2", "j"],
    "east": ["d", "right", "6", "l"],
    "north-west": ["q", "home", "7", "y"],
    "north-east": ["e", "pgup", "9", "u"],
    "south-west": ["z", "end", "1", "b"],
    "south-east": ["c", "pgdn", "3", "n"],
    "kapture": ["f"],
    "glasses": ["g"],
    "earmuffs": ["m"],
    "wait": ["space", ".", "5"],
    "look": ["x"],
    "explore": ["o"],
    "log": ["p"],
    "threats": ["t"],
    "suspect": ["v"],
    "gadgets": ["i"],
    "katalogue": ["r"],
    "next": ["tab"],
    "help": ["?"],
}
AZERTY_KEYS: Bindings = {"north": ["z"], "west": ["q"], "north-west": ["a"], "south-west": ["w"]}
STRAIGHT = ("north", "west", "south", "east")
DIAGONAL = tuple(direction for direction in DEFAULT_KEYS if direction in STEPS and "-" in direction)


def cluster(keymap: Keymap, directions: tuple[str, ...]) -> str:
    """Four keys as people name them: WASD, QEZC."""
    labels = [label(keymap.key(direction)) for direction in directions]
    return "".join(labels).upper() if all(len(text) == 1 for text in labels) else "/".join(labels)


def key_phrases(keymap: Keymap) -> dict[str, str]:
    """Each command's key as a sentence would give it."""
    return {command: label(keymap.key(command)) for command in DEFAULT_KEYS} | {
        "press": "Press",
        "goal": "►◄",
        "straight": f"the arrows or {cluster(keymap, STRAIGHT)}",
        "diagonal": cluster(keymap, DIAGONAL),
    }


def play_hints(keymap: Keymap, view: View) -> list[Hint]:
    """The keys that matter most just now."""
    straight, diagonal = cluster(keymap, STRAIGHT), cluster(keymap, DIAGONAL)
    if view.kats:
        moves = [(f"{straight}/{diagonal}", "move"), (keymap.key("kapture"), "Kapture")]
        commands = ["glasses", "earmuffs", "suspect", "threats"]
    else:
        moves = [(f"↑↓←→/{straight}", "move"), (diagonal, "diagonals")]
        commands = ["explore", "glasses", "earmuffs", "look"]
    if view.night:
        commands.insert(0, "gadgets")
    return moves + [(keymap.key(command), command) for command in (*commands, "help")]
