"""What the `suspect` command does: call a bluff, or in the classic game make a mark."""

from kats_and_dogs.kats.content.bluff import Call, why_not_call
from kats_and_dogs.kats.content.view import SeenKat, View
from kats_and_dogs.kats.engine.actions import Action, Mark


def accusation(view: View, kat: SeenKat) -> Action:
    return Call(kat.id) if view.has_bluffs else Mark(kat.id)


def candidates(view: View) -> list[SeenKat]:
    """The Kats in sight that it could be meant for."""
    return [kat for kat in view.kats if not view.has_bluffs or not why_not_call(view, kat)]
