"""The exact thresholds of a classic turn."""

from collections import Counter

import pytest

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.kats.engine import events, minds
from kats_and_dogs.kats.engine.actions import Mark
from tests.support.stage import (
    kinds,
    only,
    pass_turn,
    staged,
)


class Loaded(Dice):
    """Its first roll is given, and must be of a hundred."""

    def __init__(self, first):
        super().__init__(0)
        self.first = first

    def below(self, limit):
        first, self.first = self.first, None
        assert first is None or limit == 100
        return super().below(limit) if first is None else first


def test_each_chance_is_exact_over_the_hundred_rolls():
    hunt = staged("@k.", wearing="glasses")._hunt

    def every_roll(deed):
        for roll in range(100):
            hunt.dice = Loaded(roll)
            yield next(iter(deed(hunt, hunt.state.kats[0])))

    throws = Counter(every_roll(type(hunt).throw))
    assert throws == {events.BaggedSelf(): 1, events.Bagged(0): 75, events.Missed(0): 24}
    stares = Counter(stare.outcome for stare in every_roll(minds.stare))
    assert stares == {"hit": 30, "blocked": 30, "missed": 40}
    assert kinds(every_roll(minds.stupid_action)).count("KatMoved") == 60


def test_a_kat_never_steps_onto_the_hunter():
    for seed in range(30):
        assert (0, 0) not in [
            move.to for move in only(events.KatMoved, pass_turn(staged("@k.", seed=seed)))
        ]


@pytest.mark.parametrize(
    ("event", "habit"),
    [
        (events.Stared(0, "far"), "stared at nothing"),
        (events.Stared(0, "missed"), "attacked"),
        (events.Purred(0, "wasted"), "purred at nothing"),
        (events.Purred(0, "blocked"), "attacked"),
    ],
    ids=repr,
)
def test_a_habit_is_noted_only_if_it_was_seen(event, habit):
    for picture, habits in (("@.k", (habit,)), ("@#k", ())):
        state = staged(picture)._state
        event.apply(state)
        assert state.kats[0].habits == habits


def test_marking_is_free_and_does_not_change_the_luck():
    marked, plain = staged("@.k.S"), staged("@.k.S")
    marked.play(Mark(0))
    assert (marked.view().actions_left, marked.view().kats[0].suspect) == (2, True)
    assert repr(pass_turn(marked)) == repr(pass_turn(plain))
