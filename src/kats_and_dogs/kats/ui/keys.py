"""The keys of Krazy Kats, as hints and lessons name them."""

from functools import lru_cache

from kats_and_dogs.kats.engine.grid import STEPS
from kats_and_dogs.kats.ui.command_table import COMMANDS
from kats_and_dogs.term.keymap import Keymap, label
from kats_and_dogs.term.widgets import Hint

DEFAULT_KEYS = COMMANDS.default_keys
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


@lru_cache(maxsize=4)
def play_hints(keymap: Keymap, sees_kats: bool, has_gadgets: bool) -> list[Hint]:
    """The keys that matter most just now. They keep their places, so that the line is calm."""
    straight, diagonal = cluster(keymap, STRAIGHT), cluster(keymap, DIAGONAL)
    moves = [(f"↑↓←→/{straight}", "move"), (diagonal, "diagonals")]
    if has_gadgets:
        moves = [(f"{straight}/{diagonal}", "move"), (keymap.key("gadgets"), "gadgets")]
    next_step = (
        (keymap.key("kapture"), "Kapture") if sees_kats else (keymap.key("explore"), "explore")
    )
    defences = [(keymap.key(name), name) for name in ("glasses", "earmuffs")]
    return [*moves, *defences, next_step, (keymap.key("help"), "help")]


@lru_cache(maxsize=4)
def panel_hint(keymap: Keymap, sees_kats: bool) -> str:
    commands = ("suspect", "threats") if sees_kats else ("look", "log")
    return "  ".join(f"{label(keymap.key(name))} {name}" for name in commands if keymap.key(name))
