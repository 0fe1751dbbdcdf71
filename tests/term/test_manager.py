import pytest

from kats_and_dogs.term.menu import notice
from kats_and_dogs.term.screen import Home, Push, Replace
from tests.support.rig import Rig, kats_rig
from tests.support.stage import town


@pytest.mark.parametrize(
    ("size", "words"),
    [((79, 24), "it is 79x24 and needs 80x24"), ((12, 3), "Needs 80x24"), ((5, 2), "small")],
)
def test_a_small_window_says_so_ignores_keys_and_play_goes_on_when_it_grows(size, words):
    rig = kats_rig(town("@...#k"))
    before = rig.text
    assert words in " ".join(rig.resize(*size).text.split())
    assert rig.press("right").resize(80, 24).text == before


def test_a_pause_menu_lies_over_the_game_and_esc_takes_it_away():
    rig = kats_rig(town("@...#k"))
    before = rig.text
    assert "Paused" in rig.press("esc").text
    assert "Night in Testing" in rig.text
    assert rig.press("esc").text == before


def test_menus_go_round_and_take_shortcuts():
    assert "► Quit" in kats_rig().press("up").text
    assert kats_rig().press("q").manager.stack == []


def test_a_notice_too_long_for_the_window_is_cut_and_can_be_dismissed():
    rig = Rig(kats_rig().app, notice("Oh", f"{'犬' * 17} " * 44))
    assert "Play a town" in rig.click("OK").text


def test_steps_of_different_kinds_are_never_equal():
    screen = notice("Oh", "Dear")
    assert len({Push(screen), Replace(screen), Home(screen), Push(screen)}) == 3
