import io
import sys

import pytest
from msgspec.structs import replace

from kats_and_dogs.core.log import Message
from kats_and_dogs.kats import scoring
from kats_and_dogs.kats.content.clock import Dawdled
from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.engine import cues
from kats_and_dogs.kats.engine.actions import Mark, Wait
from kats_and_dogs.kats.game import KatsGame
from kats_and_dogs.shell.app import Opening
from kats_and_dogs.term.keys import Click
from tests.support.rig import Rig, kats_rig
from tests.support.stage import night, only, pass_turn, staged, town

QUIET_STREET = "@..........####k"


def stunned_rig(animation):
    """One more wait and he is stunned."""
    return kats_rig(town("..@#S", seed=1), animation).press("space")


def click_on(rig, square):
    return rig.press(Click(*rig.screen.scene.board.camera.cell(square)))


def test_a_key_finishes_an_animation_and_then_acts():
    rig = kats_rig(town("@.k#k"), "normal").press("space", "space")
    assert rig.screen.scene.beats
    assert rig.press("g").screen.view.wearing == "glasses"


@pytest.mark.parametrize("animation", ["off", "normal"])
def test_keys_typed_ahead_of_a_lost_turn_are_dropped(animation):
    rig = stunned_rig(animation).burst("space", "left", "left")
    assert "TURN LOST" in rig.wait(9)[-1]
    assert rig.screen.view.hunter == (2, 0)
    assert "TURN LOST" not in rig.press("left").text
    assert rig.screen.view.hunter == (1, 0)


def test_a_key_that_cuts_short_the_wait_for_a_lost_turn_only_shows_it():
    rig = stunned_rig("normal").press("space", "left")
    assert ("TURN LOST" in rig.text, rig.screen.view.hunter) == (True, (2, 0))


def test_a_held_key_cannot_spend_the_turn_after_a_lost_one():
    rig = stunned_rig("off").press("space")
    for _ in range(40):
        rig.wait(0.03)
        rig.burst("space")
    assert (rig.screen.view.turn, rig.screen.view.actions_left) == (3, 2)


@pytest.mark.parametrize("animation", ["off", "normal"])
def test_keys_typed_ahead_of_the_end_are_dropped(animation):
    assert "YOU WIN" in kats_rig(town("@k"), animation).burst("f", "enter", "m").wait(9)[-1]


def test_the_torch_flickers_for_a_minute_and_never_with_animation_off():
    rig, looks = kats_rig(KatsGame(Setup(flat=True)), "normal"), set()
    for _ in range(8):
        rig.wait(0.25)
        looks.add(repr(rig.canvas.styles))
    assert len(looks) > 3
    rig.wait(60)
    assert rig.screen.wake_in() is None
    assert kats_rig(KatsGame(Setup())).screen.wake_in() is None


@pytest.mark.parametrize("seed", range(12))
def test_explore_stops_the_moment_a_kat_is_seen_and_not_for_giggles(seed):
    rig = kats_rig(KatsGame(Setup(seed, stupid=2, smart=0))).press("o")
    saves = rig.app.saves
    recording = saves.read(saves.latest_path())
    session, noticed = saves.rewound(recording, 1), []
    for step in recording.steps[1:]:
        assert set(noticed) <= {cues.MOVED, cues.GIGGLE}
        session.retrace(step, recording.path, lambda percept: noticed.append(percept.cue))
    assert cues.KAT_APPEARED in noticed


@pytest.mark.parametrize("seed", range(5))
def test_explore_alone_finds_the_last_kat(seed):
    rig = kats_rig(KatsGame(Setup(seed, stupid=1, smart=0)))
    while not rig.screen.view.kats:
        assert rig.press("o").screen.view.turn < 150
    assert "no time to explore" in rig.press("o").text


def test_a_click_walks_round_a_house_or_kaptures():
    rig = kats_rig(town("@#....#####k .#.#..###### ...#..######", day=True))
    assert click_on(rig, (4, 2)).screen.view.hunter == (4, 2)
    assert "no way there" in click_on(rig, (1, 0)).text
    assert "YOU WIN" in click_on(kats_rig(town("@k")), (1, 0)).text


def test_hints_are_buttons():
    assert "Wearing  Earmuffs" in kats_rig(town(QUIET_STREET)).click("m earmuffs").text


def test_look_describes_ground_memory_and_darkness():
    rig = kats_rig(town("B.@.......####k")).press("right", "right", "x")
    assert "famous Krazy Kat hunter" in rig.text
    assert "A bin, as you remember it." in rig.press(*["left"] * 9).text
    assert "Darkness." in rig.press(*["right"] * 14).text
    assert rig.press("esc").screen.view.turn == 2


def test_the_panel_tells_what_a_kat_was_seen_to_do():
    rig = kats_rig(town("@.......S", day=True, seed=1)).press("space", "space")
    assert "came closer" in rig.text
    assert "Kat0, 6 east: out of range. Lately: came closer x2." in rig.press("x").text


def test_the_last_place_a_kat_was_seen_and_a_giggle_are_marked_for_a_while():
    rig = kats_rig(town("=k=@......")).press("right", "right", "space")
    assert "? " in "".join(rig.text.splitlines()[:20])
    assert "h╪" in "".join(rig.press("space").text for _ in range(14))  # half a "ha", on a railing
    assert "? " not in "".join(rig.text.splitlines()[:20])


def test_the_log_scrolls_and_folds_repeats():
    rig = kats_rig(town("@#k", day=True, seed=2))
    rig.screen.session.log += [Message("Again.")] * 2
    assert "Again. (x2)" in rig.press("p").text


def test_marking_is_free_and_does_not_change_the_luck():
    marked, plain = staged("@.k.S"), staged("@.k.S")
    marked.play(Mark(0))
    assert (marked.view().actions_left, marked.view().kats[0].suspect) == (2, True)
    assert repr(pass_turn(marked)) == repr(pass_turn(plain))


def test_guesses_are_scored():
    rig = kats_rig(town("S@k ..S", tuna=1)).press("v", "enter", "v", "tab", "v", "v", "down")
    rig.press("right", "right", "enter", "space", "space")
    view = rig.app.saves.latest.game.view()
    assert (scoring.guesses(view), scoring.score(view)) == ((2, 1), 40)
    assert (rig.text.count("you guessed it"), rig.text.count("wrongly accused")) == (2, 1)


def test_the_new_game_screen_has_the_choices_of_the_flags():
    rig = kats_rig(seed=None).press("n", "down", "right", "down", "enter", *"30x16", "enter")
    rig.press("down", "left", "down", "enter", "2", "enter").click("Time").click("Ground")
    rig.click("Clock").click("Seed").press("7", "enter").click("Start")
    assert rig.screen.session.game.setup == Setup(7, "hard", 30, 16, 5, 2, True, True, True)


def test_the_new_game_screen_explains_a_town_that_cannot_be():
    rig = kats_rig().press("n").click("Size").press(*"9x9", "enter").click("Start")
    assert "each side must be 15 to 200" in rig.text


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


def test_the_tutorial_is_first_on_the_menu_only_on_first_launch():
    assert "► Tutorial" in kats_rig().text
    kats_rig().press("enter")
    assert "► Campaign" in kats_rig().text


@pytest.mark.parametrize("gap", [0.15, 0.4, 2])
@pytest.mark.parametrize("animation", ["off", "normal"])
def test_tapping_space_as_the_game_ends_leaves_the_ending_up(gap, animation):
    rig = kats_rig(town("S@S", tuna=1), animation)
    for _ in range(40):
        rig.burst("space").wait(gap)
    assert "YOU LOSE" in rig.text
    assert "Turn 1" in rig.press("enter").text


def test_tapping_the_number_pad_as_a_night_ends_chooses_no_gift():
    rig = kats_rig(night("@ k", asleep=True))
    for _ in range(9):
        rig.burst("2").wait(0.3)
    assert "Dawn" in rig.press("space").wait(1)[-1]
    assert "Choose a keepsake" in rig.text
    assert "Choose your supplies" in rig.press("2").text


def test_tab_goes_on_past_two_kats_last_seen_on_one_square():
    game = town("@kk.k", day=True)
    rig = kats_rig(game)
    first, second, third = rig.screen.view.kats
    gone = (replace(first, at=(3, 0)), replace(second, at=(3, 0)), replace(third, at=(2, 0)))
    rig.screen.scene.view = replace(rig.screen.view, kats=(), last_seen=gone)
    rig.press("x")
    assert [rig.press("tab").screen.square for _ in range(4)] == [(3, 0), (2, 0)] * 2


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
