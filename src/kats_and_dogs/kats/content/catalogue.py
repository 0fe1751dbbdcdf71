"""All the content, gathered for the hunt and for recordings."""

from kats_and_dogs.kats.content import (
    ambush,
    arrivals,
    bluff,
    cover,
    defences,
    finds,
    gadgets,
    gloating,
    kit,
    live,
    moods,
    rattle,
    tells,
    terrain,
    tricks,
)
from kats_and_dogs.kats.content.breeds import BREEDS, brawlers
from kats_and_dogs.kats.content.gifts import Gift, Tuna
from kats_and_dogs.kats.content.hooks import Catalogue, Mood
from kats_and_dogs.kats.content.keepsakes import KEEPSAKES
from kats_and_dogs.kats.content.keepsakes.daring import Revived
from kats_and_dogs.kats.content.keepsakes.keepsake import KeepsakeTaken, KeepsakeWorked
from kats_and_dogs.kats.content.legend import Trick
from kats_and_dogs.kats.content.noise import HeadingChanged
from kats_and_dogs.kats.content.retired import RETIRED_ACTIONS
from kats_and_dogs.kats.content.senses import PawsHeard
from kats_and_dogs.kats.content.tables import Table
from kats_and_dogs.kats.content.view import Choose
from kats_and_dogs.kats.engine.actions import Action
from kats_and_dogs.kats.engine.cues import Cue
from kats_and_dogs.kats.engine.events import Event

_AWAKE = Mood()
MOODS = Table[Mood](
    *(_AWAKE, moods.Asleep(), moods.Dazed(), moods.Startled(), moods.Winded()),
    *(bluff.Mortified(), terrain.Boxed(), brawlers.Dozing(), brawlers.Puffed()),
    *(gadgets.Blissful(), gadgets.Dazzled(), gadgets.Tangled(), gadgets.Posing()),
    stand_in=_AWAKE,
)
TRICKS = Table(
    *(trick for breed in BREEDS.values() for trick in breed.tricks),
    stand_in=Trick("", "", Cue("bad", ["{who} is up to something."])),
)
CATALOGUE = Catalogue(terrain.TERRAIN, BREEDS, MOODS, TRICKS)

# Nothing is ever taken out of these two, so that every recording still opens.
CONTENT_ACTIONS: tuple[type[Action], ...] = (
    kit.Use, bluff.Call, rattle.Rattle, Choose, *live.LIVE_ACTIONS, *RETIRED_ACTIONS,
)  # fmt: skip
CONTENT_EVENTS: tuple[type[Event], ...] = (
    cover.PurrIntercepted, moods.MoodChanged, HeadingChanged, PawsHeard,
    ambush.BeganFaking, ambush.Sprang, ambush.SeenHunting, ambush.Exposed, bluff.Called,
    tells.TippedOff, tells.AnticSeen, defences.Swapped, defences.KnockedOff, rattle.Rattled,
    tricks.TrickPlayed, tricks.KatLeapt, tricks.HalfBagged, tricks.CansGained, tricks.CanLost,
    tricks.ActionsGained, tricks.ActionsPromised, brawlers.Pocketed, terrain.Crunched,
    arrivals.KatLeft, arrivals.Escaped, arrivals.Unveiled, finds.FindPlaced, finds.FindTaken,
    kit.GadgetTaken, kit.GadgetUsed, kit.GadgetDropped, kit.Recharged,
    KeepsakeTaken, KeepsakeWorked, Revived, gloating.Plundered, gloating.PlunderReset,
)  # fmt: skip


def gifts() -> Table[Gift]:
    """Whatever can be on offer. One that has gone since it was offered is paid in tuna."""
    kinds = (kit.GadgetGift, kit.LeaveBehind)
    supplies = [kind(gadget) for kind in kinds for gadget in gadgets.GADGETS.values()]
    return Table(*supplies, Tuna(), *KEEPSAKES.values(), stand_in=Tuna())
