"""Every breed. Each has its own rule, look and words, in the module of its kind."""

from kats_and_dogs.kats.content.breeds import brawlers, court, tricksters
from kats_and_dogs.kats.content.hooks import Breed
from kats_and_dogs.kats.content.tables import Table

_MOGGY = Breed()
BREEDS = Table[Breed](
    _MOGGY,
    *(brawlers.Burglar(), brawlers.Chonk(), brawlers.Dodger(), brawlers.Zoomer()),
    brawlers.Possum(),
    *(tricksters.Pouncer(), tricksters.Yowler(), tricksters.Crooner(), tricksters.Squinter()),
    *(court.Ringleader(), court.Baron(), court.Nanny(), court.Sergeant()),
    *(court.Courtier(), court.Empress()),
    stand_in=_MOGGY,
)
