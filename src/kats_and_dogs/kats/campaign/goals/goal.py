"""What a night's goal is, and the events that any goal is made of."""

from collections.abc import Mapping
from typing import ClassVar

from kats_and_dogs.core.errors import require
from kats_and_dogs.core.records import Count, Text
from kats_and_dogs.kats.campaign.plan import mission
from kats_and_dogs.kats.content.hooks import Hunt, Twist
from kats_and_dogs.kats.content.progress import Site
from kats_and_dogs.kats.content.state import Kat, State
from kats_and_dogs.kats.engine.area import Area, Routes
from kats_and_dogs.kats.engine.cues import Cue
from kats_and_dogs.kats.engine.events import Event, Events, KatEvent, check_inside
from kats_and_dogs.kats.engine.grid import Square


class SitePlaced(Event, frozen=True, tag="sited"):
    """A place that the goal leads to, until a turn or, with 0, for good."""

    kind: Text
    at: Square
    until: Count = 0

    def check(self, state: State) -> None:
        check_inside(state, self.at)

    def apply(self, state: State) -> None:
        mission(state).sites[self.at] = self.kind, self.until


class SiteRemoved(Event, frozen=True, tag="unsited"):
    """It no longer matters."""

    at: Square

    def check(self, state: State) -> None:
        require(self.at in mission(state).sites, f"there is no site at {list(self.at)}")

    def apply(self, state: State) -> None:
        del mission(state).sites[self.at]


class SiteReached(SiteRemoved, frozen=True, tag="site_reached"):
    def apply(self, state: State) -> None:
        super().apply(state)
        mission(state).reached += 1


class SiteLost(SiteRemoved, frozen=True, tag="site_lost"):
    def apply(self, state: State) -> None:
        super().apply(state)
        mission(state).lost += 1


class TargetChosen(KatEvent, frozen=True, tag="singled"):
    """This is the Kat that he is after. He is not told."""

    def apply(self, state: State) -> None:
        mission(state).quarry, state.kats[self.kat].is_in_hiding = self.kat, True


class TurnWasted(Event, frozen=True):
    """It does not count towards holding out."""

    def apply(self, state: State) -> None:
        mission(state).lost += 1


class StageBegan(Event, frozen=True):
    def apply(self, state: State) -> None:
        mission(state).stage += 1


class GoalEnded(Event, frozen=True):
    """The night is over."""

    is_won: bool

    def apply(self, state: State) -> None:
        mission(state).is_won = self.is_won


class Goal(Twist):
    """To bag every Kat, which also ends any other night. Each goal says only how it differs."""

    key, name = "clear", "Bag every Kat"
    about = "Bag every Kat in the district."
    giveaway = ""  # an antic that Kats do only near the quarry
    starts_at_edge = True
    ends_at_bell = False
    more_smart = 0
    guards = 0  # Kats that start beside each site
    guards_nap = False
    looks: ClassVar[Mapping[str, Site]] = {}  # of each kind of site
    cues: ClassVar[Mapping[type[Event], Cue]] = {}

    def place_sites(self, hunt: Hunt) -> Events:
        """Place the goal's sites, before the crowd arrives."""
        return ()

    def place_kats(self, hunt: Hunt) -> Events:
        """Place the goal's Kats, once the crowd has arrived."""
        return ()

    def task(self, state: State) -> str:
        return self.name

    def cue(self, state: State, event: Event) -> Cue | None:
        return self.cues.get(type(event))

    def sites(self, state: State) -> tuple[Site, ...]:
        found = [
            self.looks[kind]._replace(
                at=at, turns_left=max(1, until - state.turn + 1) if until else 0
            )
            for at, (kind, until) in mission(state).sites.items()
            if kind in self.looks
        ]
        return tuple(sorted(found, key=lambda site: site.turns_left))

    def boss(self, state: State) -> str:
        """The breed of one whose trick may come out of the dark, so that he is told of it first."""
        return ""

    def special_antic(self, hunt: Hunt, kat: Kat) -> str:
        return ""


def far_square(hunt: Hunt, start: Square, steps: int) -> tuple[Square, int]:
    """A square about so many steps from `start`, clear of him and the sites; and how many."""
    state = hunt.state
    routes = Routes(Area.of([start]), state.town.open)
    crowded = Area.of([state.hunter, *mission(state).sites, *state.finds]).grown(5)
    squares = list(state.town.open - crowded or state.town.open - Area.of([state.hunter]))
    walks = {
        square: routes.length(square) or 0
        for square in hunt.dice.sample(squares, min(25, len(squares)))
    }
    best = min(walks, key=lambda square: abs(walks[square] - steps))
    return best, walks[best]
