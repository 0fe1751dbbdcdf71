import pytest

from kats_and_dogs.term.keys import Paste, Wheel
from kats_and_dogs.term.menu import notice
from kats_and_dogs.term.prompt import LONGEST_ANSWER, Prompt
from kats_and_dogs.term.screen import Home, Push, Replace, Screen
from tests.support.rig import Rig, kats_rig
from tests.support.stage import town


@pytest.mark.parametrize(
    ("size", "words"),
    [
        ((59, 24), "it is 59x24 and needs 60x20"),
        ((80, 19), "With --plain"),
        ((20, 2), "or --plain"),
        ((12, 2), "Needs 60x20"),
        ((5, 2), "small"),
    ],
)
def test_a_small_window_says_so_ignores_keys_and_play_goes_on_when_it_grows(size, words):
    rig = kats_rig(town("@...#k"))
    before = rig.text
    assert words in " ".join(rig.resize(*size).text.split())
    assert rig.press("right").resize(80, 24).text == before


class Listener(Screen):
    def __init__(self, scrolls):
        self.scrolls, self.keys = scrolls, []

    def draw(self, canvas):
        canvas.put(0, 0, "Listening")

    def on_key(self, key):
        self.keys.append(key)


def test_the_smallest_window():
    assert "Listening" in Rig(kats_rig().app, Listener(False)).resize(60, 20).text


@pytest.mark.parametrize(("scrolls", "keys"), [(True, ["up", "down"]), (False, [])])
def test_the_wheel_reaches_only_a_screen_that_scrolls_and_a_paste_is_never_keys(scrolls, keys):
    rig = Rig(kats_rig().app, Listener(scrolls)).press(Wheel("up"), Paste("q"), Wheel("down"))
    assert rig.screen.keys == keys


@pytest.mark.parametrize(
    ("pasted", "typed"),
    [(" Ann\tЦ\x1b\rBo\r", "Ann Ц"), ("\n", ""), ("x" * 99, "x" * LONGEST_ANSWER)],
)
def test_a_prompt_takes_the_first_line_of_a_paste_and_waits_for_enter(pasted, typed):
    answers = []
    rig = Rig(kats_rig().app, Prompt("Name", "Who?", answers.append)).press(Paste(pasted))
    assert answers == []
    rig.press("enter")
    assert answers == [typed]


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
