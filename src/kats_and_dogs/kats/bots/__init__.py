"""Bots for Krazy Kats. `__all__` is the public interface: see docs/bot-reference.md."""

from kats_and_dogs.arena.contest import Bot, BotMaker
from kats_and_dogs.core.errors import Refused
from kats_and_dogs.kats.bots.careful import Careful, Trusting
from kats_and_dogs.kats.bots.simple import at_random, reckless
from kats_and_dogs.kats.content.bluff import Call, call_actions
from kats_and_dogs.kats.content.kit import Use, gadget_actions
from kats_and_dogs.kats.content.rattle import Rattle
from kats_and_dogs.kats.content.view import Choose, SeenKat, View
from kats_and_dogs.kats.engine.actions import Kapture, Move, Wait, Wear
from kats_and_dogs.kats.wayfinding import go_after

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


def with_calls_checked(bot: Bot) -> Bot:
    """Wrap a user's bot. Given a Kat's name, the rules would only say that it is not in sight."""

    def act(view: View) -> object:
        action = bot(view)
        if isinstance(action, Call) and isinstance(action.kat, str | SeenKat):
            given = repr(action.kat) if isinstance(action.kat, str) else "the Kat itself"
            raise Refused(f"`Call` takes a Kat's id, not {given}: write `Call(kat.id)`")
        return action

    return act
