"""How the campaign differs from a single town."""

from collections.abc import Sequence
from dataclasses import replace

from kats_and_dogs.core.errors import Refused, require
from kats_and_dogs.kats.campaign.events import (
    CAMPAIGN_EVENTS,
    DISTRICT_ENTERED,
    BellRang,
    NightCleared,
)
from kats_and_dogs.kats.campaign.nights import begin_night
from kats_and_dogs.kats.campaign.plan import Run, draw_plan
from kats_and_dogs.kats.campaign.rules import BELL_TURNS, FULL_LARDER, NEW_TELL_NIGHTS
from kats_and_dogs.kats.content.beyond_classic import RULES, RULINGS
from kats_and_dogs.kats.content.catalogue import CONTENT_EVENTS, gifts
from kats_and_dogs.kats.content.districts import DISTRICTS
from kats_and_dogs.kats.content.gifts import Tuna
from kats_and_dogs.kats.content.keepsakes import Pockets, keepsakes_held
from kats_and_dogs.kats.content.kit import HeHasGadgets
from kats_and_dogs.kats.content.noise import noise
from kats_and_dogs.kats.content.sight_and_hearing import HeHearsPaws
from kats_and_dogs.kats.content.tells import MOST_SUSPECTS, Tells
from kats_and_dogs.kats.engine import events
from kats_and_dogs.kats.engine.actions import Action, Choose
from kats_and_dogs.kats.engine.event import Event, Events
from kats_and_dogs.kats.engine.hooks import Hunt, Twist
from kats_and_dogs.kats.engine.percepts import Percept
from kats_and_dogs.kats.engine.state import Kat, State
from kats_and_dogs.kats.engine.variant import Variant, tally
from kats_and_dogs.kats.engine.view import Progress, View


class TheBell(Twist):
    def after_kats(self, hunt: Hunt, moved: list[Kat]) -> Events:
        state, run = hunt.state, hunt.state.extra(Run)
        if state.turn - run.last_bell >= BELL_TURNS:
            yield BellRang(max(0, run.reward - 1))
            yield from noise(state, state.hunter, state.town.width + state.town.height)

    def show(self, view: View, state: State) -> View:
        run = state.extra(Run)
        to_bell = run.last_bell + BELL_TURNS + 1 - state.turn
        progress = Progress(run.night, len(run.plan.districts), run.reward, to_bell)
        return replace(view, campaign=progress)


class ChangingTells(Tells):
    """A tell that changes, and must be picked out from others, cannot be learnt by heart."""

    suspects = MOST_SUSPECTS

    def needs_tip_off(self, state: State) -> bool:
        run = state.extra(Run)
        is_due = run.night in NEW_TELL_NIGHTS and state.turn == run.began_after + 1
        return is_due or super().needs_tip_off(state)


class Campaign(Variant):
    event_types = (*events.CLASSIC_EVENTS, *CONTENT_EVENTS, *CAMPAIGN_EVENTS)
    rules = RULES
    rulings = (*RULINGS, ChangingTells(), HeHearsPaws(), HeHasGadgets(), TheBell())

    def twists(self, state: State) -> Sequence[Twist]:
        return [*super().twists(state), *keepsakes_held(state)]

    def opening(self, hunt: Hunt) -> Events:
        plan, gadget = draw_plan(self.setup.seed)
        yield plan
        yield from gifts()[gadget].give()
        yield from begin_night(hunt, self.setup, 1, hunt.rules.tuna)

    def end_hunt(self, hunt: Hunt) -> Events:
        state, run = hunt.state, hunt.state.extra(Run)
        if run.night == len(run.plan.districts):
            return [events.Ended(won=True)]
        held = state.extra(Pockets).keepsakes
        offers = tuple(key for key in run.plan.offers[run.night - 1] if key not in held)
        cans = max(0, min(run.reward, FULL_LARDER - state.tuna))
        return [NightCleared(cans, offers or (Tuna.key,))]

    def choose(self, hunt: Hunt, action: Action) -> Events:
        state, run = hunt.state, hunt.state.extra(Run)
        if not isinstance(action, Choose) or action.gift not in state.offers:
            raise Refused(f"It is between nights: choose one of {', '.join(state.offers)}.")
        yield from gifts()[action.gift].give()
        night = min(run.night + 1, len(run.plan.districts))
        yield from begin_night(hunt, self.setup, night, state.tuna)

    def check_pause(self, state: State) -> None:
        require(state.extra(Run).night > 0, "the campaign has no first night")

    def perceive(self, state: State, event: Event) -> Percept | None:
        if isinstance(event, events.TownEntered):
            advice = [d.advice for key, d in DISTRICTS.items() if event.name.endswith(key)]
            return Percept(DISTRICT_ENTERED, detail=" ".join([f"{event.name}.", *advice]))
        return super().perceive(state, event)

    def summary(self, state: State) -> str:
        return f"night {state.extra(Run).night}, {tally(state)}"

    def cause_of_loss(self, state: State) -> str:
        return f"night {state.extra(Run).night}"
