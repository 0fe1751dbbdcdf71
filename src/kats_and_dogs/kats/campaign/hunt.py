"""How the campaign differs from a single town."""

from collections.abc import Sequence
from dataclasses import replace

from kats_and_dogs.core.errors import Refused, require
from kats_and_dogs.kats.campaign import chronicle, dawn, story
from kats_and_dogs.kats.campaign.events import (
    CAMPAIGN_EVENTS,
    DISTRICT_ENTERED,
    BellRang,
    NightCleared,
    Offered,
    RoutesOffered,
)
from kats_and_dogs.kats.campaign.goals import GOALS
from kats_and_dogs.kats.campaign.goals.goal import Goal, mission
from kats_and_dogs.kats.campaign.nights import begin_night
from kats_and_dogs.kats.campaign.plan import Run, draw_plan
from kats_and_dogs.kats.campaign.rules import BELL_BRINGS, LEVELS, NEW_TELL_NIGHTS, NIGHTS
from kats_and_dogs.kats.content.arrivals import send_help
from kats_and_dogs.kats.content.breeds import BREEDS
from kats_and_dogs.kats.content.catalogue import CONTENT_EVENTS, gifts
from kats_and_dogs.kats.content.districts import district_of
from kats_and_dogs.kats.content.gadgets import GADGETS
from kats_and_dogs.kats.content.gloating import KatsGloat
from kats_and_dogs.kats.content.hooks import Hunt, Twist
from kats_and_dogs.kats.content.hunters import HUNTERS
from kats_and_dogs.kats.content.keepsakes import KEEPSAKES
from kats_and_dogs.kats.content.keepsakes.keepsake import Pockets, keepsakes_held
from kats_and_dogs.kats.content.kit import SLOTS, HeHasGadgets, Kit
from kats_and_dogs.kats.content.noise import noise
from kats_and_dogs.kats.content.progress import Progress
from kats_and_dogs.kats.content.senses import HeHearsPaws
from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.content.tells import MOST_SUSPECTS, Tells
from kats_and_dogs.kats.content.town import RULES, RULINGS
from kats_and_dogs.kats.content.view import View
from kats_and_dogs.kats.engine import events
from kats_and_dogs.kats.engine.actions import Action, Choose
from kats_and_dogs.kats.engine.event import Event, Events
from kats_and_dogs.kats.engine.percepts import Percept
from kats_and_dogs.kats.engine.state import Kat, State
from kats_and_dogs.kats.engine.variant import Variant, tally


def goal_of(state: State) -> Goal:
    nights = state.extra(Run).nights
    return GOALS[nights[-1].goal if nights else ""]


class TheRun(Twist):
    """The bell, and all that the view says of the campaign."""

    def __init__(self, setup: Setup) -> None:
        self._setup = setup

    def _turns_to_bell(self, state: State) -> int:
        return state.extra(Run).last_bell + LEVELS[self._setup.level].bell_turns + 1 - state.turn

    def after_kats(self, hunt: Hunt, moved: list[Kat]) -> Events:
        state = hunt.state
        if self._turns_to_bell(state) <= 1 and not goal_of(state).ends_at_bell:
            yield BellRang(0)
            yield from noise(state, state.hunter, state.town.width + state.town.height)
            yield from send_help(hunt, BELL_BRINGS)

    def show(self, view: View, state: State) -> View:
        run, goal, setup = state.extra(Run), goal_of(state), self._setup
        progress = Progress(
            night=run.night,
            nights=len(NIGHTS),
            level=setup.level,
            hunter=setup.hunter,
            reward=run.reward,
            turns_to_bell=0 if goal.ends_at_bell else max(1, self._turns_to_bell(state)),
            goal=goal.key,
            task=goal.task(state),
            sites=goal.sites(state),
            giveaway=goal.giveaway,
        )
        if state.phase != "hunting" and run.nights:
            is_lost = state.won is False
            progress = progress._replace(
                routes=run.routes,
                gadgets_had=tuple(run.gadgets_had),
                nights_so_far=tuple(map(chronicle.summary, run.nights)),
                last_word=run.last_theft if is_lost else story.taunt(run.nights, setup.seed),
            )
        held = tuple(keepsake.key for keepsake in keepsakes_held(state))
        return replace(view, campaign=progress, keepsakes=held)


class ChangingTells(Tells):
    """A tell that changes, and must be picked out from others, cannot be learnt by heart."""

    suspects = MOST_SUSPECTS

    def needs_tip_off(self, state: State) -> bool:
        run = state.extra(Run)
        is_due = run.night in NEW_TELL_NIGHTS and state.turn == run.began_after + 1
        return is_due or super().needs_tip_off(state)


class InForce:
    """Tonight's twists, and what they were gathered for."""

    occasion: object = None
    twists: Sequence[Twist] = ()


class Campaign(Variant):
    event_types = (*events.CLASSIC_EVENTS, *CONTENT_EVENTS, *CAMPAIGN_EVENTS)
    rules = RULES
    rulings = (*RULINGS, ChangingTells(), HeHearsPaws(), HeHasGadgets(), KatsGloat())

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        level = LEVELS[setup.level]
        self.rules = replace(
            self.rules,
            faker_tell_percent=level.faker_tell_percent,
            tell_percent=level.tell_percent,
            can_percent=level.can_percent,
        )

    def twists(self, state: State) -> Sequence[Twist]:
        """Where two change one number the later wins, and where two could act the earlier does."""
        now = state.town.extra(InForce)
        if now.occasion != (occasion := (state.extra(Run).night, len(state.extra(Pockets).worked))):
            district = district_of(state.town_name)
            now.occasion, now.twists = (
                occasion,
                (
                    HUNTERS[self.setup.hunter],
                    *([district] if district else []),
                    *keepsakes_held(state),
                    *(breed.twist for breed in BREEDS.values() if breed.twist),
                    goal_of(state),
                    *super().twists(state),
                    TheRun(self.setup),
                ),
            )
        return now.twists

    def opening(self, hunt: Hunt) -> Events:
        yield draw_plan(self.setup.seed)
        for gadget in HUNTERS[self.setup.hunter].gadgets:
            yield from gifts()[gadget].give()
        route = dawn.routes(self.setup.seed, hunt.state)[0]
        yield from begin_night(hunt, self.setup, route, hunt.rules.tuna)

    def is_hunt_over(self, state: State) -> bool:
        return mission(state).is_won is not None or not state.kats

    def end_hunt(self, hunt: Hunt) -> Events:
        state, run, seed = hunt.state, hunt.state.extra(Run), self.setup.seed
        if run.night == len(NIGHTS):
            return [events.Ended(won=True)]
        if mission(state).is_won is False:
            return [NightCleared(0, dawn.supplies(seed, state))]
        cans = max(0, min(run.reward, hunt.rules.tuna - state.tuna))
        return [NightCleared(cans, dawn.keepsakes(seed, state) or dawn.supplies(seed, state))]

    def choose(self, hunt: Hunt, action: Action) -> Events:
        """What he has just chosen says which question comes next."""
        state, seed = hunt.state, self.setup.seed
        if not isinstance(action, Choose) or action.gift not in state.offers:
            raise Refused(f"It is between nights: choose one of {', '.join(state.offers)}.")
        for route in state.extra(Run).routes:
            if route.district == action.gift:
                yield from begin_night(hunt, self.setup, route, state.tuna)
                return
        is_new_gadget = action.gift in GADGETS and action.gift not in state.extra(Kit).nightly
        yield from gifts()[action.gift].give()
        if action.gift in KEEPSAKES:
            yield Offered(dawn.supplies(seed, state))
        elif is_new_gadget and len(to_drop := dawn.gadgets_to_drop(state)) > SLOTS:
            yield Offered(to_drop)
        else:
            yield RoutesOffered(dawn.routes(seed, state))

    def check_pause(self, state: State) -> None:
        require(state.extra(Run).night > 0, "the campaign has no first night")

    def chronicle(self, state: State, event: Event) -> None:
        chronicle.note(state, event)

    def perceive(self, state: State, event: Event) -> Percept | None:
        if isinstance(event, events.TownEntered):
            district = district_of(event.name)
            advice = f" {district.advice}" if district else ""
            return Percept(DISTRICT_ENTERED, detail=f"{event.name}.{advice}")
        if cue := goal_of(state).cue(state, event):
            return Percept(cue)
        return super().perceive(state, event)

    def summary(self, state: State) -> str:
        who = "" if self.setup.hunter == Setup.hunter else f", as the {self.setup.hunter}"
        return f"night {state.extra(Run).night}, {tally(state)}{who}"

    def cause_of_loss(self, state: State) -> str:
        return f"night {state.extra(Run).night}"
