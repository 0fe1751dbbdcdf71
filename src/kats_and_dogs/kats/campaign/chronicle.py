"""What he did each night, counted from the events, for the Empress's taunts and for the recap."""

from kats_and_dogs.kats.campaign.events import BellRang, NightCleared
from kats_and_dogs.kats.campaign.goals import GOALS
from kats_and_dogs.kats.campaign.goals.goal import SiteLost
from kats_and_dogs.kats.campaign.plan import Night, mission, run_of
from kats_and_dogs.kats.content.ambush import Sprang
from kats_and_dogs.kats.content.arrivals import Escaped
from kats_and_dogs.kats.content.bluff import Called
from kats_and_dogs.kats.content.districts import district_of
from kats_and_dogs.kats.content.kit import GadgetTaken, GadgetUsed
from kats_and_dogs.kats.content.progress import NightSummary
from kats_and_dogs.kats.content.state import State
from kats_and_dogs.kats.engine import events
from kats_and_dogs.kats.engine.events import Event

_DEEDS: dict[type[Event], str] = {
    events.TurnBegan: "turns",
    events.TurnLost: "lost turns",
    events.Bagged: "bagged",
    events.Missed: "misses",
    events.BaggedSelf: "own bag",
    Escaped: "escapes",
    GadgetUsed: "gadgets",
    BellRang: "bells",
    SiteLost: "captives lost",
}


def note(state: State, event: Event) -> None:
    run = run_of(state)
    if isinstance(event, GadgetTaken):
        run.gadgets_had.append(event.gadget)
    if isinstance(event, NightCleared):
        run.passed_over += event.offers
    if not run.nights:
        return
    tonight = run.nights[-1]
    if deed := _DEEDS.get(type(event)):
        tonight.deeds[deed] += 1
    elif isinstance(event, events.Stared) and event.outcome == "hit":
        tonight.deeds["stolen"] += 1
    elif isinstance(event, Called):
        tonight.deeds["right calls" if state.kats[event.kat].smart else "wrong calls"] += 1
    elif isinstance(event, Sprang) and state.kats[event.kat].at in state.lit:
        tonight.deeds["ambushes"] += 1
    elif isinstance(event, NightCleared) or event == events.Ended(won=True):
        tonight.is_won = tonight.goal != "clear" and mission(state).is_won is not False


def summary(night: Night) -> NightSummary:
    district, deeds = district_of(night.place), night.deeds
    return NightSummary(
        district.key if district else night.place,
        GOALS[night.goal].name,
        night.is_won,
        deeds["bagged"] - deeds["escapes"],
        deeds["stolen"],
        deeds["turns"] + deeds["lost turns"],
    )
