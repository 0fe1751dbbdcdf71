"""The plan of a campaign. It is drawn once and recorded, so new content changes no saved run."""

from dataclasses import dataclass

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.errors import require
from kats_and_dogs.kats.campaign.rules import NIGHTS, OFFERS
from kats_and_dogs.kats.content.breeds import BREEDS, Empress
from kats_and_dogs.kats.content.catalogue import gifts
from kats_and_dogs.kats.content.districts import DISTRICTS, PALACE
from kats_and_dogs.kats.content.gadgets import GADGETS
from kats_and_dogs.kats.engine import names
from kats_and_dogs.kats.engine.event import Event
from kats_and_dogs.kats.engine.state import MOGGY, State

PLAN_STREAM = 2**32  # and one more for each night; far from the streams of the actions
MOST_NIGHTS, MOST_OFFERS = 99, 9


@dataclass(frozen=True)
class Planned(Event):
    """All that is settled about a campaign before it begins."""

    town: str
    districts: tuple[str, ...]  # one for each night
    breeds: tuple[str, ...]  # in the order they turn up
    offers: tuple[tuple[str, ...], ...]  # after each night

    def check(self, state: State) -> None:
        require(not state.extra(Run).plan.districts, "the campaign is planned twice")
        nights = len(self.districts)
        require(1 <= nights <= MOST_NIGHTS, f"a campaign has 1 to {MOST_NIGHTS} nights")
        require(len(self.offers) == nights, "a plan has offers for each night")
        require(len(self.town) <= 100, "the town's name is over 100 characters")
        for offers in self.offers:
            check_offers(offers)

    def apply(self, state: State) -> None:
        state.extra(Run).plan = self


def check_offers(offers: tuple[str, ...]) -> None:
    require(1 <= len(offers) <= MOST_OFFERS, f"he is offered 1 to {MOST_OFFERS} things")


class Run:
    """A campaign as it stands."""

    def __init__(self) -> None:
        self.plan = Planned("", (), (), ())
        self.night = 0
        self.began_after = 0  # the last turn of the night before
        self.reward = 0
        self.last_bell = 0  # the turn on which it rang, or the night began


def draw_plan(seed: int) -> tuple[Planned, str]:
    """And the gadget that he starts with."""
    dice, nights = Dice(seed, PLAN_STREAM), len(NIGHTS)
    on_the_way = dice.shuffled([key for key in DISTRICTS if key != PALACE.key])
    districts = (*(on_the_way * nights)[: nights - 1], PALACE.key)
    breeds = tuple(dice.shuffled([key for key in BREEDS if key not in (MOGGY, Empress.key)]))
    offers = tuple(tuple(dice.sample(gifts(), OFFERS)) for _ in range(nights))
    return Planned(names.town_name(dice), districts, breeds, offers), dice.pick(list(GADGETS))
