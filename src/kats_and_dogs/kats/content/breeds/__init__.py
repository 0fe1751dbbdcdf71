"""Every breed. Each has its own rule, look, words and threat, in the module of its kind."""

from kats_and_dogs.kats.content.breeds import brawlers, court, fakers, winders
from kats_and_dogs.kats.content.hooks import Breed
from kats_and_dogs.kats.content.tables import Table

_MOGGY = Breed()
BREEDS = Table[Breed](
    _MOGGY,
    *(brawlers.Burglar(), brawlers.Chonk(), brawlers.Pouncer(), brawlers.Dodger()),
    *(brawlers.Zoomer(), brawlers.Minder()),
    *(winders.Yowler(), winders.Crooner(), winders.Squinter(), winders.Snuffer()),
    winders.Picklock(),
    *(fakers.Possum(), fakers.Copycat(), fakers.Contrary()),
    *(court.Ringleader(), court.Baron(), court.Nanny(), court.Sergeant()),
    *(court.Courtier(), court.Empress()),
    stand_in=_MOGGY,
)
