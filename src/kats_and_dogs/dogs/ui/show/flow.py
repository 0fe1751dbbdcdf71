"""The player's way through a season: what is being shown, and what choosing a dog means."""

from typing import Literal, NamedTuple

from kats_and_dogs.core.errors import Refused
from kats_and_dogs.dogs.engine.view import GoOn
from kats_and_dogs.dogs.show.habits import HABITS
from kats_and_dogs.dogs.show.ring import RIVAL, TEAM, YOU, Dog
from kats_and_dogs.dogs.show.season import Season
from kats_and_dogs.dogs.show.state import KENNEL
from kats_and_dogs.dogs.show.view import Action, Enter, Send, Take, Train, as_recruit
from kats_and_dogs.saves.session import AnySession

# In the order in which they come. The player chooses a dog in those of `CHOOSING`.
Phase = Literal["poster", "entry", "round", "verdict", "outcome", "prize", "release"]
CHOOSING = ("entry", "round", "prize", "release")
YOUR_KEYS, THEIR_KEYS = "1234567", "abcde"


class Row(NamedTuple):
    key: str
    side: int
    dog: Dog


class ShowFlow:
    def __init__(self, session: AnySession) -> None:
        assert isinstance(session.game, Season)
        self.session, self.game = session, session.game
        self.view = self.game.view()
        self.resting: list[int] = []  # dogs picked to sit this show out
        self.wanted: Dog | None = None  # the prize, while the kennel has no room for it
        self.phase: Phase = "round" if self.view.ring.rounds else "poster"
        if self.view.ring.is_over:
            self.phase = "outcome"

    def follow_replay(self, is_revealed: bool) -> None:
        """A replay stops at each verdict, and never waits for a choice."""
        view = self.view = self.game.revealed_view() if is_revealed else self.game.view()
        self.phase = "entry" if view.stage == "entry" else "round"
        if view.ring.rounds:
            self.phase = "verdict"

    @property
    def is_between_shows(self) -> bool:
        return self.phase in ("prize", "release")

    @property
    def is_teaching(self) -> bool:
        return self.view.show == 1 and self.game.setup.level == 1

    @property
    def expected(self) -> Dog | None:
        """The rival's next dog, if a trick shows it or the first show is teaching the habit."""
        if self.phase != "round":
            return None
        if self.is_teaching and self.view.habit:
            return HABITS[self.view.habit].dog_for(self.view.ring)
        return self.view.coming

    def foe(self, pointed: Dog | None) -> Dog | None:
        """The rival's dog that yours are measured against: the one at the pointer, or the next."""
        return pointed if self.phase == "round" and pointed in self.view.theirs else self.expected

    def status(self, row: Row, foe: Dog | None) -> str:
        """One of the rival's dogs is singled out, and each of yours says how it would do."""
        if row.dog == self.expected:
            return "next"
        if row.dog == foe and foe.is_known:
            return "vs"
        if not (foe and foe.is_known and row.side == YOU and self.is_open(row)):
            return ""
        verdict = self.view.judge(row.dog, foe)
        tie = " tie" * (verdict.marks[YOU] == verdict.marks[RIVAL])
        return f"wins{tie}" if verdict.winner == YOU else f"loses{tie}"

    @property
    def columns(self) -> int:
        """Marks are set out by round, or between shows by category."""
        ring = self.view.ring
        return len(ring.categories if self.is_between_shows else ring.programme)

    @property
    def lit_round(self) -> int | None:
        return self.view.ring.round if self.phase == "round" else None

    def marks(self, dog: Dog) -> list[tuple[int, int]]:
        """Each column that is still to be played, and the dog's mark in it."""
        if self.is_between_shows:
            return [(column, mark + dog.stars) for column, mark in enumerate(dog.marks)]
        return [(n, self.view.mark(dog, n)) for n in range(self.view.ring.round, self.columns)]

    def rows(self, side: int) -> list[Row]:
        """A dog keeps its key for the whole of a show."""
        view = self.view
        dogs = view.ring.teams[side]
        if self.is_between_shows:
            dogs = view.kennel if side == YOU else tuple(map(as_recruit, dogs))
        keys = THEIR_KEYS if side == RIVAL else YOUR_KEYS
        return [Row(key, side, dog) for key, dog in zip(keys, dogs, strict=False)]

    def is_open(self, row: Row) -> bool:
        """False for a dog that has had its turn."""
        return self.is_between_shows or row.dog in self.view.ring.waiting[row.side]

    def can_choose(self, row: Row) -> bool:
        is_on_offer = row.side == YOU or self.phase == "prize"
        return self.phase in CHOOSING and is_on_offer and self.is_open(row)

    def choose(self, row: Row) -> None:
        if not self.can_choose(row):
            why = "has been in already" if row.side == YOU else "is the rival's dog"
            raise Refused(f"{row.dog.name} {why}.")
        number = row.dog.number
        if self.phase == "entry":
            self._rest(number)
        elif self.phase == "round":
            self._play(Send(number), "verdict")
        elif self.wanted:
            self._play(Take(self.wanted.number, number), "poster")
        elif row.side == YOU:
            self._play(Train(number), "poster")
        elif len(self.view.kennel) < KENNEL:
            self._play(Take(number), "poster")
        else:
            self.wanted, self.phase = row.dog, "release"

    def think_again(self) -> None:
        """Go back from choosing who leaves the kennel to choosing the prize."""
        self.wanted, self.phase = None, "prize"

    def go_on(self) -> None:
        view = self.view
        if self.phase == "poster":
            self.phase = "entry" if view.stage == "entry" else "round"
        elif self.phase == "verdict":
            self.phase = "outcome" if view.ring.is_over else "round"
        elif self.phase == "outcome" and view.stage == "prize":
            self.phase = "prize"
        elif self.phase == "outcome":
            self._play(GoOn(), "poster")

    def _rest(self, number: int) -> None:
        if number in self.resting:
            self.resting.remove(number)
        else:
            self.resting.append(number)
        team = tuple(dog.number for dog in self.view.kennel if dog.number not in self.resting)
        if len(team) == TEAM:
            self._play(Enter(team), "round")

    def _play(self, action: Action, then: Phase) -> None:
        self.session.play(action)
        self.view, self.phase = self.game.view(), then
        self.resting, self.wanted = [], None
