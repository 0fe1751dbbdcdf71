"""All the content, gathered for the engine and for recordings."""

from kats_and_dogs.kats.content import gadgets
from kats_and_dogs.kats.content.ambush import BeganFaking, Sprang
from kats_and_dogs.kats.content.arrivals import Escaped, KatLeft, Unveiled
from kats_and_dogs.kats.content.bluff import Call, Called, Mortified
from kats_and_dogs.kats.content.breeds import BREEDS
from kats_and_dogs.kats.content.breeds.brawlers import Pocketed, Puffed
from kats_and_dogs.kats.content.breeds.court import Winded
from kats_and_dogs.kats.content.breeds.fakers import Dozing
from kats_and_dogs.kats.content.breeds.wind_up import Winder
from kats_and_dogs.kats.content.breeds.winders import Snuffed, Yowled
from kats_and_dogs.kats.content.clock import CLOCK_ACTIONS
from kats_and_dogs.kats.content.defences import KnockedOff, Swapped
from kats_and_dogs.kats.content.gifts import Gift, Tuna
from kats_and_dogs.kats.content.gloating import Plundered, PlunderReset
from kats_and_dogs.kats.content.hooks import Catalogue, Mood
from kats_and_dogs.kats.content.keepsakes import KEEPSAKES
from kats_and_dogs.kats.content.keepsakes.daring import Revived
from kats_and_dogs.kats.content.keepsakes.keepsake import KeepsakeTaken, KeepsakeWorked
from kats_and_dogs.kats.content.kit import (
    GadgetDropped,
    GadgetGift,
    GadgetTaken,
    GadgetUsed,
    LeaveBehind,
    Recharged,
    Use,
)
from kats_and_dogs.kats.content.moods import Asleep, MoodChanged
from kats_and_dogs.kats.content.noise import HeadingChanged
from kats_and_dogs.kats.content.rattle import Rattle, Rattled
from kats_and_dogs.kats.content.senses import PawsHeard
from kats_and_dogs.kats.content.tables import Table
from kats_and_dogs.kats.content.tells import AnticSeen, SeenHunting, TippedOff
from kats_and_dogs.kats.content.terrain import TERRAIN, Boxed, Crunched
from kats_and_dogs.kats.content.tricks import (
    ActionsGained,
    ActionsPromised,
    CanLost,
    CansGained,
    HalfBagged,
    KatLeapt,
    TrickPlayed,
)
from kats_and_dogs.kats.content.view import Choose
from kats_and_dogs.kats.engine.actions import Action
from kats_and_dogs.kats.engine.events import Event

_AWAKE = Mood()
MOODS = Table[Mood](
    *(_AWAKE, Asleep(), Mortified(), Boxed(), Dozing(), Puffed(), Winded()),
    *(gadgets.Blissful(), gadgets.Dazzled(), gadgets.Startled(), gadgets.Chasing()),
    *(gadgets.Tangled(), gadgets.Posing()),
    *(breed.wind_up for breed in BREEDS.values() if isinstance(breed, Winder)),
    stand_in=_AWAKE,
)
CATALOGUE = Catalogue(TERRAIN, BREEDS, MOODS)

# Nothing is ever taken out of these two, so that every recording still opens.
CONTENT_ACTIONS: tuple[type[Action], ...] = (Use, Call, Rattle, Choose, *CLOCK_ACTIONS)
CONTENT_EVENTS: tuple[type[Event], ...] = (
    MoodChanged, HeadingChanged, PawsHeard, Crunched, TrickPlayed, Yowled, Pocketed, KatLeapt,
    Snuffed, HalfBagged, KatLeft, Escaped, Unveiled, Swapped, KnockedOff, Rattled,
    BeganFaking, Sprang, TippedOff, AnticSeen, SeenHunting, Called, gadgets.Exposed,
    CansGained, CanLost, ActionsGained, ActionsPromised, Revived, Plundered, PlunderReset,
    GadgetTaken, GadgetUsed, GadgetDropped, Recharged, KeepsakeTaken, KeepsakeWorked,
)  # fmt: skip


def gifts() -> Table[Gift]:
    """Whatever can be on offer. One that has gone since it was offered is paid in tuna."""
    kit = [
        kind(gadget) for kind in (GadgetGift, LeaveBehind) for gadget in gadgets.GADGETS.values()
    ]
    return Table(*kit, Tuna(), *KEEPSAKES.values(), stand_in=Tuna())
