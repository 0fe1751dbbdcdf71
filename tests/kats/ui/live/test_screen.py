"""A live night as it is played, on a pretend clock."""

import io
import sys
from itertools import pairwise

import pytest
from msgspec.structs import replace

from kats_and_dogs.core.dice import Dice
from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.engine.actions import Wait
from kats_and_dogs.kats.game import KatsGame
from kats_and_dogs.shell.app import Opening
from tests.support.rig import Rig, kats_rig
from tests.support.slow import slow_except
from tests.support.stage import night, town

LONG_STREET = "@" + "." * 24 + "####k"
SQUARE = " ".join(["." * 9 + "#k", *["." * 9 + "##"] * 3, "....@....##", *["." * 9 + "##"] * 4])
REPEAT = 1 / 30
COUNT_IN = 1.5


def live_rig(picture=LONG_STREET, animation="off", **options):
    return kats_rig(town(picture, classic=False, realtime=True, **options), animation)


def begun(picture=LONG_STREET, **options):
    return live_rig(picture, **options).burst("space")


def ticks(rig):
    return rig.manager.stack[1].view.live.ticks


def hold(rig, keys, seconds, pause=0.4):
    """Return the time of each step."""
    steps, at = [], rig.screen.view.hunter
    rig.burst(*keys)
    for count in range(round(seconds / REPEAT)):
        rig.wait(REPEAT)
        rig.burst(*keys[-1:] if count * REPEAT >= pause else ())
        if rig.screen.view.hunter != at:
            steps, at = [*steps, rig.clock], rig.screen.view.hunter
    return steps


def test_the_night_starts_at_his_first_key_which_is_played():
    rig = live_rig()
    assert "starts when you move" in rig.wait(30)[-1]
    rig.burst("right").wait(1.01)
    assert (rig.screen.view.hunter, rig.screen.view.turn) == ((1, 0), 2)


@pytest.mark.parametrize(("pace", "turns"), [("slow", 4), ("normal", 6), ("fast", 8)])
@pytest.mark.parametrize("keys", [(), ("right", "left", "g", "m", "o") * 3])
def test_the_beat_is_steady_whatever_he_presses(pace, turns, keys):
    rig = begun()
    rig.app.settings.pace = pace
    rig.resize(80, 24).wait(COUNT_IN)
    for _ in range(60):
        rig.burst(*keys).wait(0.1)
    assert ticks(rig) == 12 * turns


def test_a_tap_is_one_step_shown_within_50_ms():
    rig = begun().burst("right")
    rig.wait(0.035)
    assert rig.screen.view.hunter == (1, 0)
    rig.wait(3)
    assert rig.screen.view.hunter == (1, 0)


def test_taps_beyond_his_actions_are_not_saved_up():
    rig = begun()
    for _ in range(3):
        rig.burst("right").wait(0.13)
    rig.wait(3)
    assert rig.screen.view.hunter == (2, 0)


def test_a_held_arrow_walks_evenly_and_stops_when_it_is_let_go():
    rig = begun()
    steps = hold(rig, ["right"], 6)
    assert [b - a for a, b in pairwise(steps)] == [pytest.approx(0.5, abs=0.07)] * (len(steps) - 1)
    stopped_at = rig.screen.view.hunter
    assert (len(steps), rig.wait(3) and rig.screen.view.hunter) == (13, stopped_at)


@pytest.mark.parametrize(
    ("keys", "square"),
    [(("up", "right"), (5, 3)), (("a", "s"), (3, 5)), (("left", "right"), (5, 4))],
)
def test_two_arrows_together_make_a_diagonal_unless_they_are_opposite(keys, square):
    rig = begun(SQUARE).burst(keys[0])
    rig.wait(0.02)
    rig.burst(keys[1]).wait(0.04)
    assert rig.screen.view.hunter == square


def test_a_held_diagonal_goes_on_although_only_one_key_repeats():
    rig = begun(SQUARE)
    steps = hold(rig, ["down", "left"], 1.2)
    assert (len(steps), rig.screen.view.hunter) == (3, (1, 7))


def test_a_tap_after_a_diagonal_goes_straight():
    rig = begun(SQUARE).burst("down", "left")
    rig.wait(0.4)
    rig.burst("left").wait(0.15)
    assert rig.screen.view.hunter == (2, 5)


@pytest.mark.parametrize("keys", [["esc"], ["?"], ["x"], ["p"], ["i"], ["i", "enter"]])
def test_another_screen_stops_the_clock_and_he_is_counted_back_in(keys):
    rig = kats_rig(night("@....###k", gadget="catnip", realtime=True)).burst("space")
    rig.wait(0.5)
    rig.press(*keys).wait(30)
    while len(rig.manager.stack) > 2:
        rig.press("esc")
    frames = rig.burst("right").wait(COUNT_IN)
    assert [frame.split("Ready...")[1].split()[0] for frame in frames[:3]] == ["3", "2", "1"]
    assert (ticks(rig), rig.screen.view.hunter) == (6, (0, 0))
    assert rig.wait(0.5)
    assert ticks(rig) == 12


def test_a_resize_or_a_suspend_counts_him_back_in():
    rig = begun()
    assert "Ready..." in rig.resize(100, 30).text
    rig.wait(COUNT_IN + 0.5)
    rig.clock += 60
    assert "Ready..." in rig.wait(0.01)[-1]
    assert ticks(rig) == 6


def test_a_pause_and_a_resumed_game_wait_for_a_key_and_count_him_in():
    rig = begun().burst("g")
    rig.wait(0.5)
    assert "Paused" in rig.burst("space").wait(9)[-1]
    assert "Paused" in rig.press("esc", "m", "c").wait(9)[-1]
    assert "Ready..." in rig.press("right").text
    assert (ticks(rig), rig.screen.view.hunter) == (6, (0, 0))


def test_a_slow_terminal_never_gives_the_kats_a_burst():
    rig = begun()
    rig.clock += 0.9
    rig.wait(0.001)
    assert 1 <= ticks(rig) <= 2


@pytest.mark.parametrize("animation", ["off", "normal"])
def test_an_attack_is_seen_winding_up_and_a_stun_running_out(animation):
    frames = begun("..@.S", animation=animation, tuna=50).wait(5)
    faces = [face for frame in frames for face in ("k.", "k-", "k~") if face in frame]
    assert list(dict.fromkeys(faces)) == ["k.", "k-", "k~"]
    bars = [frame.splitlines()[1].count("█") for frame in frames if "STUNNED" in frame]
    first_stun = list(dict.fromkeys(bars[: bars.index(1) + 1]))
    assert first_stun == list(range(bars[0], 0, -1))


def test_the_fatal_moment_stays_until_he_has_seen_it():
    rig = begun("@S", tuna=1, animation="normal")
    assert "has your last can" in rig.wait(20)[-1]
    assert "has your last can" in rig.press("right").text
    assert "Play again" in rig.press("enter").text


def test_all_that_was_shown_is_saved_and_replays_at_the_pace_it_was_played():
    rig = begun()
    rig.app.settings.pace = "slow"
    rig.resize(80, 24).wait(COUNT_IN)
    hold(rig, ["right"], 3.01)
    saves, view = rig.app.saves, rig.screen.view
    recording = saves.read(saves.latest_path())
    assert saves.rewound(recording).game.view() == view
    app = kats_rig(animation="normal").app
    replay = Rig(app, app.replay_screen(recording))
    assert "END" not in replay.wait(app.replay_pause + 2.7)[-1]
    assert "END" in replay.wait(0.6)[-1]


@pytest.mark.parametrize(("down", "mode"), [(1, "normal town"), (3, "campaign")])
def test_it_is_on_the_menu(down, mode):
    rig = kats_rig().press("v", *["down"] * down, "enter")
    assert rig.screen.session.game.setup.mode == f"{mode}, real time"


@pytest.mark.parametrize(("typed", "mode"), [("", ""), ("look\n", "normal classic town, custom")])
def test_once_played_in_plain_mode_it_ranks_as_untimed(typed, mode, monkeypatch):
    app = kats_rig().app
    monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
    session = app.saves.start(town("@k.", realtime=True, flat=True))
    session.play(Wait())
    app.run_plain(Opening(session))
    assert "YOU WIN" in Rig(app).press("c", "f").text
    assert app.saves.latest.game.result().mode == mode


@pytest.mark.parametrize("seed", slow_except(range(12), 0))
def test_random_keys_at_random_times_never_break_a_live_game_or_its_save(seed):
    dice, setup = Dice(seed, 3), Setup(seed, realtime=True, campaign=seed % 2 == 0)
    rig = kats_rig(KatsGame(replace(setup, classic=seed % 4 == 1)), "normal", cards=True)
    session, keys = rig.screen.session, [*"ooooooffwasdqezcgmvit1x+!", "enter", "enter", "space"]
    rig.resize(*dice.pick([(60, 20), (80, 24), (120, 30)]))
    for _ in range(150):
        if not session.game.is_over:
            rig.burst(dice.pick(["enter", "esc"] if len(rig.manager.stack) > 2 else keys))
            rig.wait(dice.pick([0.01, 0.2, 0.6]))
    saves = rig.app.saves
    assert session.game.turn > 1
    assert saves.rewound(saves.read(session.saved_at)).game.view() == session.game.view()
