"""One show as it stands: the programme, both sides' dogs, and the rounds so far."""

from typing import Annotated, NamedTuple

from msgspec import Meta

from kats_and_dogs.core.records import Count, Text
from kats_and_dogs.dogs.engine.cards import Card, Category

YOU, RIVAL = SIDES = 0, 1
ROUNDS = TEAM = 5
STAKES = (1, 1, 1, 1, 2)

Side = Annotated[int, Meta(ge=YOU, le=RIVAL)]
Small = Annotated[int, Meta(ge=-999, le=999)]
Few = Annotated[int, Meta(ge=0, le=20)]  # marks on a card, or stars
BySide = tuple[Small, Small]
ByRound = Annotated[tuple[Count, ...], Meta(min_length=ROUNDS, max_length=ROUNDS)]


class Dog(NamedTuple):
    number: int  # its place in the season's field; negative for one that cannot be seen
    card: Card
    marks: tuple[int, ...]  # each of the card's values, out of ten
    trick: str
    stars: int = 0  # each adds one to every mark
    rosettes: int = 0  # rounds won for the player this season
    is_face_down: bool = False

    @property
    def name(self) -> str:
        return self.card.name

    @property
    def is_known(self) -> bool:
        return self.number >= 0


class Note(NamedTuple):
    """A trick has worked."""

    side: Side
    dog: Count  # whose trick it is
    effect: Text


class Verdict(NamedTuple):
    """All that comes of a round, so that a recording can be followed without the rules."""

    dogs: tuple[Count, Count]
    category: Count  # the one that was judged, which a trick may have changed
    marks: BySide
    winner: Side
    points: BySide  # gained
    programme: ByRound  # as it is from now on, and so are the stakes
    stakes: ByRound
    next_boosts: BySide = (0, 0)  # for each side's next dog
    team_boosts: BySide = (0, 0)  # for all its later dogs
    returning: tuple[Count, ...] = ()  # dogs that may go in again
    notes: tuple[Note, ...] = ()


class Ring(NamedTuple):
    categories: tuple[Category, ...]
    programme: tuple[int, ...]  # each round's category
    teams: tuple[tuple[Dog, ...], ...]  # by side, as are `waiting`, `points` and the boosts
    waiting: tuple[tuple[Dog, ...], ...]  # the dogs that can still go in
    stakes: tuple[int, ...] = STAKES  # the points for each round
    rounds: tuple[Verdict, ...] = ()
    points: tuple[int, int] = (0, 0)
    next_boosts: tuple[int, int] = (0, 0)
    team_boosts: tuple[int, int] = (0, 0)

    @property
    def round(self) -> int:
        """The one that is to be played, counting from 0."""
        return len(self.rounds)

    @property
    def is_over(self) -> bool:
        return len(self.rounds) == ROUNDS

    def dog(self, number: int) -> Dog:
        return next(dog for team in self.teams for dog in team if dog.number == number)

    def wins(self, side: int) -> int:
        return sum(verdict.winner == side for verdict in self.rounds)

    def total_marks(self, side: int) -> int:
        return sum(verdict.marks[side] for verdict in self.rounds)

    def has_been_in(self, dog: Dog) -> bool:
        return any(dog.number in verdict.dogs for verdict in self.rounds)

    def is_secret(self, dog: Dog) -> bool:
        return dog.is_face_down and not self.has_been_in(dog)

    def with_team(self, side: int, dogs: tuple[Dog, ...]) -> "Ring":
        """This ring, before its first round, with other dogs for one side."""
        teams = (dogs, self.teams[RIVAL]) if side == YOU else (self.teams[YOU], dogs)
        return self._replace(teams=teams, waiting=teams)

    def after(self, verdict: Verdict) -> "Ring":
        waiting = tuple(
            tuple(
                dog
                for dog in team
                if dog.number in verdict.returning or (dog.number != sent and dog in before)
            )
            for team, before, sent in zip(self.teams, self.waiting, verdict.dogs, strict=True)
        )
        return Ring(
            self.categories,
            verdict.programme,
            self.teams,
            waiting,
            verdict.stakes,
            (*self.rounds, verdict),
            _added(self.points, verdict.points),
            verdict.next_boosts,
            _added(self.team_boosts, verdict.team_boosts),
        )


def _added(a: tuple[int, int], b: tuple[int, int]) -> tuple[int, int]:
    return a[YOU] + b[YOU], a[RIVAL] + b[RIVAL]
