"""What can happen in the classic game. Each event checks itself, and then changes the state."""

from collections.abc import Iterable
from typing import Annotated, Any, ClassVar, Literal

from msgspec import Meta

from kats_and_dogs.core.errors import UserError, require
from kats_and_dogs.core.records import Count, Record, Text
from kats_and_dogs.kats.engine import cues
from kats_and_dogs.kats.engine.area import MAX_SIDE, Area
from kats_and_dogs.kats.engine.cues import Cue, Percept
from kats_and_dogs.kats.engine.grid import Direction, Square, bearing
from kats_and_dogs.kats.engine.rules import Defence
from kats_and_dogs.kats.engine.state import MOGGY, Giggle, Kat, State

# `blocked` would have hit but for the defence. `wasted` is a purr at a hunter already dazed.
Outcome = Literal["hit", "missed", "blocked", "far", "wasted"]
MOST_KATS = 1000
MOST_ACTIONS = 9
WIDEST_LIGHT = 32


class Event(Record, frozen=True):
    """An outcome. Recordings store it by name and in field order: see docs/recordings.md.

    A subclass that adds no field needs no decorator of its own.
    """

    def check(self, state: Any) -> None:
        """Raise `UserError` if applying this would break the state. The rules are not asked."""

    def percept(self, state: Any) -> Percept | None:
        """What the hunter notices, asked just before `apply`. What it leaves out stays secret."""
        return None

    def apply(self, state: Any) -> None:
        """Carry out what this says, and decide nothing."""


Events = Iterable[Event]


class KatEvent(Event, frozen=True):
    """Something that a loose Kat does, or has done to it."""

    kat: Count

    def check(self, state: Any) -> None:
        if self.kat not in state.kats:
            raise UserError(f"there is no Kat number {self.kat} loose")

    def if_seen(self, state: State, cue: Cue, detail: str = "") -> Percept | None:
        kat = state.kats[self.kat]
        return Percept(cue, kat.name, kat.at, detail, kat.breed) if kat.at in state.lit else None

    def heard(self, state: State, cue: Cue) -> Percept:
        """A noise that carries from the dark, where it gives a direction and no more."""
        way = bearing(state.hunter, state.kats[self.kat].at)
        return self.if_seen(state, cue, way) or Percept(cue, detail=way)


def check_inside(state: State, *squares: Square) -> None:
    for square in squares:
        if not state.town.holds(square):
            raise UserError(f"the square {list(square)} is off the map")


def check_free(state: State, square: Square) -> None:
    """Whether its terrain can be stood on is a rule, which may have changed."""
    check_inside(state, square)
    if square in state.kat_at or square == state.hunter:
        raise UserError(f"the square {list(square)} is not free")


def first_sight(kat: Kat, at: Square) -> Percept:
    return Percept(cues.KAT_APPEARED, kat.name, at, breed=kat.breed)


class TownEntered(Event, frozen=True):
    """A new, empty town. The bag, the turn and what he wears carry over."""

    name: Text
    ground: tuple[Text, ...]
    hunter: Square
    daylight: bool
    tuna: Count

    def check(self, state: State) -> None:
        widths, letters = set(map(len, self.ground)), "".join(self.ground)
        is_rectangle = len(widths) == 1 and max(*widths, len(self.ground)) <= MAX_SIDE
        require(is_rectangle, f"a map is a rectangle of up to {MAX_SIDE}")
        require(letters.isascii() and " " not in letters, "a map has one ASCII letter a square")
        x, y = self.hunter
        require(x < len(self.ground[0]) and y < len(self.ground), "the hunter is off the map")
        require(self.tuna > 0, "the hunter starts with no tuna")

    def percept(self, state: State) -> Percept:
        return Percept(cues.DAY_BEGAN if self.daylight else cues.NIGHT_BEGAN, detail=self.name)

    def apply(self, state: State) -> None:
        state.enter(self.name, self.ground, self.hunter, self.daylight)
        state.tuna = self.tuna


class KatArrived(Event, frozen=True):
    """Kats act in the order that they arrived."""

    id: Count
    name: Text
    smart: bool
    at: Square
    breed: Text = MOGGY

    def check(self, state: State) -> None:
        require(self.id not in state.kats, f"Kat number {self.id} arrives twice")
        require(len(state.kats) < MOST_KATS, f"there are more than {MOST_KATS} Kats")
        check_free(state, self.at)

    def percept(self, state: State) -> Percept | None:
        is_seen_to_arrive = self.at in state.lit and not state.daylight
        return first_sight(self._kat(state), self.at) if is_seen_to_arrive else None

    def apply(self, state: State) -> None:
        state.release(self._kat(state))

    def _kat(self, state: State) -> Kat:
        return state.kat_type(self.id, self.name, self.smart, self.at, self.breed)


class Lit(Event, frozen=True):
    """Exactly these squares are lit: bit `i` of `rows[j]` is `i` east and `j` south."""

    corner: Square
    rows: tuple[Annotated[int, Meta(ge=0, le=2**WIDEST_LIGHT - 1)], ...]

    @property
    def area(self) -> Area:
        return Area.from_rows(self.corner, self.rows)

    def check(self, state: State) -> None:
        is_near = state.town.holds(self.corner) and len(self.rows) <= WIDEST_LIGHT
        require(is_near and not self.area - state.town.whole, "the light is off the map")

    def percept(self, state: State) -> Percept | None:
        return next((first_sight(kat, kat.at) for kat in self.newcomers(state)), None)

    def newcomers(self, state: State) -> list[Kat]:
        """The Kats that this light shows him for the first time."""
        area = self.area
        return [kat for kat in state.kats.values() if not kat.last_seen and kat.at in area]

    def apply(self, state: State) -> None:
        state.light(self.area)


class TurnBegan(Event, frozen=True):
    """The hunter's turn, which ends any daze."""

    actions: Count

    def check(self, state: State) -> None:
        require(1 <= self.actions <= MOST_ACTIONS, f"a turn has 1 to {MOST_ACTIONS} actions")

    def percept(self, state: State) -> Percept | None:
        return Percept(cues.RECOVERED) if state.daze else None

    def apply(self, state: State) -> None:
        state.begin_turn(self.actions)


class TurnLost(Event, frozen=True):
    def percept(self, state: State) -> Percept:
        return Percept(cues.TURN_LOST)

    def apply(self, state: State) -> None:
        state.lose_turn()


class Spent(Event, frozen=True):
    """He has used up so many actions."""

    actions: Count

    def check(self, state: State) -> None:
        require(self.actions <= MOST_ACTIONS, f"nothing costs more than {MOST_ACTIONS} actions")

    def apply(self, state: State) -> None:
        state.spend(self.actions)


class Moved(Event, frozen=True):
    """The hunter is on another square."""

    to: Square

    def check(self, state: State) -> None:
        check_free(state, self.to)

    def percept(self, state: State) -> Percept:
        return Percept(cues.MOVED, at=self.to)

    def apply(self, state: State) -> None:
        state.hunter = self.to


class Waited(Event, frozen=True):
    def percept(self, state: State) -> Percept:
        return Percept(cues.WAITED)


class Wore(Event, frozen=True):
    """He wears this defence, and not the other."""

    defence: Defence

    def percept(self, state: State) -> Percept:
        return Percept(cues.WORE_GLASSES if self.defence == "glasses" else cues.WORE_EARMUFFS)

    def apply(self, state: State) -> None:
        state.wearing = self.defence


class Bagged(KatEvent, frozen=True):
    def percept(self, state: State) -> Percept:
        kat = state.kats[self.kat]
        if kat.suspect:
            cue = cues.BAGGED_AS_GUESSED if kat.smart else cues.BAGGED_WRONGLY_ACCUSED
        else:
            cue = cues.BAGGED_SMART if kat.smart else cues.BAGGED_STUPID
        return Percept(cue, kat.name, kat.at, breed=kat.breed)

    def apply(self, state: State) -> None:
        state.bag.append(state.remove(self.kat))


class Missed(KatEvent, frozen=True):
    def percept(self, state: State) -> Percept | None:
        return self.if_seen(state, cues.MISSED)


class BaggedSelf(Event, frozen=True):
    def percept(self, state: State) -> Percept:
        return Percept(cues.BAGGED_SELF)

    def apply(self, state: State) -> None:
        state.actions_left, state.daze, state.owes_turn = 0, "bagged", True


class CanFound(Event, frozen=True):
    def percept(self, state: State) -> Percept:
        return Percept(cues.CAN_FOUND)

    def apply(self, state: State) -> None:
        state.gain(1)


class Marked(KatEvent, frozen=True):
    """His note on whether a Kat is faking."""

    suspect: bool

    def percept(self, state: State) -> Percept:
        return Percept(cues.MARKED if self.suspect else cues.UNMARKED, state.kats[self.kat].name)

    def apply(self, state: State) -> None:
        state.kats[self.kat].suspect = self.suspect


class KatMoved(KatEvent, frozen=True):
    """A Kat is on another square."""

    to: Square
    cue: ClassVar[Cue] = cues.KAT_MOVED

    def check(self, state: State) -> None:
        super().check(state)
        check_free(state, self.to)

    def percept(self, state: State) -> Percept | None:
        kat = state.kats[self.kat]
        if self.to not in state.lit:
            return self.if_seen(state, self.cue)
        if kat.last_seen:
            return Percept(self.cue, kat.name, self.to)
        return first_sight(kat, self.to)

    def apply(self, state: State) -> None:
        state.move(state.kats[self.kat], self.to)


class Attacked(KatEvent, frozen=True):
    """A stare or a purr, in range or not."""

    outcome: Outcome
    outcome_cues: ClassVar[dict[Outcome, Cue]]

    def percept(self, state: State) -> Percept | None:
        """One from the dark is felt, if it was in range."""
        cue = self.outcome_cues[self.outcome]
        return self.if_seen(state, cue) or (None if self.outcome == "far" else Percept(cue))


class Stared(Attacked, frozen=True):
    outcome_cues: ClassVar[dict[Outcome, Cue]] = {
        "hit": cues.STARE_HIT,
        "missed": cues.STARE_MISSED,
        "blocked": cues.STARE_BLOCKED,
        "far": cues.STARE_FAR,
        "wasted": cues.STARE_MISSED,
    }

    def check(self, state: State) -> None:
        super().check(state)
        require(state.tuna > 0, "he has no tuna left to stare for")

    def apply(self, state: State) -> None:
        kat = state.kats[self.kat]
        if kat.at in state.lit:
            kat.note("stared at nothing" if self.outcome == "far" else "attacked")
        if self.outcome == "hit":
            state.tuna, state.last_thief = state.tuna - 1, kat


class Purred(Attacked, frozen=True):
    outcome_cues: ClassVar[dict[Outcome, Cue]] = {
        "hit": cues.PURR_HIT,
        "missed": cues.PURR_MISSED,
        "blocked": cues.PURR_BLOCKED,
        "far": cues.PURR_FAR,
        "wasted": cues.PURR_WASTED,
    }

    def apply(self, state: State) -> None:
        kat = state.kats[self.kat]
        if kat.at in state.lit:
            kat.note("purred at nothing" if self.outcome in ("far", "wasted") else "attacked")
        if self.outcome == "hit":
            state.daze, state.owes_turn = "stunned", True


class FeintBegan(KatEvent, frozen=True):
    """It acts stupid for so many turns, this one included."""

    turns: Count

    def apply(self, state: State) -> None:
        state.kats[self.kat].feints_until = state.turn + self.turns - 1


class Giggled(Event, frozen=True):
    """A Kat in the dark finds the torch funny."""

    direction: Direction

    def percept(self, state: State) -> Percept:
        return Percept(cues.GIGGLE, detail=self.direction)

    def apply(self, state: State) -> None:
        state.giggle = Giggle(state.hunter, self.direction, state.turn)


class Ended(Event, frozen=True):
    """The game is over."""

    won: bool

    def percept(self, state: State) -> Percept:
        return Percept(cues.WON if self.won else cues.LOST)

    def apply(self, state: State) -> None:
        state.won = self.won


CLASSIC_EVENTS: tuple[type[Event], ...] = (
    TownEntered, KatArrived, Lit, TurnBegan, TurnLost, Spent, Ended,
    Moved, Waited, Wore, Bagged, Missed, BaggedSelf, CanFound, Marked,
    KatMoved, Stared, Purred, FeintBegan, Giggled,
)  # fmt: skip
