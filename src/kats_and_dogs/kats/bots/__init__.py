"""Bots for Krazy Kats. `__all__` is the public interface: see docs/bot-reference.md."""

from kats_and_dogs.arena.bot_files import BotMaker
from kats_and_dogs.kats.bots.careful import Careful, Trusting
from kats_and_dogs.kats.bots.simple import at_random, reckless
from kats_and_dogs.kats.content.bluff import Call, call_actions
from kats_and_dogs.kats.content.kit import Use, gadget_actions
from kats_and_dogs.kats.content.rattle import Rattle
from kats_and_dogs.kats.engine.actions import Choose, Kapture, Move, Wait, Wear
from kats_and_dogs.kats.engine.view import View
from kats_and_dogs.kats.engine.wayfinding import go_after

__all__ = [
    "Call",
    "Choose",
    "Kapture",
    "Move",
    "Rattle",
    "Use",
    "View",
    "Wait",
    "Wear",
    "call_actions",
    "gadget_actions",
    "go_after",
]

BOTS: dict[str, BotMaker] = {
    "random": at_random,
    "reckless": reckless,
    "careful": Careful,
    "trusting": Trusting,
}
