"""What can happen only in the campaign. Like all events, these decide nothing."""

from dataclasses import dataclass

from kats_and_dogs.kats.engine.grid import Square
from kats_and_dogs.kats.engine.state import Mood, State


@dataclass(frozen=True)
class NightBegan:
    night: int
    reward: int

    def apply(self, state: State) -> None:
        state.night, state.reward = self.night, self.reward
        state.charges, state.offers = dict(state.kit), ()
        state.last_bell = state.turn


@dataclass(frozen=True)
class BellRang:
    reward: int

    def apply(self, state: State) -> None:
        state.reward, state.last_bell = self.reward, state.turn


@dataclass(frozen=True)
class NightCleared:
    cans: int
    offers: tuple[str, ...]

    def apply(self, state: State) -> None:
        state.tuna += self.cans
        state.reward, state.offers = self.cans, self.offers


@dataclass(frozen=True)
class Took:
    gadget: str
    charges: int

    def apply(self, state: State) -> None:
        state.kit[self.gadget] = state.kit.get(self.gadget, 0) + self.charges


@dataclass(frozen=True)
class CansGained:
    cans: int

    def apply(self, state: State) -> None:
        state.tuna += self.cans


@dataclass(frozen=True)
class Used:
    gadget: str
    at: Square

    def apply(self, state: State) -> None:
        state.charges[self.gadget] -= 1


@dataclass(frozen=True)
class Crunched:
    def apply(self, state: State) -> None:
        pass


@dataclass(frozen=True)
class PawsHeard:
    squares: tuple[Square, ...]

    def apply(self, state: State) -> None:
        state.paws = self.squares


@dataclass(frozen=True)
class Alerted:
    kat: int
    quarry: Square | None

    def apply(self, state: State) -> None:
        state.kats[self.kat].quarry = self.quarry


@dataclass(frozen=True)
class MoodChanged:
    kat: int
    mood: Mood
    turns: int = 0

    def apply(self, state: State) -> None:
        kat = state.kats[self.kat]
        kat.mood, kat.mood_until = self.mood, state.turn + self.turns - 1
        if self.mood == "boxed":
            kat.boxes_tried.append(kat.at)


@dataclass(frozen=True)
class KatLeapt:
    kat: int
    to: Square

    def apply(self, state: State) -> None:
        state.move(state.kats[self.kat], self.to)


@dataclass(frozen=True)
class Yowled:
    kat: int

    def apply(self, state: State) -> None:
        state.kats[self.kat].yowled_on = state.turn


@dataclass(frozen=True)
class Pocketed:
    kat: int

    def apply(self, state: State) -> None:
        state.kats[self.kat].loot += 1


@dataclass(frozen=True)
class HalfBagged:
    kat: int

    def apply(self, state: State) -> None:
        state.kats[self.kat].throws_taken += 1


CampaignEvent = (
    NightBegan | BellRang | NightCleared | Took | CansGained | Used | Crunched | PawsHeard
    | Alerted | MoodChanged | KatLeapt | Yowled | Pocketed | HalfBagged
)  # fmt: skip
