"""What can happen. Each event carries out what it says, and decides nothing.

Recordings store these by name and in field order: see docs/recordings.md before changing one.
"""

from typing import Literal, NamedTuple

from kats_and_dogs.kats.campaign.events import CampaignEvent
from kats_and_dogs.kats.engine.area import Area
from kats_and_dogs.kats.engine.grid import Direction, Square
from kats_and_dogs.kats.engine.rules import Defence
from kats_and_dogs.kats.engine.state import Giggle, Kat, State
from kats_and_dogs.kats.engine.terrain import Town

# `blocked` would have hit but for the defence. `wasted` is a purr at a hunter already dazed.
Outcome = Literal["hit", "missed", "blocked", "far", "wasted"]


class TownEntered(NamedTuple):
    name: str
    ground: tuple[str, ...]
    hunter: Square
    daylight: bool
    tuna: int

    def apply(self, state: State) -> None:
        state.enter(self.name, Town(self.ground), self.hunter, self.daylight)
        state.tuna = self.tuna


class KatArrived(NamedTuple):
    id: int
    name: str
    smart: bool
    at: Square
    breed: str = "moggy"

    def apply(self, state: State) -> None:
        state.release(Kat(*self))


class Lit(NamedTuple):
    corner: Square
    rows: tuple[int, ...]

    @property
    def area(self) -> Area:
        return Area.from_rows(self.corner, self.rows)

    def apply(self, state: State) -> None:
        state.light(self.area)


class TurnBegan(NamedTuple):
    actions: int

    def apply(self, state: State) -> None:
        state.turn += 1
        state.actions_left, state.daze = self.actions, None


class TurnLost(NamedTuple):
    def apply(self, state: State) -> None:
        state.turn += 1
        state.owes_turn = False


class Spent(NamedTuple):
    actions: int

    def apply(self, state: State) -> None:
        state.actions_left -= self.actions


class Moved(NamedTuple):
    to: Square

    def apply(self, state: State) -> None:
        state.hunter = self.to


class Waited(NamedTuple):
    def apply(self, state: State) -> None:
        pass


class Dawdled(NamedTuple):
    def apply(self, state: State) -> None:
        state.actions_left = 0


class Wore(NamedTuple):
    defence: Defence

    def apply(self, state: State) -> None:
        state.wearing = self.defence


class Bagged(NamedTuple):
    kat: int

    def apply(self, state: State) -> None:
        kat = state.kats.pop(self.kat)
        del state.kat_at[kat.at]
        state.bag.append(kat)


class Missed(NamedTuple):
    kat: int

    def apply(self, state: State) -> None:
        pass


class BaggedSelf(NamedTuple):
    def apply(self, state: State) -> None:
        state.actions_left, state.daze, state.owes_turn = 0, "bagged", True


class CanFound(NamedTuple):
    def apply(self, state: State) -> None:
        state.tuna += 1


class Marked(NamedTuple):
    kat: int
    suspect: bool

    def apply(self, state: State) -> None:
        state.kats[self.kat].suspect = self.suspect


class KatMoved(NamedTuple):
    kat: int
    to: Square

    def apply(self, state: State) -> None:
        state.move(state.kats[self.kat], self.to)


class Stared(NamedTuple):
    kat: int
    outcome: Outcome

    def apply(self, state: State) -> None:
        kat = state.kats[self.kat]
        if kat.at in state.lit:
            kat.note("stared at nothing" if self.outcome == "far" else "attacked")
        state.tuna -= self.outcome == "hit"


class Purred(NamedTuple):
    kat: int
    outcome: Outcome

    def apply(self, state: State) -> None:
        kat = state.kats[self.kat]
        if kat.at in state.lit:
            kat.note("purred at nothing" if self.outcome in ("far", "wasted") else "attacked")
        if self.outcome == "hit":
            state.daze, state.owes_turn = "stunned", True


class FeintBegan(NamedTuple):
    kat: int
    turns: int

    def apply(self, state: State) -> None:
        state.kats[self.kat].feints_until = state.turn + self.turns - 1


class Giggled(NamedTuple):
    direction: Direction

    def apply(self, state: State) -> None:
        state.giggle = Giggle(state.hunter, self.direction, state.turn)


class Ended(NamedTuple):
    won: bool

    def apply(self, state: State) -> None:
        state.won = self.won


Event = (
    TownEntered | KatArrived | Lit | TurnBegan | TurnLost | Spent | Ended
    | Moved | Waited | Dawdled | Wore | Bagged | Missed | BaggedSelf | CanFound | Marked
    | KatMoved | Stared | Purred | FeintBegan | Giggled | CampaignEvent
)  # fmt: skip
