"""All that the player may know. Screens and bots get this and nothing more."""

from typing import Literal, NamedTuple

from kats_and_dogs.kats.campaign.rules import CAMPAIGN
from kats_and_dogs.kats.content.breeds import BREEDS, kapture_percent
from kats_and_dogs.kats.engine.actions import Action, Choose, Kapture, Move, Wait, Wear
from kats_and_dogs.kats.engine.area import Area
from kats_and_dogs.kats.engine.grid import STEPS, Direction, Square, bearing, distance
from kats_and_dogs.kats.engine.rules import DEFENCE_NAMES, RULES, Defence
from kats_and_dogs.kats.engine.state import Daze, Giggle, Habit, Kat, Mood, State
from kats_and_dogs.kats.engine.terrain import UNSEEN, WALKABLE

_MOVES = [(Move(direction), Kapture(direction), *STEPS[direction]) for direction in STEPS]
_WEARS: dict[Defence | None, list[Action]] = {
    wearing: [Wear(defence) for defence in DEFENCE_NAMES if defence != wearing]
    for wearing in (None, *DEFENCE_NAMES)
}
_WAIT = Wait()

Secret = Literal["Stupid", "Smart", "Smart, feinting"]


class SeenKat(NamedTuple):
    id: int
    name: str
    at: Square
    distance: int
    suspect: bool
    habits: tuple[Habit, ...]  # the last few things it was seen to do, oldest first
    turns_ago: int  # since it was seen
    breed: str
    mood: Mood
    mood_turns: int  # for which a mood will last, if that is known
    kapture_percent: int
    throws: int  # that must still land
    loot: int  # cans that it is carrying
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
    # The rest is for the campaign.
    night: int  # 0 in a single town
    bagged_tonight: int
    charges: dict[str, int]
    offers: tuple[str, ...]  # to choose from; empty except between nights
    reward: int
    turns_to_bell: int
    paws: tuple[Square, ...]  # heard moving in the dark
    hums: tuple[Square, ...]  # where a long-range purr is being wound up
    met: tuple[str, ...]  # breeds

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
        """All but gadgets and marks. A Kat on the next square is listed as a `Kapture`."""
        if self.won is not None:
            return []
        if self.offers:
            return [Choose(gift) for gift in self.offers]
        (x, y), ground, (width, height) = self.hunter, self.ground, self.size
        adjacent = [kat.at for kat in self.kats if kat.distance == 1]
        actions: list[Action] = [_WAIT]
        for move, kapture, dx, dy in _MOVES:
            column, row = x + dx, y + dy
            if adjacent and (column, row) in adjacent:
                actions.append(kapture)
            elif 0 <= column < width and 0 <= row < height and ground[row][column] in WALKABLE:
                actions.append(move)
        return actions + _WEARS[self.wearing]


def _unmasked(kat: Kat) -> Unmasked:
    return Unmasked(kat.name, kat.smart, kat.suspect)


def _seen(state: State, kat: Kat, at: Square, is_lit: bool) -> SeenKat:
    """Of a Kat in the dark he knows only how it looked when he last saw it."""
    is_timed = is_lit and kat.mood not in ("awake", "asleep")
    return SeenKat(
        kat.id,
        kat.name,
        at,
        distance(at, state.hunter),
        kat.suspect,
        kat.habits,
        0 if is_lit else state.turn - kat.seen_on,
        kat.breed,
        kat.mood if is_lit else kat.seen_mood,
        max(1, kat.mood_until - state.turn + 1) if is_timed else 0,
        kapture_percent(state, kat) if is_lit else 0,
        BREEDS[kat.breed].throws - kat.throws_taken,
        kat.loot,
    )


def view_of(state: State) -> View:
    in_light: list[SeenKat] = []
    in_dark: list[SeenKat] = []
    for kat in state.kats.values():
        if at := kat.last_seen:
            is_lit = at == kat.at and at in state.lit
            if is_lit or state.turn - kat.seen_on <= RULES.trail_turns:
                (in_light if is_lit else in_dark).append(_seen(state, kat, at, is_lit))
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
        night=state.night,
        bagged_tonight=len(state.bag) - state.bagged_before,
        charges=dict(state.charges),
        offers=state.offers,
        reward=state.reward,
        turns_to_bell=state.last_bell + CAMPAIGN.bell_turns + 1 - state.turn,
        paws=tuple(at for at in state.paws if at not in state.lit) if state.paws else (),
        hums=tuple(kat.at for kat in state.kats.values() if kat.mood == "humming")
        if state.night
        else (),
        met=tuple(state.met),
    )


def revealed_view_of(state: State) -> View:
    # While the hunter is acting, the Kats' latest turn is the one before his.
    kats_turn = max(1, state.turn - (state.actions_left > 0))
    kats = []
    for kat in state.kats.values():
        secret: Secret = "Smart" if kat.smart else "Stupid"
        secret = "Smart, feinting" if kat.feints_until >= kats_turn else secret
        kats.append(_seen(state, kat, kat.at, is_lit=True)._replace(secret=secret))
    kats.sort(key=lambda kat: kat.distance)
    return view_of(state)._replace(ground=state.town.ground, kats=tuple(kats), last_seen=())
