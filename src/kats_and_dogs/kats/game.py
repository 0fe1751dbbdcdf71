"""The engine with its content: a game of Krazy Kats as the rest of the program knows it."""

from kats_and_dogs.kats.campaign.hunt import Campaign
from kats_and_dogs.kats.content.catalogue import CATALOGUE, CONTENT_ACTIONS
from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.content.town import DefaultTown
from kats_and_dogs.kats.engine.actions import ACTIONS
from kats_and_dogs.kats.engine.game import Engine
from kats_and_dogs.kats.engine.variant import Variant


def _variant(setup: Setup) -> type[Variant]:
    if setup.campaign:
        return Campaign
    return Variant if setup.classic else DefaultTown


class KatsGame(Engine):
    name = "kats"
    setup_type = Setup
    action_types, event_types = (*ACTIONS, *CONTENT_ACTIONS), Campaign.event_types

    def __init__(self, setup: Setup) -> None:
        super().__init__(_variant(setup)(setup), CATALOGUE)
