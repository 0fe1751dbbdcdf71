"""The opponents' table talk. They speak only of what everyone has seen."""

from collections import defaultdict
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.files.folders import asset
from kats_and_dogs.dogs.engine.seats import Character
from kats_and_dogs.dogs.engine.state import Round, Seat
from kats_and_dogs.dogs.engine.view import View

TALK_STREAM = 2**41  # far from the streams of the game and of the bots


class Remark(NamedTuple):
    seat: Seat
    words: str


@cache
def pools() -> dict[str, tuple[str, ...]]:
    """The lines for each speaker and occasion, such as `scruff winning`."""
    sections = asset("lines/dogs.txt").read_text(encoding="utf-8").split("\n# ")[1:]
    return {pool: tuple(lines) for pool, *lines in (s.strip().splitlines() for s in sections)}


class TableTalk:
    """The same game is always told in the same words, however often it is asked for them."""

    def __init__(self, speakers: Mapping[Seat, Character], seed: int) -> None:
        self._speakers, self._dice = speakers, Dice(seed, TALK_STREAM)
        self._used: defaultdict[str, set[str]] = defaultdict(set)
        self._remarks: list[Remark | None] = []  # one a round

    def after(self, view: View) -> Remark | None:
        """A remark on the last round played, or a greeting before the first."""
        if not view.rounds:
            seat = next(iter(self._speakers), None)
            return None if seat is None else Remark(seat, self._pool(seat, "greeting")[0])
        for played in view.rounds[len(self._remarks) :]:
            self._remarks.append(self._about(played))
        return self._remarks[len(view.rounds) - 1]

    def during_dare(self, view: View) -> Remark | None:
        """The line depends on the number of dares so far, so it gives no card away."""
        darer = view.chooser
        seat, occasion = (
            (darer, "daring") if darer in self._speakers else (1 - darer, "being_dared")
        )
        if seat not in self._speakers:
            return None
        lines = self._pool(seat, occasion)
        earlier = sum(played.dared and played.chooser == darer for played in view.rounds)
        return Remark(seat, lines[earlier % len(lines)])

    def _pool(self, seat: Seat, occasion: str) -> tuple[str, ...]:
        return pools()[f"{self._speakers[seat].key} {occasion}"]

    def _about(self, played: Round) -> Remark | None:
        """A computer that won the round speaks, or else one that played in it."""
        present = [seat for seat in self._speakers if played.backed_down or played.cards[seat]]
        if not present:
            return None
        seat = played.winner if played.winner in present else self._dice.pick(present)
        assert seat is not None
        occasions = _occasions(played, seat)
        fitting = [line for occasion in occasions for line in self._pool(seat, occasion)]
        used = self._used[f"{self._speakers[seat].key} {occasions[0]}"]
        if used.issuperset(fitting):
            used.clear()
        words = self._dice.pick([line for line in fitting if line not in used])
        used.add(words)
        return Remark(seat, words)


def _occasions(played: Round, seat: Seat) -> list[str]:
    chose = played.chooser == seat and not played.by_lot
    if played.backed_down:
        return ["scaring_off" if chose else "backing_down"]
    if played.winner == seat:
        return ["winning", "choosing_well"] if chose else ["winning"]
    if played.winner is None:
        return ["a_draw"]
    if played.values[seat] == played.values[played.winner]:
        return ["losing_a_tie"]
    return ["losing", "choosing_badly"] if chose else ["losing"]
