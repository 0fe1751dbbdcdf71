"""What the `suspect` command does: call a bluff, or in the classic game make a mark."""

from kats_and_dogs.kats.content.bluff import Call, why_not_call
from kats_and_dogs.kats.content.view import SeenKat, View
from kats_and_dogs.kats.engine.actions import Action, Mark


def suspect_action(view: View, kat: SeenKat) -> Action:
    return Call(kat.id) if view.has_bluffs else Mark(kat.id)


def kats_to_suspect(view: View) -> list[SeenKat]:
    """The Kats in sight on which the command can be used."""
    return [kat for kat in view.kats if not view.has_bluffs or not why_not_call(view, kat)]
