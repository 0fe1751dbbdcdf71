"""All that the content remembers, on top of the classic state. Only events change it."""

from typing import Literal, NamedTuple

from kats_and_dogs.kats.content.legend import Legend, MoodFacts, Plan, is_lure
from kats_and_dogs.kats.engine import state as classic
from kats_and_dogs.kats.engine.grid import Square, neighbours
from kats_and_dogs.kats.engine.terrain import where

Phase = Literal["hunting", "choosing", "over"]  # he is choosing between one night and the next
Brains = Literal["Smart", "Stupid"]

AWAKE = MoodFacts.key


class Appearance(NamedTuple):
    """What can change about a Kat while it is in the dark, without his knowing."""

    name: str
    mood: str
    tricks: int
    throws_taken: int


class Kat(classic.Kat):
    def __init__(self, id: int, name: str, smart: bool, at: Square, breed: str) -> None:
        super().__init__(id, name, smart, at, breed)
        self.mood = AWAKE
        self.mood_until = 0  # its last turn in that mood
        self.heading_for: Square | None = None  # where it first saw or heard him
        self.lures_tried: tuple[Square, ...] = ()  # each box or bed draws it only once
        self.is_in_hiding = False  # it is the one that he is after, and never springs
        self.throws_taken = 0
        self.tricks = 0  # how many it has played
        self.last_trick, self.last_trick_turn = "", 0
        self.moved_on = 0  # the turn of its latest step
        self.planned_at = 0  # the tick at which it showed its plan, in a live night
        # The hunter's notes on it.
        self.antics: tuple[str, ...] = ()  # oldest first
        self.known: Brains | None = None  # once it has given itself away
        self.last_appearance = self.appearance()

    def appearance(self) -> Appearance:
        return Appearance(self.name, self.mood, self.tricks, self.throws_taken)


class State(classic.State):
    kat_type = Kat
    kats: dict[int, Kat]  # type: ignore[assignment]
    kat_at: dict[Square, Kat]  # type: ignore[assignment]
    bag: list[Kat]  # type: ignore[assignment]
    last_thief: Kat | None

    def __init__(self, legend: Legend, is_live: bool = False) -> None:
        super().__init__(legend.terrain)
        self.legend, self.is_live = legend, is_live
        self.met: list[str] = []  # breeds, in the order first seen
        self.swapped_on = 0  # the turn of his latest free change of defence
        self.plundered = 0  # cans stolen since he was last free to act

        self.tell = ""  # the antic that fakers overdo
        self.suspects: tuple[str, ...] = ()  # the antics that he has been told it may be
        self.bagged_before_tip_off = 0

        self.full_charges: dict[str, int] = {}  # of each gadget, as a night begins
        self.charges: dict[str, int] = {}
        self.keepsakes: dict[str, int] = {}  # those that he has, and how often each has worked

    def enter(self, name: str, ground: tuple[str, ...], hunter: Square, daylight: bool) -> None:
        """What is set here lasts for one town."""
        super().enter(name, ground, hunter, daylight)
        self.bagged_before = len(self.bag)
        self.offers: tuple[str, ...] = ()  # to choose from, once the night is over
        self.ticks = 0  # of a live night
        self.actions_owed = 0  # from his next turn; below zero if he is owed some
        self.rattled_until = 0  # the last turn on which Kats come to the rattle
        self.plans: dict[int, Plan] = {}  # by Kat, for their next turn
        self.hunter_was = self._turn_began_at = hunter  # where he began his previous turn
        self.lures = where(ground, self.terrain, is_lure)
        self.finds: dict[Square, str] = {}  # things worth a detour, by their keys
        self.paws: tuple[Square, ...] = ()  # where he last heard them
        self.keepsakes_worked_on: dict[str, int] = {}  # the latest turn, for each

    @property
    def phase(self) -> Phase:
        return "over" if self.won is not None else "choosing" if self.offers else "hunting"

    def begin_turn(self, actions: int) -> None:
        super().begin_turn(actions)
        self.actions_owed = 0
        self.hunter_was, self._turn_began_at = self._turn_began_at, self.hunter
        self._end_plans()

    def lose_turn(self) -> None:
        super().lose_turn()
        self._end_plans()

    def _end_plans(self) -> None:
        """In a live night a plan ends on the Kat's own beat instead."""
        if not self.is_live:
            self.plans.clear()

    def move(self, kat: Kat, to: Square) -> None:  # type: ignore[override]
        super().move(kat, to)
        kat.moved_on = self.turn

    def remove(self, kat_id: int) -> classic.Kat:
        self.plans.pop(kat_id, None)
        return super().remove(kat_id)

    def is_down(self, kat: Kat) -> bool:
        """It is helpless, and will still be after the Kats' coming turn."""
        return self.legend.moods[kat.mood].is_helpless and kat.mood_until > self.turn

    def kats_beside(self, square: Square) -> list[Square]:
        return [at for at in neighbours(square) if at in self.kat_at]

    def spend(self, actions: int) -> None:
        """Any that he lacks come out of his next turn."""
        self.actions_owed += max(0, actions - self.actions_left)
        super().spend(actions)

    def sight(self, kat: Kat) -> None:  # type: ignore[override]
        super().sight(kat)
        kat.last_appearance = kat.appearance()
        if kat.breed not in self.met:
            self.met.append(kat.breed)
