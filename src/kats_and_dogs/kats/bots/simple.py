"""The two bots that do not think."""

from kats_and_dogs.arena.contest import Bot
from kats_and_dogs.core.dice import Dice
from kats_and_dogs.kats.content.kit import gadget_actions
from kats_and_dogs.kats.content.view import View
from kats_and_dogs.kats.engine.actions import Action
from kats_and_dogs.kats.wayfinding import go_after


def at_random(dice: Dice) -> Bot:
    def choose(view: View) -> Action:
        # Gadgets have so many targets that they would otherwise be all it ever did.
        uses = gadget_actions(view) if view.charges and dice.chance(10) else []
        return dice.pick(uses or view.legal_actions())

    return choose


def reckless(dice: Dice) -> Bot:
    """Charges the nearest Kat it knows of, wears nothing and uses nothing."""
    return go_after
