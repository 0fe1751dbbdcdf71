"""All that the player may know. Screens and bots get this and nothing more."""

from typing import Literal, NamedTuple

from kats_and_dogs.kats.engine.actions import Action, Kapture, Move, Wait, Wear
from kats_and_dogs.kats.engine.area import Area
from kats_and_dogs.kats.engine.grid import STEPS, Direction, Square, bearing, distance
from kats_and_dogs.kats.engine.rules import DEFENCE_NAMES, RULES, Defence
from kats_and_dogs.kats.engine.state import Daze, Giggle, Habit, Kat, State
from kats_and_dogs.kats.engine.terrain import UNSEEN, WALKABLE

_MOVES = [(Move(direction), Kapture(direction), *STEPS[direction]) for direction in STEPS]
_WEARS = [Wear(defence) for defence in DEFENCE_NAMES]
_WAIT = Wait()

Secret = Literal["Stupid", "Smart", "Smart, feinting"]


class SeenKat(NamedTuple):
    id: int
    name: str
    at: Square
    distance: int
    suspect: bool
    habits: tuple[Habit, ...]  # the last few things it was seen to do, oldest first
    secret: Secret | None = None  # only in the replay of a finished game


class Unmasked(NamedTuple):
    """A Kat whose brains are no longer a secret."""

    name: str
    smart: bool
    suspect: bool


class View(NamedTuple):
    town: str
    ground: tuple[str, ...]  # the remembered map, blank where he has not looked
    lit: Area
    daylight: bool
    turn: int
    hunter: Square
    tuna: int
    actions_left: int
    wearing: Defence | None
    daze: Daze | None
    kats: tuple[SeenKat, ...]  # in the light, nearest first
    last_seen: tuple[SeenKat, ...]  # lately gone into the dark, each where it was last seen
    giggle: Giggle | None
    loose: int
    bag: tuple[Unmasked, ...]
    won: bool | None
    at_large: tuple[Unmasked, ...]  # empty until the game is over

    @property
    def size(self) -> tuple[int, int]:
        return len(self.ground[0]), len(self.ground)

    def letter(self, square: Square) -> str:
        """The ground's letter; blank if it is unseen or outside the town."""
        x, y = square
        inside = 0 <= y < len(self.ground) and 0 <= x < len(self.ground[0])
        return self.ground[y][x] if inside else UNSEEN

    def kat_at(self, square: Square) -> SeenKat | None:
        return next((kat for kat in self.kats if kat.at == square), None)

    def direction_to(self, square: Square) -> Direction:
        return bearing(self.hunter, square)

    def legal_actions(self) -> list[Action]:
        """Everything that would spend an action. A Kat next door is listed as a `Kapture`."""
        if self.won is not None:
            return []
        (x, y), adjacent = self.hunter, [kat.at for kat in self.kats if kat.distance == 1]
        actions: list[Action] = [_WAIT]
        for move, kapture, dx, dy in _MOVES:
            if (square := (x + dx, y + dy)) in adjacent:
                actions.append(kapture)
            elif self.letter(square) in WALKABLE:
                actions.append(move)
        return actions + [wear for wear in _WEARS if wear.defence != self.wearing]


def _unmasked(kat: Kat) -> Unmasked:
    return Unmasked(kat.name, kat.smart, kat.suspect)


def view_of(state: State) -> View:
    in_light: list[SeenKat] = []
    in_dark: list[SeenKat] = []
    for kat in state.kats.values():
        if at := kat.last_seen:
            is_lit = at == kat.at and at in state.lit
            if is_lit or state.turn - kat.seen_on <= RULES.trail_turns:
                gap = distance(at, state.hunter)
                seen = SeenKat(kat.id, kat.name, at, gap, kat.suspect, kat.habits)
                (in_light if is_lit else in_dark).append(seen)
    in_light.sort(key=lambda kat: kat.distance)
    giggle = state.giggle
    return View(
        town=state.town_name,
        ground=tuple(state.remembered),
        lit=state.lit,
        daylight=state.daylight,
        turn=state.turn,
        hunter=state.hunter,
        tuna=state.tuna,
        actions_left=state.actions_left,
        wearing=state.wearing,
        daze=state.daze,
        kats=tuple(in_light),
        last_seen=tuple(in_dark),
        giggle=giggle if giggle and state.turn - giggle.turn <= RULES.trail_turns else None,
        loose=len(state.kats),
        bag=tuple(map(_unmasked, state.bag)),
        won=state.won,
        at_large=() if state.won is None else tuple(map(_unmasked, state.kats.values())),
    )


def revealed_view_of(state: State) -> View:
    # While the hunter is acting, the Kats' latest turn is the one before his.
    kats_turn = max(1, state.turn - (state.actions_left > 0))
    kats = []
    for kat in state.kats.values():
        secret: Secret = "Smart" if kat.smart else "Stupid"
        secret = "Smart, feinting" if kat.feints_until >= kats_turn else secret
        gap = distance(kat.at, state.hunter)
        kats.append(SeenKat(kat.id, kat.name, kat.at, gap, kat.suspect, kat.habits, secret))
    kats.sort(key=lambda kat: kat.distance)
    return view_of(state)._replace(ground=state.town.ground, kats=tuple(kats), last_seen=())
