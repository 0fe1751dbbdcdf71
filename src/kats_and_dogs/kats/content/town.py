"""The default town, and the rulings that it shares with the campaign."""

from dataclasses import replace

from kats_and_dogs.kats.content.ambush import Ambushes
from kats_and_dogs.kats.content.bluff import HeCallsBluffs
from kats_and_dogs.kats.content.catalogue import CONTENT_EVENTS
from kats_and_dogs.kats.content.defences import QuickChanges
from kats_and_dogs.kats.content.hooks import Hunt
from kats_and_dogs.kats.content.rattle import HeRattlesCans
from kats_and_dogs.kats.content.senses import KatsMustFindHim
from kats_and_dogs.kats.content.tells import Tells
from kats_and_dogs.kats.engine.event import Events
from kats_and_dogs.kats.engine.opening import open_town
from kats_and_dogs.kats.engine.rules import CLASSIC, Crowd
from kats_and_dogs.kats.engine.variant import Variant

RULES = replace(CLASSIC, feint_percent=0, lurk_percent=70, stun_disrobes=True)
# Those that think for a Kat are asked in this order.
RULINGS = (HeCallsBluffs(), HeRattlesCans(), Ambushes(), KatsMustFindHim(), QuickChanges())


class DefaultTown(Variant):
    event_types = (*Variant.event_types, *CONTENT_EVENTS)
    rules = RULES
    rulings = (*RULINGS, Tells())

    def opening(self, hunt: Hunt) -> Events:
        """Unless he chose the numbers, he cannot tell the last Kats' brains by counting."""
        stupid, smart = self.setup.crowd
        if self.setup.stupid is None and self.setup.smart is None:
            more = hunt.dice.between(max(-1, 1 - smart), 1)
            stupid, smart = stupid - more, smart + more
        return open_town(hunt, self.setup, Crowd(stupid, smart))
