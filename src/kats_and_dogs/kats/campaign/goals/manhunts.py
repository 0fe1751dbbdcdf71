"""The goals that are about one Kat."""

from typing import ClassVar

from kats_and_dogs.kats.campaign.goals.errands import NOWHERE
from kats_and_dogs.kats.campaign.goals.goal import (
    Goal,
    GoalEnded,
    SitePlaced,
    SiteRemoved,
    StageBegan,
    TargetChosen,
    far_square,
)
from kats_and_dogs.kats.campaign.plan import mission, run_of
from kats_and_dogs.kats.content.ambush import BeganFaking, Exposed, Sprang
from kats_and_dogs.kats.content.arrivals import (
    Escaped,
    KatLeft,
    Unveiled,
    arrival,
    bagged_tonight,
    free_squares_near,
    send_help,
)
from kats_and_dogs.kats.content.bluff import Called
from kats_and_dogs.kats.content.breeds import BREEDS
from kats_and_dogs.kats.content.breeds.court import Baron, Courtier, Empress, Lieutenant, Ringleader
from kats_and_dogs.kats.content.hooks import Hunt
from kats_and_dogs.kats.content.moods import Asleep, MoodChanged
from kats_and_dogs.kats.content.noise import noise
from kats_and_dogs.kats.content.progress import Site
from kats_and_dogs.kats.content.state import AWAKE, Kat, State
from kats_and_dogs.kats.content.terrain import Throne
from kats_and_dogs.kats.content.tricks import HalfBagged
from kats_and_dogs.kats.engine.area import Area
from kats_and_dogs.kats.engine.cues import Cue
from kats_and_dogs.kats.engine.events import Bagged, Event, Events, KatEvent
from kats_and_dogs.kats.engine.grid import distance

RUMOUR = Site(NOWHERE, "A rumour", "??", "The one you want was lately near here.", roughly=2)


def _quarry(state: State) -> Kat | None:
    return next((kat for kat in state.kats.values() if kat.id == mission(state).quarry), None)


class Manhunt(Goal):
    """Rumours say roughly where the quarry is. If it is in disguise, any trouble unveils it."""

    true_breed, true_name = "", ""  # of a quarry that may be in disguise
    guards, steps_in, rumour_turns, whistle_carries = 3, 16, 3, 10
    looks: ClassVar = {"rumour": RUMOUR}

    def place_sites(self, hunt: Hunt) -> Events:
        return [SitePlaced("rumour", far_square(hunt, hunt.state.hunter, self.steps_in)[0])]

    def sites(self, state: State) -> tuple[Site, ...]:
        """He needs no rumour of a Kat that he can see for what it is."""
        quarry = _quarry(state)
        is_plain_to_see = quarry and quarry.at in state.lit and not self._is_disguised(quarry)
        return () if is_plain_to_see else super().sites(state)

    def _is_disguised(self, kat: Kat) -> bool:
        return self.true_breed not in ("", kat.breed)

    def after_kats(self, hunt: Hunt, moved: list[Kat]) -> Events:
        state, quarry = hunt.state, _quarry(hunt.state)
        if quarry and state.turn % self.rumour_turns == 0:
            yield from map(SiteRemoved, list(mission(state).sites))
            near = Area.around(quarry.at, RUMOUR.roughly) & state.town.open
            yield SitePlaced("rumour", hunt.dice.pick(list(near) or [quarry.at]))

    def react(self, hunt: Hunt, event: Event) -> Events:
        state = hunt.state
        if not isinstance(event, KatEvent) or event.kat != mission(state).quarry:
            return ()
        kat = state.kats.get(event.kat) or bagged_tonight(state, event.kat)
        if kat and self._is_disguised(kat):
            is_rumbled = isinstance(event, Bagged | HalfBagged | Called | Sprang | Exposed)
            return (
                self.unveil(hunt, kat, isinstance(event, Bagged | HalfBagged)) if is_rumbled else ()
            )
        return [GoalEnded(is_won=True)] if isinstance(event, Bagged) else ()

    def unveil(self, hunt: Hunt, kat: Kat, was_hit: bool) -> Events:
        if kat.id not in hunt.state.kats:
            yield Escaped(kat.id, kat.at)
        yield Unveiled(
            kat.id, self.true_name or kat.name, self.true_breed, self.throws_taken(was_hit)
        )
        yield StageBegan()
        yield from noise(hunt.state, kat.at, self.whistle_carries)

    def throws_taken(self, was_hit: bool) -> int:
        return int(was_hit)


class FindTheRingleader(Manhunt):
    key, name, true_breed = "ringleader", "Bag the ringleader", Ringleader.key
    giveaway, sign_percent, sign_reach, more_smart = "sign", 50, 2, -1
    about = (
        f"The ringleader poses as one of the crowd. Kats within {sign_reach} squares of it often "
        f"give it a secret {giveaway}, and it never gives one. Follow the rumours."
    )
    cues: ClassVar = {StageBegan: Cue("bad", ["A piercing whistle. The gang is on its way."])}

    def place_kats(self, hunt: Hunt) -> Events:
        (haunt,) = mission(hunt.state).sites
        kat = min(
            hunt.state.kats.values(), key=lambda kat: (not kat.smart, distance(kat.at, haunt))
        )
        yield TargetChosen(kat.id)
        yield BeganFaking(kat.id)
        if kat.mood == Asleep.key:
            yield MoodChanged(kat.id, AWAKE)

    def task(self, state: State) -> str:
        return self.name if mission(state).stage else f"Who is getting the {self.giveaway}s?"

    def special_antic(self, hunt: Hunt, kat: Kat) -> str:
        leader = _quarry(hunt.state)
        if not leader or leader is kat or not self._is_disguised(leader):
            return ""
        is_near = distance(kat.at, leader.at) <= self.sign_reach
        return self.giveaway if is_near and hunt.dice.chance(self.sign_percent) else ""

    def unveil(self, hunt: Hunt, kat: Kat, was_hit: bool) -> Events:
        yield from super().unveil(hunt, kat, was_hit)
        yield from send_help(hunt, 2)


def _lieutenant(state: State) -> Lieutenant:
    breed = BREEDS[run_of(state).plan.lieutenant]
    return breed if isinstance(breed, Lieutenant) else Baron()


class BagTheLieutenant(Manhunt):
    key, name = "lieutenant", "Bag her lieutenant"
    about = "The Empress has sent a lieutenant, who takes three throws. Follow the rumours."

    def boss(self, state: State) -> str:
        return _lieutenant(state).key

    def place_kats(self, hunt: Hunt) -> Events:
        lieutenant = _lieutenant(hunt.state)
        (haunt,) = mission(hunt.state).sites
        at = free_squares_near(hunt.state, haunt)[0]
        yield (kat := arrival(hunt, at, True, lieutenant.key, lieutenant.own_name))
        yield from (TargetChosen(kat.id), Exposed(kat.id))
        for square in free_squares_near(hunt.state, at, hunt.rules.head_start)[: lieutenant.escort]:
            yield arrival(hunt, square, smart=True)


class BagTheEmpress(Manhunt):
    """Three phases: on her throne, hidden among her courtiers, and in a rage."""

    key, name = "empress", "Bag the Empress"
    true_breed, true_name = Empress.key, Empress.own_name
    about = "She is on her throne, at the end of the carpet. Bag her, and the city is free."
    courtiers, guard_turns, last_guards = 5, 4, 2
    tasks = ("Reach the Empress", "Which courtier is faking?", "Bag the Empress")
    _HIDES = Cue(
        "bad", ["A cloud of fur, and she is gone! In troop her courtiers. One of them is faking."],
        0.9, "ambush", is_never_skipped=True, headline="SHE HIDES AMONG HER COURTIERS!",
    )  # fmt: skip
    _RAGES = Cue("bad", ['"We are NOT amused." She flings down her wig, and calls the guard.'])

    def boss(self, state: State) -> str:
        return Empress.key

    def place_sites(self, hunt: Hunt) -> Events:
        return [SitePlaced("rumour", Area.where(hunt.state.town.ground, Throne.key).first())]

    def place_kats(self, hunt: Hunt) -> Events:
        (throne,) = mission(hunt.state).sites
        at = free_squares_near(hunt.state, throne)[0]
        yield (kat := arrival(hunt, at, True, Empress.key, Empress.own_name))
        yield from (TargetChosen(kat.id), Exposed(kat.id))

    def task(self, state: State) -> str:
        return self.tasks[min(mission(state).stage, len(self.tasks) - 1)]

    def cue(self, state: State, event: Event) -> Cue | None:
        if isinstance(event, StageBegan):
            return self._RAGES if mission(state).stage else self._HIDES
        return None

    def react(self, hunt: Hunt, event: Event) -> Events:
        now = mission(hunt.state)
        if isinstance(event, HalfBagged) and event.kat == now.quarry and not now.stage:
            return self._hide(hunt, event.kat)
        return super().react(hunt, event)

    def _hide(self, hunt: Hunt, empress: int) -> Events:
        """She comes back as a new Kat, so that not even her number gives her away."""
        state, dice = hunt.state, hunt.dice
        door = free_squares_near(state, state.hunter, hunt.rules.head_start)[0]
        floor = free_squares_near(state, door, hunt.rules.head_start)[: 4 * self.courtiers]
        squares, hers = (
            dice.sample(floor, min(self.courtiers, len(floor))),
            dice.below(self.courtiers),
        )
        yield StageBegan()
        for place, at in enumerate(squares):
            yield (kat := arrival(hunt, at, place == hers, Courtier.key))
            if kat.smart:
                yield from (BeganFaking(kat.id), TargetChosen(kat.id))
        yield KatLeft(empress)
        yield from map(SiteRemoved, list(mission(state).sites))
        yield SitePlaced("rumour", floor[0])

    def after_kats(self, hunt: Hunt, moved: list[Kat]) -> Events:
        yield from super().after_kats(hunt, moved)
        if mission(hunt.state).stage == 1 and hunt.state.turn % self.guard_turns == 0:
            yield from send_help(hunt, 1)

    def unveil(self, hunt: Hunt, kat: Kat, was_hit: bool) -> Events:
        yield from super().unveil(hunt, kat, was_hit)
        yield from send_help(hunt, self.last_guards)

    def throws_taken(self, was_hit: bool) -> int:
        return 1  # a throw at a courtier gets only the wig
