"""A season as it stands, and the events that change it."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from kats_and_dogs.core.errors import require
from kats_and_dogs.core.records import Count, Record, Text
from kats_and_dogs.dogs.engine.cards import Category, check_cards
from kats_and_dogs.dogs.show.field import Entrant
from kats_and_dogs.dogs.show.ring import RIVAL, SIDES, TEAM, YOU, ByRound, Dog, Few, Ring, Verdict
from kats_and_dogs.dogs.show.rivals import RIVALS, SHOWS
from kats_and_dogs.dogs.show.tricks import TRICKS

LIVES, KENNEL = 3, 7

# `entry`, `round` and `prize` wait for the player to choose, and `interval` for the next show.
Stage = Literal["unborn", "interval", "entry", "round", "prize", "over"]


class Show(NamedTuple):
    """One that is over."""

    number: int  # from 1. A final that is lost is held again, with the same number.
    rival: str
    ring: Ring
    is_won: bool


@dataclass
class State:
    stage: Stage = "unborn"
    categories: tuple[Category, ...] = ()
    field: tuple[Dog, ...] = ()
    kennel: tuple[int, ...] = ()
    rivals: tuple[str, ...] = ()
    show: int = 0
    ring: Ring = Ring((), (), ((), ()), ((), ()))  # noqa: RUF009 - a tuple, so it can be shared
    is_habit_told: bool = False
    is_unmasked: bool = False
    coming: int | None = None  # the dog that the rival has chosen for this round
    is_coming_seen: bool = False
    shows: tuple[Show, ...] = ()
    turn: int = 0  # rounds judged
    is_won: bool = False

    @property
    def rival(self) -> str:
        return self.rivals[self.show - 1]

    @property
    def lives(self) -> int:
        return max(0, LIVES - sum(not show.is_won for show in self.shows))

    @property
    def kennel_dogs(self) -> tuple[Dog, ...]:
        return tuple(self.field[number] for number in self.kennel)

    def update(self, dog: Dog) -> None:
        self.field = (*self.field[: dog.number], dog, *self.field[dog.number + 1 :])

    def require_stage(self, *stages: Stage) -> None:
        require(self.stage in stages, "that cannot happen at this point of a season")

    def is_waiting(self, side: int, number: int) -> bool:
        return any(dog.number == number for dog in self.ring.waiting[side])

    def require_programme(self, *categories: int) -> None:
        require(max(categories) < len(self.categories), "there is no such category")


class SeasonBegan(Record, frozen=True):
    categories: tuple[Category, ...]
    field: tuple[Entrant, ...]
    rivals: tuple[Text, ...]

    def check(self, state: State) -> None:
        state.require_stage("unborn")
        check_cards(self.categories, tuple(each.card for each in self.field), None)
        require(len(self.field) >= KENNEL + TEAM, "there are too few dogs for a season")
        for _, marks, trick in self.field:
            require(len(marks) == len(self.categories), "a dog lacks a mark")
            require(trick in TRICKS, f"there is no trick called {trick!r}")
        require(len(self.rivals) == SHOWS, f"a season has {SHOWS} rivals")
        require(set(self.rivals) <= set(RIVALS), "there is no such rival")

    def apply(self, state: State) -> None:
        state.stage, state.categories, state.rivals = "interval", self.categories, self.rivals
        state.field = tuple(Dog(number, *each) for number, each in enumerate(self.field))
        state.kennel = tuple(range(TEAM))


class RivalDog(NamedTuple):
    number: Count
    stars: Few
    is_face_down: bool


class ShowBegan(Record, frozen=True):
    show: Count
    programme: ByRound
    dogs: tuple[RivalDog, ...]
    is_habit_told: bool

    def check(self, state: State) -> None:
        state.require_stage("interval")
        state.require_programme(*self.programme)
        require(1 <= self.show <= SHOWS, "there is no such show")
        free = set(range(len(state.field))) - set(state.kennel)
        numbers = {dog.number for dog in self.dogs}
        require(len(self.dogs) == len(numbers & free) == TEAM, "the rival needs five free dogs")

    def apply(self, state: State) -> None:
        theirs = tuple(
            state.field[number]._replace(stars=stars, is_face_down=is_face_down)
            for number, stars, is_face_down in self.dogs
        )
        teams = state.kennel_dogs, theirs
        state.ring = Ring(state.categories, self.programme, teams, teams)
        state.stage, state.show = "entry", self.show
        state.is_habit_told, state.is_unmasked = self.is_habit_told, False


class Entered(Record, frozen=True):
    dogs: tuple[Count, ...]
    unmasks: bool = False

    def check(self, state: State) -> None:
        state.require_stage("entry")
        own = set(self.dogs) & set(state.kennel)
        require(len(self.dogs) == len(own) == TEAM, "five of the kennel must enter")

    def apply(self, state: State) -> None:
        team = tuple(dog for dog in state.kennel_dogs if dog.number in self.dogs)
        state.stage, state.ring = "round", state.ring.with_team(YOU, team)
        if self.unmasks:
            state.is_unmasked = True
            theirs = tuple(dog._replace(is_face_down=False) for dog in state.ring.teams[RIVAL])
            state.ring = state.ring.with_team(RIVAL, theirs)


class RivalChose(Record, frozen=True):
    dog: Count
    is_seen: bool = False

    def check(self, state: State) -> None:
        state.require_stage("round")
        require(not state.ring.is_over, "the show has had all its rounds")
        require(state.is_waiting(RIVAL, self.dog), "that dog is not waiting")

    def apply(self, state: State) -> None:
        state.coming, state.is_coming_seen = self.dog, self.is_seen


class RoundJudged(Record, frozen=True):
    verdict: Verdict

    def check(self, state: State) -> None:
        verdict = self.verdict
        state.require_stage("round")
        state.require_programme(verdict.category, *verdict.programme)
        require(verdict.dogs[RIVAL] == state.coming, "the rival chose another dog")
        require(state.is_waiting(YOU, verdict.dogs[YOU]), "that dog is not waiting")
        entered = {dog.number for side in SIDES for dog in state.ring.teams[side]}
        named = {*verdict.returning, *(note.dog for note in verdict.notes)}
        require(named <= entered, "that dog is not in the show")

    def apply(self, state: State) -> None:
        state.ring = state.ring.after(self.verdict)
        state.coming, state.is_coming_seen, state.turn = None, False, state.turn + 1
        if self.verdict.winner == YOU:
            dog = state.field[self.verdict.dogs[YOU]]
            state.update(dog._replace(rosettes=dog.rosettes + 1))


class StarEarned(Record, frozen=True):
    dog: Count

    def check(self, state: State) -> None:
        require(self.dog in state.kennel, "that dog is not in the kennel")

    def apply(self, state: State) -> None:
        dog = state.field[self.dog]
        state.update(dog._replace(stars=dog.stars + 1))


class ShowEnded(Record, frozen=True):
    is_won: bool

    def check(self, state: State) -> None:
        state.require_stage("round")
        require(state.ring.is_over, "the show has rounds to come")

    def apply(self, state: State) -> None:
        state.shows += (Show(state.show, state.rival, state.ring, self.is_won),)
        state.stage = "prize" if self.is_won else "interval"


class Trained(Record, frozen=True):
    dog: Count
    stars: Few  # gained

    def check(self, state: State) -> None:
        state.require_stage("prize")
        require(self.dog in state.kennel, "that dog is not in the kennel")

    def apply(self, state: State) -> None:
        dog = state.field[self.dog]
        state.update(dog._replace(stars=dog.stars + self.stars))
        state.stage = "interval"


class Took(Record, frozen=True):
    dog: Count
    stars: Few  # that it brings
    instead_of: Count | None = None

    def check(self, state: State) -> None:
        state.require_stage("prize")
        theirs = [dog.number for dog in state.ring.teams[RIVAL]]
        require(self.dog in theirs, "the rival has no such dog")
        has_room = self.instead_of is None and len(state.kennel) < KENNEL
        require(has_room or self.instead_of in state.kennel, "the kennel has no room")

    def apply(self, state: State) -> None:
        state.update(state.ring.dog(self.dog)._replace(stars=self.stars, is_face_down=False))
        state.kennel = (*(number for number in state.kennel if number != self.instead_of), self.dog)
        state.stage = "interval"


class Ended(Record, frozen=True):
    is_won: bool

    def check(self, state: State) -> None:
        state.require_stage("prize", "interval")
        require(bool(state.shows), "no show has been held")

    def apply(self, state: State) -> None:
        state.stage, state.is_won = "over", self.is_won


Event = (
    SeasonBegan | ShowBegan | Entered | RivalChose | RoundJudged
    | StarEarned | ShowEnded | Trained | Took | Ended
)  # fmt: skip
