"""How the hint lines and the tutorial name the player's keys."""

from kats_and_dogs.kats.content.view import View
from kats_and_dogs.kats.ui.command_table import COMMANDS, DIAGONAL, STRAIGHT, four_keys
from kats_and_dogs.term.keymap import Keymap, label
from kats_and_dogs.term.widgets import Hint


def key_phrases(keymap: Keymap) -> dict[str, str]:
    """What fills each `{blank}` in a lesson on the full screen. Most are a command's key."""
    return {command: label(keymap.key(command)) for command in COMMANDS.default_keys} | {
        "press": "Press",
        "goal": "►◄",
        "approach": "Take two steps towards the Kat",
        "throw": "walk into it",
        "where": "in the panel",
        "plans": ": arrows are steps, and on a ~ you would be purred at",
        "dangers": "End your turns off the ~ and ! if you can.",
        "straight": f"the arrows or {four_keys(keymap, STRAIGHT)}",
        "diagonal": four_keys(keymap, DIAGONAL),
    }


def play_hints(keymap: Keymap, view: View) -> list[Hint]:
    """The keys that matter most just now. Each keeps its place, so the line does not jump."""
    straight, diagonal = four_keys(keymap, STRAIGHT), four_keys(keymap, DIAGONAL)
    moves = [(f"↑↓←→/{straight}", "move"), (diagonal, "diagonals")]
    if view.charges:
        moves = [(f"{straight}/{diagonal}", "move"), (keymap.key("gadgets"), "gadgets")]
    if view.live:
        next_step = keymap.key("wait"), "pause"
    elif not view.kats:
        next_step = keymap.key("explore"), "explore"
    elif view.has_bluffs and view.kats[0].distance > 1:
        next_step = keymap.key("wait"), "wait"
    else:
        next_step = keymap.key("kapture"), "Kapture"
    defences = [(keymap.key(name), name) for name in ("glasses", "earmuffs")]
    return [*moves, *defences, next_step, (keymap.key("help"), "help")]


def panel_hint(keymap: Keymap, view: View) -> str:
    if not view.has_bluffs:
        commands = ("suspect", "threats") if view.kats else ("look", "log")
    elif view.kats:
        commands = "suspect", "notebook" if view.campaign else "look"
    else:
        commands = "rattle", "notebook" if view.campaign else "zoom"
    words = {"suspect": "call bluff", "notebook": "notes"} if view.has_bluffs else {}
    keys = [(label(keymap.key(name)), words.get(name, name)) for name in commands]
    return "  ".join(f"{key} {word}" for key, word in keys if key)
