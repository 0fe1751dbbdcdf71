"""Real time."""

import io
import sys

import pytest

from kats_and_dogs.kats.content.clock import Dawdled
from kats_and_dogs.kats.engine.actions import Wait
from kats_and_dogs.shell.app import Opening
from tests.support.rig import Rig, kats_rig
from tests.support.stage import only, town

QUIET_STREET = "@..........####k"


def test_the_clock_ends_a_turn_but_not_while_paused_and_replays_exactly():
    rig = kats_rig(town(QUIET_STREET, realtime=True))
    assert "Clock 2s" in rig.press("right").wait(3.1)[-1]
    for stop, go_on in ((["esc"], ["esc"]), (["?"], ["esc"]), (["x"], ["x"])):
        rig.press(*stop).wait(30)
        rig.press(*go_on)
    rig.resize(40, 10).wait(30)
    assert rig.resize(80, 24).screen.view.turn == 1
    assert "Clock 5s" in rig.wait(2)[-1]
    saves = rig.app.saves
    recording = saves.read(saves.latest_path())
    assert only(Dawdled, recording.steps[-1].events)
    assert saves.rewound(recording).game.view() == rig.screen.view


def test_leaving_for_the_menu_does_not_wind_up_the_clock():
    rig = kats_rig(town(QUIET_STREET, realtime=True))
    assert "Clock 2s" in rig.press("right").wait(3.1)[-1]
    assert "Clock 2s" in rig.press("esc", "m", "c").text
    assert "Clock 5s" in rig.wait(2)[-1]
    assert "Clock 5s" in rig.press("esc", "m", "c").text


@pytest.mark.parametrize(("typed", "mode"), [("", ""), ("look\n", "normal classic town, custom")])
def test_a_real_time_game_played_in_plain_mode_ranks_as_untimed(typed, mode, monkeypatch):
    app = kats_rig().app
    monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
    session = app.saves.start(town("@k.", realtime=True, flat=True))
    session.play(Wait())
    app.run_plain(Opening(session))
    assert "YOU WIN" in Rig(app).press("c", "f").text
    assert app.saves.latest.game.result().mode == mode
