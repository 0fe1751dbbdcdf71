"""The keys of the playing screen."""

import pytest

from kats_and_dogs.core.log import Message
from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.engine.grid import step
from kats_and_dogs.kats.game import KatsGame
from tests.support.rig import kats_rig
from tests.support.stage import night, town


def test_a_key_finishes_an_animation_and_then_acts():
    rig = kats_rig(town("@.k#k"), "normal").press("space", "space")
    assert rig.screen.scene.beats
    assert rig.press("g").screen.view.wearing == "glasses"


def stunned_rig(animation):
    """One more wait and he is stunned."""
    return kats_rig(town("..@#S", seed=1), animation).press("space")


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


def test_the_torch_flickers_for_a_minute_and_never_with_animation_off():
    rig, looks = kats_rig(KatsGame(Setup(flat=True)), "normal"), set()
    for _ in range(8):
        rig.wait(0.25)
        looks.add(repr(rig.canvas.styles))
    assert len(looks) > 3
    rig.wait(60)
    assert rig.screen.wake_in() is None
    assert kats_rig(KatsGame(Setup())).screen.wake_in() is None


QUIET_STREET = "@..........####k"


def test_hints_are_buttons():
    assert "Wearing  Earmuffs" in kats_rig(town(QUIET_STREET)).click("m earmuffs").text


def test_the_log_scrolls_and_folds_repeats():
    rig = kats_rig(town("@#k", day=True, seed=2))
    rig.screen.session.log += [Message("Again.")] * 2
    assert "Again. (x2)" in rig.press("p").text


def test_tapping_the_number_pad_as_a_night_ends_chooses_no_gift():
    rig = kats_rig(night("@ k", asleep=True))
    for _ in range(9):
        rig.burst("2").wait(0.3)
    assert "Dawn" in rig.press("space").wait(1)[-1]
    assert "Choose a keepsake" in rig.text
    assert "Choose your supplies" in rig.press("2").text


OPEN_GROUND = "...#### .@.###k ...####"


SCHEMES = {
    "north": "up w 8 k",
    "north-east": "pgup e 9 u",
    "east": "right d 6 l",
    "south-east": "pgdn c 3 n",
    "south": "down s 2 j",
    "south-west": "end z 1 b",
    "west": "left a 4 h",
    "north-west": "home q 7 y",
}


@pytest.mark.parametrize(("way", "key"), [(w, k) for w in SCHEMES for k in SCHEMES[w].split()])
def test_every_movement_scheme(way, key):
    assert kats_rig(town(OPEN_GROUND)).press(key).screen.view.hunter == step((1, 1), way)


@pytest.mark.parametrize("key", ["space", ".", "5"])
def test_waiting(key):
    assert "Actions  ● ○" in kats_rig(town(OPEN_GROUND)).press(key).text


def test_defences_show_in_the_panel_and_change_the_odds():
    rig = kats_rig(town("@.k"))
    assert "eyes 60%, purr 80%" in rig.text
    assert "Wearing  Glasses" in rig.press("g").text
    assert "eyes 30%, purr 80%" in rig.text


def test_a_key_that_means_nothing_does_nothing():
    rig = kats_rig(town(OPEN_GROUND))
    assert rig.text == rig.press("%", "é", "backspace").text


def test_the_cursor_rests_on_the_hunter():
    rig = kats_rig(town(OPEN_GROUND)).press("right")
    assert rig.canvas.cursor == rig.find("@")


def test_f_asks_for_a_direction_only_when_it_must():
    assert "No Kat is next to you" in kats_rig(town("@.k")).press("f").text
    assert "Bagged! " in kats_rig(town("@k#k")).press("f").text
    rig = kats_rig(town("k@k")).press("f")
    assert "which direction" in rig.text
    assert [kat.name for kat in rig.press("right").screen.view.bag] == ["Kat1"]


def test_the_kats_moves_are_shown_one_step_at_a_time():
    rig = kats_rig(town("@.......S", day=True, seed=1), "normal").press("space", "space")
    rows = [next(row for row in frame.splitlines() if "@" in row) for frame in rig.wait(2)]
    gaps = [(row.index("k") - row.index("@")) // 2 for row in rows]
    assert sorted(set(gaps), key=gaps.index)[-2:] == [7, 6]


def test_a_large_town_scrolls_and_the_default_one_does_not():
    for size, scrolls in (((27, 17), False), ((15, 15), False), ((60, 60), True)):
        rig = kats_rig(KatsGame(Setup(1, "easy", *size, stupid=1, smart=0, flat=True)))
        before = rig.screen.scene.board.camera
        assert "@" in rig.press(*["down"] * 7).text
        assert (rig.screen.scene.board.camera != before) == scrolls


def test_help_gives_the_keys_the_odds_and_the_stun_ruling():
    rig = kats_rig(town(OPEN_GROUND)).press("?")
    assert "Bag every Kat." in rig.text.splitlines()[2]
    text = " ".join(
        (rig.text + rig.press("pgdn").text + rig.press("pgdn").text).replace("│", "").split()
    )
    for words in ("w Up 8 k", "60%, or 30% against glasses", "cannot be stunned again"):
        assert words in text


@pytest.mark.parametrize("animation", ["off", "normal"])
def test_a_held_key_stops_when_a_kat_appears(animation):
    rig = kats_rig(KatsGame(Setup(2)), animation).press("m", "space")
    for _ in range(60):
        rig.wait(0.03)
        rig.burst("space")
    view = rig.screen.view
    assert (view.tuna, view.actions_left, {len(kat.antics) for kat in view.kats}) == (5, 2, {1})


def test_a_held_key_stops_when_he_is_hurt():
    rig = kats_rig(town("@S", classic=False, tuna=9)).press("space")
    for _ in range(60):
        rig.wait(0.03)
        rig.burst("space")
    assert 7 <= rig.screen.view.tuna < 9
