"""An action as the player watches it: one beat for each thing seen to happen."""

from typing import NamedTuple

from kats_and_dogs.core.session import Session
from kats_and_dogs.kats.engine.actions import Action
from kats_and_dogs.kats.engine.perception import Percept
from kats_and_dogs.kats.engine.view import View

KatsSession = Session[Action, Percept, View]

MOST_BEATS = 40  # by day a big town has hundreds of Kats in sight; the rest move at once
SECONDS = {
    "moved": 0.05,
    "kat moved": 0.07,
    "kat appeared": 0.07,
    "turn lost": 0.7,
    "stare hit": 0.45,
    "stare missed": 0.25,
    "stare blocked": 0.3,
    "stare far": 0.1,
    "purr hit": 0.5,
    "purr missed": 0.3,
    "purr blocked": 0.3,
    "purr far": 0.1,
    "bagged smart": 0.4,
    "bagged stupid": 0.4,
    "bagged self": 0.6,
    "missed": 0.2,
    "can found": 0.35,
    "won": 0.5,
    "lost": 0.7,
}


class Beat(NamedTuple):
    percept: Percept
    view: View  # just after it
    logged: int  # the length of the log by then
