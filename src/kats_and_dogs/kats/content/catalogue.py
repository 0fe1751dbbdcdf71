"""All the content, gathered for the engine and for recordings."""

from kats_and_dogs.kats.content.ambush import Lurked, Sprang
from kats_and_dogs.kats.content.bluff import Call, Called, Mortified
from kats_and_dogs.kats.content.breeds import BREEDS, Humming, Pocketed, Yowled
from kats_and_dogs.kats.content.defences import KnockedOff, Swapped
from kats_and_dogs.kats.content.gadgets import GADGETS, Blissful, Chasing, Dazzled, Startled
from kats_and_dogs.kats.content.gifts import Gift, Tuna
from kats_and_dogs.kats.content.keepsakes import KEEPSAKES, Kept
from kats_and_dogs.kats.content.kit import GadgetGift, Took, Use, Used
from kats_and_dogs.kats.content.moods import Asleep, MoodChanged
from kats_and_dogs.kats.content.noise import Alerted
from kats_and_dogs.kats.content.rattle import Rattle, Rattled
from kats_and_dogs.kats.content.sight_and_hearing import PawsHeard
from kats_and_dogs.kats.content.tells import Capered, SeenHunting, TippedOff
from kats_and_dogs.kats.content.terrain import TERRAIN, Boxed, Crunched
from kats_and_dogs.kats.content.tricks import CansGained, KatLeapt, TrickPlayed
from kats_and_dogs.kats.engine.actions import Action
from kats_and_dogs.kats.engine.event import Event
from kats_and_dogs.kats.engine.hooks import Catalogue, Mood
from kats_and_dogs.kats.engine.tables import Table

_AWAKE = Mood()
MOODS = Table[Mood](
    *(_AWAKE, Asleep(), Boxed(), Blissful(), Dazzled(), Startled(), Chasing(), Humming()),
    Mortified(),
    stand_in=_AWAKE,
)
CATALOGUE = Catalogue(TERRAIN, BREEDS, MOODS)

# Nothing is ever taken out of these two, so that every recording still opens.
CONTENT_ACTIONS: tuple[type[Action], ...] = (Use, Call, Rattle)
CONTENT_EVENTS: tuple[type[Event], ...] = (
    MoodChanged, Alerted, PawsHeard, Crunched, TrickPlayed, Yowled, Pocketed, KatLeapt,
    CansGained, Took, Used, Kept,
    Swapped, KnockedOff, Lurked, Sprang, TippedOff, Capered, SeenHunting, Called, Rattled,
)  # fmt: skip


def gifts() -> Table[Gift]:
    """Whatever can be on offer. One that has gone since it was offered is paid in tuna."""
    return Table(*map(GadgetGift, GADGETS.values()), Tuna(), *KEEPSAKES.values(), stand_in=Tuna())
