"""What the player may know of a season, and may do."""

from itertools import combinations
from typing import NamedTuple

from kats_and_dogs.core.records import Count, Record
from kats_and_dogs.dogs.engine.cards import Card
from kats_and_dogs.dogs.engine.view import GoOn
from kats_and_dogs.dogs.show import judging
from kats_and_dogs.dogs.show.ring import RIVAL, TEAM, YOU, Dog, Ring, Verdict
from kats_and_dogs.dogs.show.rivals import RIVALS
from kats_and_dogs.dogs.show.state import KENNEL, Show, Stage, State

MOST_STARS = 5
GUESSED_MARK = 6  # what a dog that cannot be seen is taken to have in everything


class Enter(Record, frozen=True):
    """Choose which five of the kennel take part in this show, by their numbers."""

    dogs: tuple[Count, ...]


class Send(Record, frozen=True):
    """Send a dog in for this round."""

    dog: Count


class Train(Record, frozen=True):
    """After a win, give a star to one of the kennel."""

    dog: Count


class Take(Record, frozen=True):
    """After a win, take one of the rival's dogs. A full kennel must let one go."""

    dog: Count
    instead_of: Count | None = None


Action = Enter | Send | Train | Take | GoOn


class ShowView(NamedTuple):
    stage: Stage
    show: int
    lives: int
    rival: str
    habit: str  # empty while it is only hinted at
    ring: Ring
    kennel: tuple[Dog, ...]
    coming: Dog | None  # the rival's dog for this round, if a trick shows it
    is_unmasked: bool  # a trick has turned the rival's dogs face up
    shows: tuple[Show, ...]
    is_won: bool

    @property
    def yours(self) -> tuple[Dog, ...]:
        return self.ring.waiting[YOU]

    @property
    def theirs(self) -> tuple[Dog, ...]:
        return self.ring.waiting[RIVAL]

    def mark(self, dog: Dog, round_: int | None = None) -> int:
        """What one of either side's dogs would score in a round, by default this one."""
        side = RIVAL if dog in self.ring.teams[RIVAL] else YOU
        return judging.mark(self.ring, side, dog, round_)

    def judge(self, yours: Dog, theirs: Dog) -> Verdict:
        """How this round would go between two dogs."""
        return judging.judge(self.ring, yours, theirs)

    def legal_actions(self) -> list[Action]:
        own = [dog.number for dog in self.kennel]
        match self.stage:
            case "entry":
                return [Enter(team) for team in combinations(own, TEAM)]
            case "round":
                return [Send(dog.number) for dog in self.yours]
            case "prize":
                leavers: list[int | None] = [None] if len(own) < KENNEL else [*own]
                return [
                    *(Train(dog.number) for dog in self.kennel if dog.stars < MOST_STARS),
                    *(Take(dog.number, old) for dog in self.ring.teams[RIVAL] for old in leavers),
                ]
        return [GoOn()] if self.stage == "interval" else []


def as_recruit(dog: Dog) -> Dog:
    """A rival's dog as it would join you. It loses a star, so that loyalty pays."""
    return dog._replace(stars=min(MOST_STARS, max(0, dog.stars - 1)))


def view_of(state: State, is_revealed: bool = False) -> ShowView:
    """When a show is over, its face-down dogs and its rival's habit are shown."""
    ring, is_open = state.ring, is_revealed or state.ring.is_over
    seen = state.coming if state.is_coming_seen or is_revealed else None
    return ShowView(
        state.stage,
        state.show,
        state.lives,
        state.rival,
        RIVALS[state.rival].habit if state.is_habit_told or is_open else "",
        ring if is_open else _masked(ring, seen),
        state.kennel_dogs,
        None if seen is None else ring.dog(seen),
        state.is_unmasked,
        state.shows,
        state.is_won,
    )


def _masked(ring: Ring, seen: int | None) -> Ring:
    """The ring with a stand-in for each face-down dog, which has the same stars and trick."""
    middling = tuple(category.spread[len(category.spread) // 2] for category in ring.categories)
    card, marks = Card("Face down", middling), (GUESSED_MARK,) * len(middling)
    shown = {
        dog.number: Dog(-1 - place, card, marks, dog.trick, dog.stars, is_face_down=True)
        if ring.is_secret(dog) and dog.number != seen
        else dog
        for place, dog in enumerate(ring.teams[RIVAL])
    }
    return ring._replace(
        teams=(ring.teams[YOU], tuple(shown.values())),
        waiting=(ring.waiting[YOU], tuple(shown[dog.number] for dog in ring.waiting[RIVAL])),
    )
