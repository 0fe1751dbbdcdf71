"""The start of each night. It is drawn from the seed and the plan, whatever he has done so far."""

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.kats.campaign.events import NightBegan
from kats_and_dogs.kats.campaign.plan import PLAN_STREAM, Planned, Run
from kats_and_dogs.kats.campaign.rules import NIGHTS, REWARD
from kats_and_dogs.kats.content.breeds import Empress
from kats_and_dogs.kats.content.districts import DISTRICTS
from kats_and_dogs.kats.content.moods import Asleep, MoodChanged
from kats_and_dogs.kats.engine import events, names
from kats_and_dogs.kats.engine.event import Events
from kats_and_dogs.kats.engine.hooks import Hunt
from kats_and_dogs.kats.engine.opening import first_turn, roomy_town
from kats_and_dogs.kats.engine.setup import Setup
from kats_and_dogs.kats.engine.state import MOGGY, State
from kats_and_dogs.kats.engine.town_plan import draw_town

EMPRESS_NAME = "Her Majesty"
EARLIER_BREED_PERCENT = 60


def begin_night(hunt: Hunt, setup: Setup, night: int, tuna: int) -> Events:
    state, dice = hunt.state, Dice(setup.seed, PLAN_STREAM + night)
    hunt.dice, plan = dice, state.extra(Run).plan  # so that the fakers and the tell are too
    district, roster = DISTRICTS[plan.districts[night - 1]], _roster(plan, night, dice)

    def draw() -> list[str]:
        return draw_town(setup.width, setup.height, dice, state.legend.terrain, district.build)

    ground, hunter, squares = roomy_town(hunt, draw, len(roster), dice)
    yield events.TownEntered(f"{plan.town} {district.key}", ground, hunter, False, tuna)
    yield NightBegan(night, REWARD)
    kats = zip(roster, names.kat_names(len(roster), dice), squares, strict=True)
    for number, ((breed, smart), name, at) in enumerate(kats, len(state.bag)):
        name = EMPRESS_NAME if breed == Empress.key else _unused(name, state)
        yield events.KatArrived(number, name, smart, at, breed)
        if breed == Empress.key or dice.chance(district.nap_percent):
            yield MoodChanged(number, Asleep.key)
    yield from first_turn(hunt)


def _unused(name: str, state: State) -> str:
    """A second Waffles must not pass for the one in the bag."""
    namesakes = sum(kat.name.partition(" ")[0] == name for kat in state.bag)
    return f"{name} {namesakes + 1}" if namesakes else name


def _roster(plan: Planned, night: int, dice: Dice) -> list[tuple[str, bool]]:
    """Two of tonight's new breed; the rest are Moggies and breeds from earlier nights."""
    crowd = NIGHTS[min(night, len(NIGHTS)) - 1]
    breeds, earlier = list(plan.breeds[night - 1 : night] * 2), plan.breeds[: night - 1]
    while len(breeds) < crowd.stupid + crowd.smart:
        is_earlier = earlier and dice.chance(EARLIER_BREED_PERCENT)
        breeds.append(dice.pick(earlier) if is_earlier else MOGGY)
    brains = dice.shuffled([False] * crowd.stupid + [True] * crowd.smart)
    boss = [(Empress.key, True)] if night == len(plan.districts) else []
    return dice.shuffled([*zip(breeds, brains, strict=True), *boss])
