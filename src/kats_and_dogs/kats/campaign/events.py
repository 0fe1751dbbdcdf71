"""What can happen only in the campaign."""

from dataclasses import dataclass

from kats_and_dogs.core.errors import require
from kats_and_dogs.kats.campaign.plan import Planned, Run, check_offers
from kats_and_dogs.kats.content.kit import Kit
from kats_and_dogs.kats.engine.event import Event
from kats_and_dogs.kats.engine.percepts import Cue, Percept
from kats_and_dogs.kats.engine.state import State

DISTRICT_ENTERED = Cue("hint", ["{detail}"])
BELL_SET = Cue("hint", ["Bag them all before the bell, and the town will top up your tuna."])
BELL = Cue(
    "bad", ["The bell! There goes your reward, and every Kat knows where you are."], 0.5, "bell"
)
BELL_AGAIN = Cue("bad", ["The bell again! Every Kat knows where you are."], 0.3, "bell")
REWARDED = Cue(
    "good",
    ["The district is clear before the bell, and pays you in tuna."],
    0.7,
    "win",
    ["can"],
    is_never_skipped=True,
)
CLEARED = Cue("good", ["The district is clear."], 0.7, "win", ["sparks"], is_never_skipped=True)


@dataclass(frozen=True)
class NightBegan(Event):
    """Gadgets are recharged, and `reward` cans are on offer."""

    night: int
    reward: int

    def check(self, state: State) -> None:
        nights = len(state.extra(Run).plan.districts)
        require(1 <= self.night <= nights, f"there is no night {self.night} in the plan")

    def percept(self, state: State) -> Percept:
        return Percept(BELL_SET)

    def apply(self, state: State) -> None:
        run = state.extra(Run)
        run.night, run.reward, run.last_bell = self.night, self.reward, state.turn
        run.began_after = state.turn
        state.extra(Kit).recharge()


@dataclass(frozen=True)
class BellRang(Event):
    """The reward is now this."""

    reward: int

    def percept(self, state: State) -> Percept:
        return Percept(BELL if state.extra(Run).reward else BELL_AGAIN)

    def apply(self, state: State) -> None:
        run = state.extra(Run)
        run.reward, run.last_bell = self.reward, state.turn


@dataclass(frozen=True)
class NightCleared(Event):
    """He gains the cans, and must choose one of the offers."""

    cans: int
    offers: tuple[str, ...]

    def check(self, state: State) -> None:
        check_offers(self.offers)

    def percept(self, state: State) -> Percept:
        return Percept(REWARDED if self.cans else CLEARED)

    def apply(self, state: State) -> None:
        state.gain(self.cans)
        state.extra(Run).reward = self.cans
        state.phase, state.offers = "choosing", self.offers


CAMPAIGN_EVENTS: tuple[type[Event], ...] = (Planned, NightBegan, BellRang, NightCleared)
