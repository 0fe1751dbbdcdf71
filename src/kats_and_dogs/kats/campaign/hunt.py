"""How the campaign differs from a single town."""

from msgspec.structs import replace

from kats_and_dogs.core.errors import Refused, require
from kats_and_dogs.kats.campaign import chronicle, dawn, story
from kats_and_dogs.kats.campaign.events import (
    CAMPAIGN_EVENTS,
    DISTRICT_ENTERED,
    BellRang,
    NightBegan,
    NightCleared,
    Offered,
    RoutesOffered,
)
from kats_and_dogs.kats.campaign.goals import GOALS
from kats_and_dogs.kats.campaign.nights import begin_night
from kats_and_dogs.kats.campaign.plan import CampaignState, draw_plan
from kats_and_dogs.kats.campaign.rules import (
    BELL_BRINGS,
    FAKER_PERCENT,
    LEVELS,
    NEW_TELL_NIGHTS,
    NIGHTS,
)
from kats_and_dogs.kats.content import finds, kit, senses, tells
from kats_and_dogs.kats.content.arrivals import send_help
from kats_and_dogs.kats.content.breeds import BREEDS
from kats_and_dogs.kats.content.catalogue import gifts
from kats_and_dogs.kats.content.districts import district_of
from kats_and_dogs.kats.content.gadgets import GADGETS
from kats_and_dogs.kats.content.hooks import Twist
from kats_and_dogs.kats.content.hunters import HUNTERS
from kats_and_dogs.kats.content.keepsakes import KEEPSAKES
from kats_and_dogs.kats.content.keepsakes.keepsake import KeepsakeTaken, keepsakes_held
from kats_and_dogs.kats.content.noise import noise
from kats_and_dogs.kats.content.plans import POST_RADIUS
from kats_and_dogs.kats.content.progress import Progress
from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.content.state import Kat
from kats_and_dogs.kats.content.town import DefaultTown
from kats_and_dogs.kats.content.view import Choose
from kats_and_dogs.kats.engine import events
from kats_and_dogs.kats.engine.actions import Action
from kats_and_dogs.kats.engine.cues import Percept
from kats_and_dogs.kats.engine.events import Event, Events
from kats_and_dogs.kats.engine.grid import Square, distance


class Campaign(DefaultTown):
    event_types = (*DefaultTown.event_types, *CAMPAIGN_EVENTS)
    state_type = CampaignState
    state: CampaignState

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        self._level = level = LEVELS[setup.level]
        self._level_rules = replace(
            self.usual_rules,
            has_sure_catches=True,
            faker_percent=FAKER_PERCENT,
            faker_tell_percent=level.faker_tell_percent,
            tell_percent=level.tell_percent,
            can_percent=level.can_percent,
        )
        self._gather_twists()
        self._adjust_rules()

    def apply(self, event: Event) -> None:
        """The twists and the rules in force follow from the state, so they are kept in step."""
        chronicle.note(self.state, event)
        super().apply(event)
        if isinstance(event, events.TownEntered | NightBegan | KeepsakeTaken):
            self._gather_twists()
        self._adjust_rules()

    def _gather_twists(self) -> None:
        """Where two change one number the later wins, and where two could act the earlier does."""
        nights, district = self.state.run.nights, district_of(self.state.town_name)
        self._goal = GOALS[nights[-1].goal if nights else ""]
        self.twists = (
            HUNTERS[self.setup.hunter],
            *([district] if district else []),
            *keepsakes_held(self.state),
            *(breed.twist for breed in BREEDS.values() if breed.twist),
            self._goal,
        )
        self._adjusters = tuple(t for t in self.twists if type(t).adjust is not Twist.adjust)
        self._reactors = tuple(t for t in self.twists if type(t).react is not Twist.react)

    def _adjust_rules(self) -> None:
        rules = self._level_rules
        for twist in self._adjusters:
            rules = twist.adjust(rules, self.state)
        self.rules = rules

    def opening(self) -> Events:
        yield draw_plan(self.setup.seed)
        for gadget in HUNTERS[self.setup.hunter].gadgets:
            yield from gifts()[gadget].give(self.state)
        route = dawn.routes(self.setup.seed, self.state)[0]
        yield from begin_night(self, self.setup, route, self.rules.tuna)

    # A night

    def play(self, action: Action) -> Events:
        return self._choose(action) if self.state.offers else super().play(action)

    def own_act(self, action: Action) -> Events:
        return kit.use(self, action) if isinstance(action, kit.Use) else super().own_act(action)

    def react(self, event: Event) -> Events:
        for twist in self._reactors:
            yield from twist.react(self, event)
        yield from super().react(event)
        if isinstance(event, events.Moved):
            yield from finds.pick_up(self, event.to)

    def tip_off(self) -> Events:
        """A tell that changes, and must be picked out from others, cannot be learnt by heart."""
        state, run = self.state, self.state.run
        is_due = run.night in NEW_TELL_NIGHTS and state.turn == run.began_after + 1
        return tells.tip_off(self, tells.MOST_SUSPECTS) if is_due or not state.tell else ()

    def kats_turn(self) -> Events:
        state = self.state
        started_at = {kat: kat.at for kat in state.kats.values()}
        yield from super().kats_turn()
        moved = [kat for kat, at in started_at.items() if kat.at != at and kat.id in state.kats]
        yield from self.after_kats(moved) if state.tuna else ()

    def after_kats(self, moved: list[Kat]) -> Events:
        state = self.state
        for twist in self.twists:
            yield from twist.after_kats(self, moved)
        yield from senses.listen_for_paws(self, moved)
        if self._turns_to_bell() <= 1 and not self._goal.ends_at_bell:
            yield BellRang(0)
            yield from noise(state, state.hunter, state.town.width + state.town.height)
            yield from send_help(self, BELL_BRINGS)

    def _turns_to_bell(self) -> int:
        return self.state.run.last_bell + self._level.bell_turns + 1 - self.state.turn

    def post_near(self, kat: Kat) -> Square | None:
        sites = [site.at for site in self._goal.sites(self.state) if not site.is_his_post]
        posts = [*sites, *self.state.finds]
        return next((post for post in posts if distance(kat.at, post) <= POST_RADIUS), None)

    def special_antic(self, kat: Kat) -> str:
        return self._goal.special_antic(self, kat)

    def is_done(self) -> bool:
        return self.state.mission.is_won is not None or super().is_done()

    def finish(self) -> Events:
        state, seed = self.state, self.setup.seed
        if state.run.night == len(NIGHTS):
            return super().finish()
        if state.mission.is_won is False:
            return [NightCleared(0, dawn.supplies(seed, state))]
        cans = max(0, min(state.run.reward, self.rules.tuna - state.tuna))
        return [NightCleared(cans, dawn.keepsakes(seed, state) or dawn.supplies(seed, state))]

    # A dawn

    def _choose(self, action: Action) -> Events:
        """What he has just chosen says which question comes next."""
        state, seed = self.state, self.setup.seed
        if not isinstance(action, Choose) or action.gift not in state.offers:
            raise Refused(f"It is between nights: choose one of {', '.join(state.offers)}.")
        for route in state.run.routes:
            if route.district == action.gift:
                yield from begin_night(self, self.setup, route, state.tuna)
                return
        is_new_gadget = action.gift in GADGETS and action.gift not in state.full_charges
        yield from gifts()[action.gift].give(self.state)
        if action.gift in KEEPSAKES:
            yield Offered(dawn.supplies(seed, state))
        elif is_new_gadget and len(to_drop := dawn.gadgets_to_drop(state)) > kit.SLOTS:
            yield Offered(to_drop)
        else:
            yield RoutesOffered(dawn.routes(seed, state))

    # What he is told

    def progress(self) -> Progress:
        state, run, goal, setup = self.state, self.state.run, self._goal, self.setup
        progress = Progress(
            night=run.night,
            nights=len(NIGHTS),
            level=setup.level,
            hunter=setup.hunter,
            reward=run.reward,
            turns_to_bell=0 if goal.ends_at_bell else max(1, self._turns_to_bell()),
            goal=goal.key,
            task=goal.task(state),
            sites=goal.sites(state),
            finds=tuple(finds.FINDS[kind].site(at) for at, kind in state.finds.items()),
            giveaway=goal.giveaway,
            boss=goal.boss(state),
            charges={key: left for key, left in state.charges.items() if key in GADGETS},
            keepsakes=tuple(key for key in state.keepsakes if key in KEEPSAKES),
        )
        if state.phase == "hunting" or not run.nights:
            return progress
        return progress._replace(
            routes=run.routes,
            gadgets_had=tuple(run.gadgets_had),
            nights_so_far=tuple(map(chronicle.summary, run.nights)),
            taunt=story.taunt(run.nights, setup.seed),
        )

    def perceive(self, event: Event) -> Percept | None:
        if isinstance(event, events.TownEntered):
            district = district_of(event.name)
            advice = f" {district.advice}" if district else ""
            return Percept(DISTRICT_ENTERED, detail=f"{event.name}.{advice}")
        if cue := self._goal.cue(self.state, event):
            return Percept(cue)
        return super().perceive(event)

    def check_pause(self) -> None:
        super().check_pause()
        require(self.state.run.night > 0, "the campaign has no first night")

    def summary(self) -> str:
        who = "" if self.setup.hunter == "veteran" else f", as the {self.setup.hunter}"
        return f"night {self.state.run.night}, {self.tally()}{who}"

    def cause_of_loss(self) -> str:
        return f"night {self.state.run.night}"
