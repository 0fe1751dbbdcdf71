"""The start of each night. It is drawn from the seed and the route, however he has played."""

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.kats.campaign.events import NightBegan
from kats_and_dogs.kats.campaign.goals import GOALS
from kats_and_dogs.kats.campaign.goals.goal import far_square
from kats_and_dogs.kats.campaign.plan import PLAN_STREAM, mission, run_of
from kats_and_dogs.kats.campaign.rules import LEVELS, NIGHTS, REWARD
from kats_and_dogs.kats.content.ambush import BeganFaking
from kats_and_dogs.kats.content.arrivals import arrival, free_squares, free_squares_near
from kats_and_dogs.kats.content.districts import DISTRICTS
from kats_and_dogs.kats.content.finds import FINDS, Find, FindPlaced
from kats_and_dogs.kats.content.hooks import Hunt
from kats_and_dogs.kats.content.moods import Asleep, MoodChanged
from kats_and_dogs.kats.content.progress import Route
from kats_and_dogs.kats.content.rules import live_crowd
from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.content.state import AWAKE
from kats_and_dogs.kats.engine import events
from kats_and_dogs.kats.engine.area import Area
from kats_and_dogs.kats.engine.events import Events
from kats_and_dogs.kats.engine.grid import Square
from kats_and_dogs.kats.engine.opening import first_turn, roomy_town
from kats_and_dogs.kats.engine.state import MOGGY
from kats_and_dogs.kats.engine.terrain import where
from kats_and_dogs.kats.engine.town_plan import draw_town

BREED_PERCENT = 50  # of the crowd, besides one of each of the route's breeds
FIND_STEPS = 10
LIVE_ONE_IN = 4  # of the Smart Kats come to a live campaign, whose goals bring their own


def begin_night(hunt: Hunt, setup: Setup, route: Route, tuna: int) -> Events:
    state, run, level = hunt.state, run_of(hunt.state), LEVELS[setup.level]
    night = min(run.night + 1, len(NIGHTS))
    hunt.dice = dice = Dice(setup.seed, PLAN_STREAM + night)
    district, goal = DISTRICTS[route.district], GOALS[route.goal]
    crowd = NIGHTS[night - 1]
    stupid, smart = live_crowd(crowd, LIVE_ONE_IN) if state.is_live else crowd
    brains = dice.shuffled([False] * stupid + [True] * (smart + goal.more_smart + level.more_smart))

    def draw() -> list[str]:
        return draw_town(setup.width, setup.height, dice, state.legend.terrain, district.build)

    ground, hunter, _ = roomy_town(hunt, draw, 2 * len(brains), dice)
    if goal.starts_at_edge:
        walkable = where(ground, state.legend.terrain, lambda kind: kind.walkable)
        hunter = min(walkable, key=lambda at: at[0] ** 2 + (at[1] - setup.height // 2) ** 2)
    yield events.TownEntered(f"{run.plan.town} {district.key}", ground, hunter, False, tuna)
    yield NightBegan(night, REWARD, goal.key, route.reward)
    yield from goal.place_sites(hunt)
    posts = [site for site in mission(state).sites for _ in range(goal.guards)]
    for breed, is_smart in zip(_breeds(route, len(brains), dice), brains, strict=True):
        post = posts.pop() if posts else None
        yield (kat := arrival(hunt, _square(hunt, post), is_smart, breed))
        naps = (post and goal.guards_nap) or dice.chance(district.nap_percent)
        if naps and state.kats[kat.id].mood == AWAKE:
            yield MoodChanged(kat.id, Asleep.key)
    yield from goal.place_kats(hunt)
    if goal.starts_at_edge and night < len(NIGHTS):
        yield from _place_find(hunt, dice.pick(list(FINDS.values())))
    yield from first_turn(hunt)


def _place_find(hunt: Hunt, find: Find) -> Events:
    """Clear of him and of the goal's sites, with guards that lie in wait."""
    at = far_square(hunt, hunt.state.hunter, FIND_STEPS)[0]
    yield FindPlaced(find.key, at)
    for _ in range(find.guards):
        yield (guard := arrival(hunt, _square(hunt, at), smart=True))
        yield BeganFaking(guard.id)


def _breeds(route: Route, count: int, dice: Dice) -> list[str]:
    breeds = list(route.breeds)[:count]
    while len(breeds) < count:
        breeds.append(
            dice.pick(route.breeds) if route.breeds and dice.chance(BREED_PERCENT) else MOGGY
        )
    return dice.shuffled(breeds)


def _square(hunt: Hunt, post: Square | None) -> Square:
    state, head_start = hunt.state, hunt.rules.head_start
    if post:
        near = [at for at in free_squares_near(state, post, head_start) if at != post]
        return hunt.dice.pick(near[:8])
    return hunt.dice.pick(list(free_squares(state) - Area.around(state.hunter, head_start - 1)))
