"""The campaign's numbers. A breed's and a gadget's own are beside its definition."""

from typing import NamedTuple


class Night(NamedTuple):
    stupid: int
    smart: int


class CampaignRules(NamedTuple):
    nights: tuple[Night, ...] = (
        *(Night(3, 3), Night(3, 7), Night(4, 9), Night(4, 10)),
        *(Night(4, 11), Night(4, 12), Night(3, 11)),
    )
    kat_sight: int = 8  # in the dark too, but not through walls
    paws_range: int = 6
    lamp_radius: int = 2
    lamp_range: int = 9  # a lamp in sight shows its pool of light from this far
    gravel_noise: int = 6
    scuffle_noise: int = 4
    waking_percents: tuple[int, ...] = (60, 25)  # with the hunter 1 and 2 squares from a sleeper
    box_turns: int = 3
    helpless_kapture_percent: int = 95
    bell_turns: int = 25
    reward: int = 1  # cans for clearing a night before the bell
    full_larder: int = 5  # no reward takes him past this many
    offers: int = 3
    gift_cans: int = 2


CAMPAIGN = CampaignRules()
TUNA_GIFT = "tuna"  # what may be chosen between nights instead of a gadget
