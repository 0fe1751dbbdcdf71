"""The plan of a campaign. It is drawn once and recorded, so new content changes no saved run."""

from collections import Counter

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.errors import require
from kats_and_dogs.core.records import Text
from kats_and_dogs.kats.campaign.rules import BREEDS_A_RUN
from kats_and_dogs.kats.content.breeds import BREEDS
from kats_and_dogs.kats.content.breeds.court import Lieutenant
from kats_and_dogs.kats.content.legend import Legend
from kats_and_dogs.kats.content.progress import Route
from kats_and_dogs.kats.content.state import State
from kats_and_dogs.kats.engine import names
from kats_and_dogs.kats.engine.events import Event
from kats_and_dogs.kats.engine.grid import Square

# Far from the streams of the actions, so that how he plays one night changes no later one.
PLAN_STREAM = 2**32  # and one more for each night
DAWN_STREAM = 2**33  # likewise


class CampaignPlanned(Event, frozen=True, tag="planned"):
    """All that is settled about a campaign before it begins."""

    town: Text
    breeds: tuple[Text, ...]  # in the order they may turn up
    lieutenant: Text

    def check(self, state: State) -> None:
        require(not run_of(state).plan.breeds, "the campaign is planned twice")
        require(bool(self.breeds), "the plan has no breeds")
        require(len(self.town) <= 100, "the town's name is over 100 characters")

    def apply(self, state: State) -> None:
        run_of(state).plan = self


class Night:
    """One night's entry in the chronicle."""

    def __init__(self, place: str, goal: str, style: str) -> None:
        self.place, self.goal, self.style = place, goal, style
        self.is_won = False
        self.deeds: Counter[str] = Counter()


class Run:
    """A campaign as it stands."""

    def __init__(self) -> None:
        self.plan = CampaignPlanned("", (), "")
        self.night = 0
        self.began_after = 0  # the last turn of the night before
        self.reward = 0
        self.last_bell = 0  # the turn on which it rang, or the night began
        self.routes: tuple[Route, ...] = ()  # on offer
        self.nights: list[Night] = []
        self.gadgets_had: list[str] = []
        self.passed_over: list[str] = []  # whatever has been offered as a first choice


class Mission:
    """How tonight's goal stands."""

    def __init__(self) -> None:
        self.stage = 0
        self.quarry: int | None = None  # the Kat that he is after
        self.sites: dict[Square, tuple[str, int]] = {}  # each one's kind, and its last turn
        self.reached = self.lost = 0  # sites
        self.is_won: bool | None = None


class CampaignState(State):
    def __init__(self, legend: Legend, is_live: bool = False) -> None:
        super().__init__(legend, is_live)
        self.run = Run()

    def enter(self, name: str, ground: tuple[str, ...], hunter: Square, daylight: bool) -> None:
        super().enter(name, ground, hunter, daylight)
        self.mission = Mission()


# Hooks are handed the state of any hunt, so the campaign's own reach these two through a check.
def run_of(state: State) -> Run:
    assert isinstance(state, CampaignState)
    return state.run


def mission(state: State) -> Mission:
    assert isinstance(state, CampaignState)
    return state.mission


def draw_plan(seed: int) -> CampaignPlanned:
    dice = Dice(seed, PLAN_STREAM)
    common = [key for key, breed in BREEDS.items() if not (breed.is_plain or breed.is_special)]
    lieutenants = [key for key, breed in BREEDS.items() if isinstance(breed, Lieutenant)]
    breeds = tuple(dice.sample(common, BREEDS_A_RUN))
    return CampaignPlanned(names.town_name(dice), breeds, dice.pick(lieutenants))
