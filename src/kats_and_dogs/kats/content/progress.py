"""What the view says about a game of several nights. The classic game has none of it."""

from typing import NamedTuple

from kats_and_dogs.core.records import Text
from kats_and_dogs.kats.engine.grid import Square


class Site(NamedTuple):
    """A place that the night's goal leads to."""

    at: Square
    name: str
    glyph: str
    about: str
    roughly: int = 0  # what he wants is within so many squares; with 0, he must step on it
    turns_left: int = 0  # 0 if it will wait
    is_his_post: bool = False  # he must stay near it


class Route(NamedTuple):
    """A night that he could choose."""

    district: Text
    goal: Text
    breeds: tuple[Text, ...]
    reward: Text  # a style of keepsake


class NightSummary(NamedTuple):
    district: str
    goal: str  # in words
    is_won: bool
    bagged: int
    stolen: int
    turns: int


class Progress(NamedTuple):
    """How far a campaign has got."""

    night: int
    nights: int
    level: int
    hunter: str
    reward: int  # cans, for beating the bell
    turns_to_bell: int
    goal: str  # its key
    task: str  # what is left to do, in a few words
    sites: tuple[Site, ...]  # the most pressing first
    finds: tuple[Site, ...]
    giveaway: str  # an antic that Kats do only near the one that he is after
    boss: str  # the breed of one that he is warned of, or nothing
    charges: dict[str, int]  # left in each of his gadgets
    keepsakes: tuple[str, ...]
    # These are filled in only between nights, and at the end.
    routes: tuple[Route, ...] = ()
    gadgets_had: tuple[str, ...] = ()
    nights_so_far: tuple[NightSummary, ...] = ()
    taunt: str = ""  # from the Empress
