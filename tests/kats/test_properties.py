"""Whatever the hunter does, in whatever town, these things hold."""

from collections import Counter

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.core.errors import Refused
from kats_and_dogs.kats.bots import Call, Rattle, call_actions
from kats_and_dogs.kats.bots.careful import Careful
from kats_and_dogs.kats.content.gadgets import GADGETS
from kats_and_dogs.kats.content.kit import Use, gadget_actions
from kats_and_dogs.kats.content.setup import HUNTER_NAMES, Setup
from kats_and_dogs.kats.content.view import Choose
from kats_and_dogs.kats.engine import events
from kats_and_dogs.kats.engine.actions import Kapture, Mark, Move, Wait, Wear
from kats_and_dogs.kats.engine.grid import STEPS, distance
from kats_and_dogs.kats.game import KatsGame
from tests.support.rig import kats_rig
from tests.support.stage import kinds, only, town

directions = st.sampled_from(list(STEPS))
actions = st.one_of(
    st.builds(Move, directions),
    st.builds(Kapture, directions),
    st.builds(Wear, st.sampled_from(["glasses", "earmuffs"])),
    st.builds(Mark, st.integers(0, 9)),
    st.builds(
        Use, st.sampled_from(list(GADGETS)), st.tuples(st.integers(-1, 27), st.integers(-1, 17))
    ),
    st.builds(Choose, st.sampled_from(list(GADGETS))),
    st.builds(Call, st.integers(0, 9)),
    st.sampled_from([Wait(), Rattle()]),
)
seeds = st.integers(0, 10**6)
towns = st.builds(
    Setup,
    seed=seeds,
    difficulty=st.just("normal"),
    width=st.integers(15, 22),
    height=st.integers(15, 18),
    stupid=st.integers(1, 20),
    smart=st.integers(0, 8),
    campaign=st.just(False),
    classic=st.booleans(),
    hunter=st.just("veteran"),
    level=st.just(1),
)


class Hunt(RuleBasedStateMachine):
    @initialize(setup=towns)
    def begin(self, setup):
        self.start(setup)

    def start(self, setup):
        # The twin is never given a refused action; the echo is only ever given events.
        self.game, self.twin, self.echo = KatsGame(setup), KatsGame(setup), KatsGame(setup)
        self.history = self.game.begin()
        self.twin.begin()
        self.echo.retrace(None, self.history)

    @rule(action=actions)
    def try_anything(self, action):
        before = self.game.view()
        try:
            happened = self.game.play(action)
        except Refused:
            assert self.game.view() == before
            assert action not in before.legal_actions() + call_actions(before)
            return
        assert happened == self.twin.play(action)
        self.echo.retrace(action, happened)
        self.history += happened

    @rule(picks=st.lists(st.integers(0, 99), min_size=3, max_size=6))
    def charge(self, picks):
        for pick in picks:
            if legal := self.game.view().legal_actions():
                legal = [action for action in legal if isinstance(action, Kapture)] or legal
                self.try_anything(legal[pick % len(legal)])

    @invariant()
    def events_alone_rebuild_the_game(self):
        assert self.echo.view() == self.game.view()

    @invariant()
    def nobody_shares_a_square_or_stands_in_a_wall(self):
        state = self.game._state
        squares = [state.hunter, *(kat.at for kat in state.kats.values())]
        assert len(set(squares)) == len(squares)
        assert all(square in state.town.prowlable for square in squares)
        assert state.hunter in state.town.open
        assert min(self.game.view().charges.values(), default=0) >= 0

    @invariant()
    def only_lit_kats_are_in_view(self):
        state = self.game._state
        lit = {kat.at for kat in state.kats.values() if kat.at in state.lit}
        assert {kat.at for kat in self.game.view().kats} == lit

    def teardown(self):
        if hasattr(self, "game"):
            self.tuna_and_kats_are_conserved()
            self.nobody_takes_more_than_two_single_steps()

    def tuna_and_kats_are_conserved(self):
        view, count = self.game.view(), Counter(kinds(self.history))
        stolen = [stare for stare in only(events.Stared, self.history) if stare.outcome == "hit"]
        gained = sum(getattr(event, "cans", 0) for event in self.history) + count["CanFound"]
        start = only(events.TownEntered, self.history)[0].tuna
        assert view.tuna == start - len(stolen) - count["CanLost"] + gained >= 0
        began = max(n for n, kind in enumerate(kinds(self.history)) if kind == "TownEntered")
        tonight = Counter(kinds(self.history[began:]))
        assert view.loose + view.bagged_here == tonight["KatArrived"] - tonight["KatLeft"]

    def nobody_takes_more_than_two_single_steps(self):
        """In a town. The campaign has breeds and keepsakes that are allowed to."""
        taken, places = Counter(), {}
        for event in () if self.game.setup.campaign else self.history:
            who = getattr(event, "kat", "hunter")
            match event:
                case events.TownEntered():
                    places["hunter"] = event.hunter
                case events.KatArrived():
                    places[event.id] = event.at
                case events.TurnBegan() | events.TurnLost():
                    taken.clear()
                case events.Spent():
                    taken[who] += event.actions
                case events.Stared() | events.Purred() | events.KatMoved():
                    taken[who] += 1
            assert taken[who] <= 2
            if isinstance(event, events.Moved | events.KatMoved):
                assert distance(places[who], event.to) == 1
                places[who] = event.to


class Campaign(Hunt):
    """The same invariants. A bot's help takes it into the later nights."""

    @initialize(
        seed=seeds,
        head_start=st.sampled_from([0, 60, 150, 300]),
        hunter=st.sampled_from(HUNTER_NAMES),
    )
    def begin(self, seed, head_start, hunter):
        self.start(Setup(seed, campaign=True, hunter=hunter))
        bot = Careful(Dice(seed))
        for _ in range(head_start):
            if not self.game.is_over:
                self.try_anything(bot(self.game.view()))

    @rule(pick=st.integers(0, 999))
    def use_a_gadget(self, pick):
        if not self.game.is_over and (uses := gadget_actions(self.game.view())):
            before = len(self.history)
            self.try_anything(uses[pick % len(uses)])
            assert len(self.history) > before

    @invariant()
    def every_kat_can_be_reached(self):
        state = self.game._state
        reach = state.town.open.reached_from(state.hunter)
        assert reach == state.town.open
        assert not state.town.prowlable - reach.grown()
        assert all(site.at in reach for site in self.game.view().sites)


TestCampaign = Campaign.TestCase
TestCampaign.settings = settings(max_examples=25, stateful_step_count=25)
TestHunt = Hunt.TestCase
TestHunt.settings = settings(max_examples=60, stateful_step_count=30)


def test_unseen_moves_add_no_frames_and_take_no_time():
    def watched(picture):
        rig = kats_rig(town(picture, seed=3), "normal").press("space", "space")
        return rig.screen.wake_in(), rig.wait(0.1)

    assert watched("@####kk#####") == watched("@####k..k...")
