"""What can happen. Each event carries out what it says, and decides nothing.

Recordings store these by name and in field order: see docs/recordings.md before changing one.
"""

from dataclasses import dataclass
from typing import Annotated, Literal

from kats_and_dogs.core.game import Within
from kats_and_dogs.kats.campaign.events import CampaignEvent
from kats_and_dogs.kats.engine.area import Area
from kats_and_dogs.kats.engine.grid import Direction, Square
from kats_and_dogs.kats.engine.rules import Defence
from kats_and_dogs.kats.engine.state import Giggle, Kat, State
from kats_and_dogs.kats.engine.terrain import Town

# `blocked` would have hit but for the defence. `wasted` is a purr at a hunter already dazed.
Outcome = Literal["hit", "missed", "blocked", "far", "wasted"]


@dataclass(frozen=True)
class TownEntered:
    name: str
    ground: tuple[str, ...]
    hunter: Square
    daylight: bool
    tuna: int

    def apply(self, state: State) -> None:
        state.enter(self.name, Town(self.ground), self.hunter, self.daylight)
        state.tuna = self.tuna


@dataclass(frozen=True)
class KatArrived:
    id: int
    name: str
    smart: bool
    at: Square
    breed: str = "moggy"

    def apply(self, state: State) -> None:
        state.release(Kat(self.id, self.name, self.smart, self.at, self.breed))


@dataclass(frozen=True)
class Lit:
    corner: Square
    rows: tuple[Annotated[int, Within(0, 2**32 - 1)], ...]

    @property
    def area(self) -> Area:
        return Area.from_rows(self.corner, self.rows)

    def apply(self, state: State) -> None:
        state.light(self.area)


@dataclass(frozen=True)
class TurnBegan:
    actions: int

    def apply(self, state: State) -> None:
        state.turn += 1
        state.actions_left, state.daze = self.actions, None


@dataclass(frozen=True)
class TurnLost:
    def apply(self, state: State) -> None:
        state.turn += 1
        state.owes_turn = False


@dataclass(frozen=True)
class Spent:
    actions: int

    def apply(self, state: State) -> None:
        state.actions_left -= self.actions


@dataclass(frozen=True)
class Moved:
    to: Square

    def apply(self, state: State) -> None:
        state.hunter = self.to


@dataclass(frozen=True)
class Waited:
    def apply(self, state: State) -> None:
        pass


@dataclass(frozen=True)
class Dawdled:
    def apply(self, state: State) -> None:
        state.actions_left = 0


@dataclass(frozen=True)
class Wore:
    defence: Defence

    def apply(self, state: State) -> None:
        state.wearing = self.defence


@dataclass(frozen=True)
class Bagged:
    kat: int

    def apply(self, state: State) -> None:
        kat = state.kats.pop(self.kat)
        del state.kat_at[kat.at]
        state.bag.append(kat)


@dataclass(frozen=True)
class Missed:
    kat: int

    def apply(self, state: State) -> None:
        pass


@dataclass(frozen=True)
class BaggedSelf:
    def apply(self, state: State) -> None:
        state.actions_left, state.daze, state.owes_turn = 0, "bagged", True


@dataclass(frozen=True)
class CanFound:
    def apply(self, state: State) -> None:
        state.tuna += 1


@dataclass(frozen=True)
class Marked:
    kat: int
    suspect: bool

    def apply(self, state: State) -> None:
        state.kats[self.kat].suspect = self.suspect


@dataclass(frozen=True)
class KatMoved:
    kat: int
    to: Square

    def apply(self, state: State) -> None:
        state.move(state.kats[self.kat], self.to)


@dataclass(frozen=True)
class Stared:
    kat: int
    outcome: Outcome

    def apply(self, state: State) -> None:
        kat = state.kats[self.kat]
        if kat.at in state.lit:
            kat.note("stared at nothing" if self.outcome == "far" else "attacked")
        state.tuna -= self.outcome == "hit"


@dataclass(frozen=True)
class Purred:
    kat: int
    outcome: Outcome

    def apply(self, state: State) -> None:
        kat = state.kats[self.kat]
        if kat.at in state.lit:
            kat.note("purred at nothing" if self.outcome in ("far", "wasted") else "attacked")
        if self.outcome == "hit":
            state.daze, state.owes_turn = "stunned", True


@dataclass(frozen=True)
class FeintBegan:
    kat: int
    turns: int

    def apply(self, state: State) -> None:
        state.kats[self.kat].feints_until = state.turn + self.turns - 1


@dataclass(frozen=True)
class Giggled:
    direction: Direction

    def apply(self, state: State) -> None:
        state.giggle = Giggle(state.hunter, self.direction, state.turn)


@dataclass(frozen=True)
class Ended:
    won: bool

    def apply(self, state: State) -> None:
        state.won = self.won


Event = (
    TownEntered | KatArrived | Lit | TurnBegan | TurnLost | Spent | Ended
    | Moved | Waited | Dawdled | Wore | Bagged | Missed | BaggedSelf | CanFound | Marked
    | KatMoved | Stared | Purred | FeintBegan | Giggled | CampaignEvent
)  # fmt: skip
