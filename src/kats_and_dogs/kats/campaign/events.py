"""What can happen only in the campaign. Like all events, these decide nothing."""

from typing import NamedTuple

from kats_and_dogs.kats.engine.grid import Square
from kats_and_dogs.kats.engine.state import Mood, State


class NightBegan(NamedTuple):
    night: int
    reward: int

    def apply(self, state: State) -> None:
        state.night, state.reward = self
        state.charges, state.offers = dict(state.kit), ()
        state.last_bell = state.turn


class BellRang(NamedTuple):
    reward: int

    def apply(self, state: State) -> None:
        state.reward, state.last_bell = self.reward, state.turn


class NightCleared(NamedTuple):
    cans: int
    offers: tuple[str, ...]

    def apply(self, state: State) -> None:
        state.tuna += self.cans
        state.reward, state.offers = self


class Took(NamedTuple):
    gadget: str
    charges: int

    def apply(self, state: State) -> None:
        state.kit[self.gadget] = state.kit.get(self.gadget, 0) + self.charges


class CansGained(NamedTuple):
    cans: int

    def apply(self, state: State) -> None:
        state.tuna += self.cans


class Used(NamedTuple):
    gadget: str
    at: Square

    def apply(self, state: State) -> None:
        state.charges[self.gadget] -= 1


class Crunched(NamedTuple):
    def apply(self, state: State) -> None:
        pass


class PawsHeard(NamedTuple):
    squares: tuple[Square, ...]

    def apply(self, state: State) -> None:
        state.paws = self.squares


class Alerted(NamedTuple):
    kat: int
    quarry: Square | None

    def apply(self, state: State) -> None:
        state.kats[self.kat].quarry = self.quarry


class MoodChanged(NamedTuple):
    kat: int
    mood: Mood
    turns: int = 0

    def apply(self, state: State) -> None:
        kat = state.kats[self.kat]
        kat.mood, kat.mood_until = self.mood, state.turn + self.turns - 1
        if self.mood == "boxed":
            kat.boxes_tried.append(kat.at)


class KatLeapt(NamedTuple):
    kat: int
    to: Square

    def apply(self, state: State) -> None:
        state.move(state.kats[self.kat], self.to)


class Yowled(NamedTuple):
    kat: int

    def apply(self, state: State) -> None:
        state.kats[self.kat].yowled_on = state.turn


class Pocketed(NamedTuple):
    kat: int

    def apply(self, state: State) -> None:
        state.kats[self.kat].loot += 1


class HalfBagged(NamedTuple):
    kat: int

    def apply(self, state: State) -> None:
        state.kats[self.kat].throws_taken += 1


CampaignEvent = (
    NightBegan | BellRang | NightCleared | Took | CansGained | Used | Crunched | PawsHeard
    | Alerted | MoodChanged | KatLeapt | Yowled | Pocketed | HalfBagged
)  # fmt: skip
