"""What a trick can do, and the round in progress that it does it to."""

from typing import ClassVar

from kats_and_dogs.dogs.show.ring import YOU, Dog, Ring


class Bout:
    """A round while it is being judged. Each list is by side."""

    def __init__(self, ring: Ring, dogs: tuple[Dog, Dog], marks: list[int]) -> None:
        self.ring, self.dogs, self.marks = ring, dogs, marks
        self.category = ring.programme[ring.round]
        self.stake = ring.stakes[ring.round]
        self.lower_wins = False
        self.winner = YOU
        self.points, self.next_boosts, self.team_boosts = [0, 0], [0, 0], [0, 0]
        self.returning: list[int] = []
        self.programme, self.stakes = list(ring.programme), list(ring.stakes)

    def margin(self, side: int) -> int:
        return self.marks[side] - self.marks[1 - side]


class Trick:
    """It works alike for either side. A hook that changes a `Bout` returns what it did, in words.

    This class itself is the lack of a trick.
    """

    key: ClassVar[str] = ""
    name: ClassVar[str] = ""
    line: ClassVar[str] = ""  # the whole rule, in at most 35 characters
    if_yours: ClassVar[str] = ""  # the rule in brief, if it does nothing for a rival

    aura: ClassVar[int] = 0  # the boost to its team while it waits, face up
    boost_factor: ClassVar[int] = 1
    stars_a_win: ClassVar[int] = 1
    silences: ClassVar[bool] = False  # the other dog's trick does nothing
    # These two are for the player alone, since no rival may see what is hidden.
    peeks: ClassVar[bool] = False
    unmasks: ClassVar[bool] = False

    def billing(self, programme: tuple[int, ...], round_: int) -> int:
        """Marks that depend only on its place in the programme, and so are known from the start."""
        return 0

    def form(self, ring: Ring, side: int, dog: Dog) -> int:
        """Marks that depend on how the show has gone."""
        return 0

    def meet(self, bout: Bout, side: int) -> str | None:
        """Act once both dogs are in, before the winner is known."""
        return None

    def settle(self, bout: Bout, side: int) -> str | None:
        """Change the points, once the winner is known."""
        return None

    def hand_on(self, bout: Bout, side: int) -> str | None:
        """Change the rounds to come. It is not called in the last round."""
        return None
