"""What is to be played, and what came of it. These records pass between processes."""

import math
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, Literal, NamedTuple

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.game import AnyGame

Bot = Callable[[Any], Any]  # from a view to an action
BotMaker = Callable[[Dice], Bot]


class Terms(NamedTuple):
    """How bot files are run."""

    adapt: Callable[[Bot], Bot] | None = None  # the game's own wrapper for each of them
    time_limit: float = math.inf  # seconds of thinking, for each bot in each game
    printing: Literal["shown", "collected", "discarded"] = "shown"


class Contest(NamedTuple):
    new_game: Callable[[int], AnyGame]  # from a seed
    built_in: Mapping[str, BotMaker]
    terms: Terms = Terms()
    keep: Path | None = None  # a folder for the recordings of lost games

    def on_terms(self, **changes: Any) -> "Contest":
        return self._replace(terms=self.terms._replace(**changes))


class Fixture(NamedTuple):
    """One game that is to be played."""

    bots: tuple[str, ...]  # by seat
    seed: int


class Fault(NamedTuple):
    """What a bot did wrong."""

    seat: int
    words: str
    advice: str = ""
    is_in_play: bool = True  # False if the bot could not even be loaded
    ended_worker: bool = False  # it was stuck, or it crashed Python itself


class Forfeited(Exception):
    def __init__(self, fault: Fault) -> None:
        self.fault = fault


class Outcome(NamedTuple):
    fixture: Fixture
    winner: int | None = None  # the seat, if a bot won
    actions: int = 0
    turns: int = 0
    score: int = 0
    cause_of_loss: str = ""
    faults: tuple[Fault, ...] = ()  # one for each bot that forfeited


def forfeit(fixture: Fixture, *faults: Fault) -> Outcome:
    """The game goes to the other bot, if there is one and it is not at fault too."""
    others = set(range(len(fixture.bots))) - {fault.seat for fault in faults}
    return Outcome(fixture, min(others, default=None), cause_of_loss="forfeit", faults=faults)
