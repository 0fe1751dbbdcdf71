"""The choices made before a game of Krazy Kats, and their limits."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct
from msgspec.structs import replace

from kats_and_dogs.core.errors import UserError
from kats_and_dogs.core.records import Count, Seed
from kats_and_dogs.core.text import whole_number
from kats_and_dogs.kats.content.rules import CLASSIC, CROWDS, live_crowd
from kats_and_dogs.kats.engine.area import MAX_SIDE
from kats_and_dogs.kats.engine.events import MOST_KATS
from kats_and_dogs.kats.engine.rules import DIFFICULTIES, Crowd, DifficultyName

MIN_SIDE = 15
TOP_LEVEL = 5

HunterName = Literal["veteran", "sleuth", "tinker"]
HUNTER_NAMES: tuple[HunterName, ...] = get_args(HunterName)


class Setup(Struct, frozen=True, forbid_unknown_fields=True):
    """The defaults are those of `kats play`."""

    seed: Seed = 0
    difficulty: DifficultyName = "normal"
    width: Count = 27
    height: Count = 17
    stupid: Count | None = None  # None leaves the count to the difficulty
    smart: Count | None = None
    day: bool = False
    flat: bool = False
    realtime: bool = False
    campaign: bool = False
    daily: bool = False  # a campaign whose seed is its date
    classic: bool = False  # for a campaign, only that it was begun in release 1.0
    hunter: HunterName = "veteran"
    level: Annotated[int, Meta(ge=1, le=TOP_LEVEL)] = 1
    has_older_start: bool = False  # it was begun under other rules, so its score is listed apart

    @property
    def crowd(self) -> Crowd:
        usual = (DIFFICULTIES if self.classic else CROWDS)[self.difficulty]
        usual = live_crowd(usual) if self.realtime and not self.classic else usual
        return Crowd(
            usual.stupid if self.stupid is None else self.stupid,
            usual.smart if self.smart is None else self.smart,
        )

    @property
    def counts(self) -> tuple[int, int]:
        """How many Stupid Kats, and how many Smart."""
        return self.crowd.stupid, self.crowd.smart

    @property
    def room(self) -> int:
        """The most Kats allowed. It never depends on the seed, so neither does a refusal."""
        far_enough = self.width * self.height - (2 * CLASSIC.head_start - 1) ** 2
        return min(MOST_KATS, far_enough if self.flat else far_enough // 3)

    @property
    def mode(self) -> str:
        if self.has_older_start:
            return f"{replace(self, has_older_start=False).mode}, before 1.2"
        clock = ", real time" if self.realtime else ""
        if self.campaign:
            kind = "daily campaign" if self.daily else "campaign"
            kind += f", level {self.level}" if self.level > 1 else ""
            return f"{kind}, from 1.0" if self.classic else kind + clock
        is_standard = self == Setup(
            self.seed, self.difficulty, realtime=self.realtime, classic=self.classic
        )
        town = "classic town" if self.classic else "town"
        return f"{self.difficulty} {town}{'' if is_standard else ', custom'}{clock}"

    @property
    def mode_with_no_clock(self) -> str:
        """For a live game that went on in turns. It ranks apart if it had the smaller crowd."""
        mode = replace(self, realtime=False).mode
        had_usual_crowd = self.classic or self.has_older_start or mode.endswith("custom")
        return mode if had_usual_crowd else f"{mode}, custom"

    @property
    def command(self) -> str:
        usual = Setup()
        options = {
            f"--hunter {self.hunter}": self.hunter != usual.hunter,
            f"--level {self.level}": self.level != usual.level,
            "--classic": self.classic and not self.campaign,
            f"--difficulty {self.difficulty}": self.difficulty != usual.difficulty,
            f"--size {self.width}x{self.height}": (self.width, self.height)
            != (usual.width, usual.height),
            f"--stupid {self.stupid}": self.stupid is not None,
            f"--smart {self.smart}": self.smart is not None,
            "--day": self.day,
            "--flat": self.flat,
            "--realtime": self.realtime,
        }
        start = f"kats {'campaign' if self.campaign else 'play'} --seed {self.seed}"
        return " ".join([start, *filter(options.get, options)])

    def checked(self) -> "Setup":
        bare = replace(self, hunter="veteran", level=1, has_older_start=False)
        if not self.campaign and (self.hunter, self.level) != (bare.hunter, bare.level):
            raise UserError("hunters and levels are for the campaign")
        if self.campaign and bare != Setup(
            self.seed, campaign=True, daily=self.daily, classic=self.classic, realtime=self.realtime
        ):
            raise UserError("the campaign has its own towns, so a town's options do not go with it")
        size = f"{self.width}x{self.height}"
        if not (MIN_SIDE <= self.width <= MAX_SIDE and MIN_SIDE <= self.height <= MAX_SIDE):
            raise UserError(f"a town cannot be {size}: each side must be {MIN_SIDE} to {MAX_SIDE}")
        if min(self.counts) < 0:
            raise UserError(f"there cannot be {min(self.counts)} Kats: a count must be 0 or more")
        if not 1 <= sum(self.counts) <= self.room:
            kind = "flat town" if self.flat else "town with houses"
            raise UserError(
                f"a {size} {kind} holds 1 to {self.room} Kats, and you asked for {sum(self.counts)}"
            )
        return self


def town_size(typed: str) -> tuple[int, int]:
    width, _, height = map(whole_number, typed.lower().partition("x"))
    if width is None or height is None:
        raise UserError(
            f"{typed!r} is not a size such as 27x17, with each side {MIN_SIDE} to {MAX_SIDE}"
        )
    return width, height
