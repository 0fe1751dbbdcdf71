"""Every keepsake, in the module of its style."""

from kats_and_dogs.kats.content.keepsakes import (
    bluffing,
    crowd_control,
    daring,
    reflecting,
    stealth,
)
from kats_and_dogs.kats.content.keepsakes.keepsake import KEEPSAKES
from kats_and_dogs.kats.content.tables import by_key

KEEPSAKES.update(
    by_key(*stealth.ALL, *reflecting.ALL, *bluffing.ALL, *crowd_control.ALL, *daring.ALL)
)

__all__ = ["KEEPSAKES"]
