"""The nights and the dawns, as events. A goal's own are in `goals/goal.py`."""

from kats_and_dogs.core.errors import require
from kats_and_dogs.core.records import Count, Text
from kats_and_dogs.kats.campaign.goals import GOALS, goal
from kats_and_dogs.kats.campaign.plan import CampaignPlanned, Night, mission, run_of
from kats_and_dogs.kats.campaign.rules import NIGHTS
from kats_and_dogs.kats.content.progress import Route
from kats_and_dogs.kats.content.state import State
from kats_and_dogs.kats.engine.cues import Cue, Percept
from kats_and_dogs.kats.engine.events import Event

MOST_OFFERS = 9

DISTRICT_ENTERED = Cue("hint", ["{detail}"])
GOAL_SET = Cue("hint", ["{detail}"])
BELL = Cue(
    "bad",
    ["The bell! More Kats are coming, and all of them know where you are."],
    0.5,
    "bell",
    headline="THE BELL!",
)
REWARDED = Cue(
    "good", ["Done, and before the bell! The district pays you in tuna."], 0.7, "win", ["can"], True
)
CLEARED = Cue("good", ["Done! That is the night's work."], 0.7, "win", ["sparks"], True)
FAILED = Cue("bad", ["The night is lost, but you are not."], 0.7, "bell", is_never_skipped=True)


class NightBegan(Event, frozen=True):
    """Gadgets are recharged. `reward` cans and a keepsake of that `style` are to be earned."""

    night: Count
    reward: Count
    goal: Text = "clear"
    style: Text = ""

    def check(self, state: State) -> None:
        require(bool(run_of(state).plan.breeds), "the campaign has no plan")
        require(1 <= self.night <= len(NIGHTS), f"there is no night {self.night}")

    def percept(self, state: State) -> Percept:
        return Percept(GOAL_SET, detail=GOALS[self.goal].about)

    def apply(self, state: State) -> None:
        run = run_of(state)
        run.night, run.reward, run.routes = self.night, self.reward, ()
        run.began_after = run.last_bell = state.turn
        run.nights.append(Night(state.town_name, self.goal, self.style))
        state.charges = dict(state.full_charges)


class BellRang(Event, frozen=True):
    """The reward is now this."""

    reward: Count

    def percept(self, state: State) -> Percept:
        return Percept(BELL)

    def apply(self, state: State) -> None:
        run = run_of(state)
        run.reward, run.last_bell = self.reward, state.turn


def _check_offers(offers: tuple[object, ...]) -> None:
    require(1 <= len(offers) <= MOST_OFFERS, f"he is offered 1 to {MOST_OFFERS} things")


class NightCleared(Event, frozen=True):
    """He gains the cans, and must choose one of the offers."""

    cans: Count
    offers: tuple[Text, ...]

    def check(self, state: State) -> None:
        _check_offers(self.offers)

    def percept(self, state: State) -> Percept:
        if mission(state).is_won is False:
            return Percept(FAILED)
        return Percept(REWARDED if self.cans else CLEARED)

    def apply(self, state: State) -> None:
        state.gain(self.cans)
        run_of(state).reward = self.cans
        state.offers = self.offers


class Offered(Event, frozen=True):
    """The dawn's next choice."""

    offers: tuple[Text, ...]

    def check(self, state: State) -> None:
        require(state.phase == "choosing", "it is not dawn")
        _check_offers(self.offers)

    def apply(self, state: State) -> None:
        state.offers = self.offers


class RoutesOffered(Event, frozen=True):
    """The dawn's last choice, in which each is named by its district."""

    routes: tuple[Route, ...]

    def check(self, state: State) -> None:
        require(state.phase == "choosing", "it is not dawn")
        _check_offers(self.routes)

    def apply(self, state: State) -> None:
        run_of(state).routes = self.routes
        state.offers = tuple(route.district for route in self.routes)


CAMPAIGN_EVENTS: tuple[type[Event], ...] = (
    CampaignPlanned, NightBegan, BellRang, NightCleared, Offered, RoutesOffered,
    goal.SitePlaced, goal.SiteRemoved, goal.SiteReached, goal.SiteLost,
    goal.TargetChosen, goal.StageBegan, goal.TurnWasted, goal.GoalEnded,
)  # fmt: skip
