"""The engine takes content that it has never heard of."""

from itertools import takewhile
from unittest.mock import patch

import pytest
from msgspec.structs import replace

from kats_and_dogs.core.errors import RuleFault
from kats_and_dogs.kats.campaign.plan import draw_plan
from kats_and_dogs.kats.content.ambush import SeenHunting
from kats_and_dogs.kats.content.breeds import BREEDS
from kats_and_dogs.kats.content.gadgets import GADGETS
from kats_and_dogs.kats.content.hooks import Breed
from kats_and_dogs.kats.content.hunters import HUNTERS, Hunter
from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.content.terrain import TERRAIN, LowFence
from kats_and_dogs.kats.content.tricks import CansGained
from kats_and_dogs.kats.content.view import Choose
from kats_and_dogs.kats.engine import events
from kats_and_dogs.kats.engine.actions import Kapture, Move, Wait
from kats_and_dogs.kats.game import KatsGame
from tests.support.rig import Rig, kats_rig
from tests.support.saves import app_for
from tests.support.stage import RELEASED, night, only, pass_turn, started


@pytest.fixture
def in_force(monkeypatch):
    return lambda twist: monkeypatch.setitem(HUNTERS, "veteran", twist)


def test_values_of_different_kinds_differ():
    assert events.Bagged(0) != events.Missed(0)
    assert Move("east") != Kapture("east")
    assert (bool(events.Waited()), Wait() == Wait()) == (True, True)


def test_a_kat_may_arrive_in_the_middle_of_the_kats_turn_and_waits_for_the_next(in_force):
    class Reinforcements(Hunter):
        def react(self, hunt, event):
            is_due = isinstance(event, events.Attacked) and 9 not in hunt.state.kats
            return [events.KatArrived(9, "Late", True, (0, 1))] if is_due else ()

    in_force(Reinforcements())
    game = started("@.=k#k .#####", tuna=99, also=[SeenHunting(0), events.KatMoved(0, (2, 0))])
    first_turn = takewhile(lambda event: "Turn" not in type(event).__name__, pass_turn(game))
    assert 9 not in [event.kat for event in only(events.Attacked | events.KatMoved, first_turn)]
    assert game.view().kats[0].name == "Late"
    assert 9 in [event.kat for event in only(events.Attacked, pass_turn(game))]


def test_the_last_kat_may_be_bagged_in_its_own_turn(in_force):
    class Trap(Hunter):
        def react(self, hunt, event):
            return [events.Bagged(event.kat)] if isinstance(event, events.Attacked) else ()

    in_force(Trap())
    game = started("@k", also=[SeenHunting(0)])
    assert len(only(events.Attacked, pass_turn(game))) == 1
    assert game.view().offers


def test_a_changed_number_is_played_by_and_shown(in_force):
    class Generous(Hunter):
        def adjust(self, rules, state):
            eyes = replace(rules.eyes, percent=11)
            return replace(rules, actions=3, torch=5, kapture_percent=99, eyes=eyes)

    in_force(Generous())
    rig = kats_rig(night("@k...k.k")).resize(100, 27)
    view = rig.screen.view
    assert [(kat.distance, kat.kapture_percent) for kat in view.kats] == [(1, 99), (5, 99)]
    assert ("Actions  ● ● ●" in rig.text, "stare twice: 11%" in rig.text) == (True, True)
    words = " ".join((rig.press("?").text + rig.press("pgdn").text).replace("│", "").split())
    assert all(number in words for number in ("3 actions", "5 squares", "99%", "11%"))


@pytest.mark.parametrize("fault", [events.Moved((9, 9)), CansGained(2**53), events.Spent(-1)])
def test_what_could_not_be_read_is_never_saved(in_force, fault):
    class Faulty(Hunter):
        def react(self, hunt, event):
            return [fault] if event == events.Waited() else ()

    in_force(Faulty())
    saves = app_for("kats").saves
    session = saves.start(night("@..#k"))
    session.play(Move("east"))
    with pytest.raises(RuleFault):
        session.play(Wait())
    assert saves.rewound(saves.read(session.saved_at)).game.view().hunter == (1, 0)


def test_the_most_tuna_that_a_save_can_hold_is_drawn_and_stays_the_most():
    rig = kats_rig(night("@k", tuna=10**6, asleep=True))
    assert "♥ × 1000000" in rig.text
    CansGained(2).apply(rig.screen.session.game._state)
    assert rig.screen.session.game.view().tuna == 10**6


def test_a_released_recording_outlives_its_terrain_breeds_and_gadgets(monkeypatch, request):
    monkeypatch.setattr(LowFence, "prowlable", False)
    for table, gone in ((TERRAIN, ":X"), (BREEDS, ["crooner", "yowler"]), (GADGETS, ["net"])):
        (patched := patch.dict(table)).start()  # unlike `monkeypatch`, it restores the order
        request.addfinalizer(patched.stop)
        for key in gone:
            del table[key]
    app = app_for("kats")
    recording = app.saves.read(RELEASED / "kats-1-campaign-finished.jsonl")
    assert app.saves.rewound(recording).game.result().won
    for steps in range(20, len(recording.steps), 90):
        session = app.saves.rewound(recording, steps)
        session.play(session.game.view().legal_actions()[0])
        assert "Night" in Rig(app, app.play_screen(session)).press("t").text


def test_a_new_breed_changes_nothing_in_a_run_that_has_begun(monkeypatch):
    class Newcomer(Breed):
        key = "newcomer"

    def next_night():
        saves = app_for("kats").saves
        game = saves.rewound(saves.read(RELEASED / "kats-1-between-nights-unfinished.jsonl")).game
        name = game.view().town.rpartition(" ")[0]
        while offers := game.view().offers:
            happened = game.play(Choose(offers[0]))
        assert game.view().town.startswith(name.removesuffix(" Fish"))
        return happened

    begun_before, expected = KatsGame(Setup(1, campaign=True)).begin(), next_night()
    monkeypatch.setitem(BREEDS, "newcomer", Newcomer())
    assert next_night() == expected
    assert "newcomer" not in begun_before[0].breeds
    assert any("newcomer" in draw_plan(seed).breeds for seed in range(9))
