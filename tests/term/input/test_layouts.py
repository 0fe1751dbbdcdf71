from types import SimpleNamespace

import pytest

from kats_and_dogs.dogs.ui.command_table import command_for
from kats_and_dogs.term.input.layouts import Keyboard
from kats_and_dogs.term.keymap import Keymap
from kats_and_dogs.term.prompt import KeyCatcher, Prompt
from tests.support.rig import Rig, kats_rig
from tests.support.stage import town


@pytest.mark.parametrize("keys", ["цфывйуяс", "цфівйуяс", "ςασδ;εζψ", "ש'דג/קזב", "صشسيضثئؤ"])
def test_the_keys_that_move_go_by_their_place(keys):
    assert sorted(map(Keyboard().place, keys)) == sorted("wasdqezc")


def test_punctuation_is_itself_after_a_latin_letter():
    assert "".join(map(Keyboard().place, ";α;a;é")) == ";aqa;é"


def test_play_and_menus_on_a_russian_keyboard():
    russian, english = kats_rig(town("@...#k")), kats_rig(town("@...#k"))
    assert russian.press("в", "п", "esc", "ы").text == english.press("d", "g", "esc", "s").text
    assert russian.press("й").manager.stack == []


def test_a_bound_letter_keeps_its_command():
    keymap = Keymap({"north": ["w"], "south": ["s"], "wait": ["."]}, {"wait": ["ц"]})
    assert [keymap.command(Keyboard().place(key)) for key in "цы"] == ["wait", "south"]


def test_a_categorys_initial_comes_before_its_place():
    keymap = Keymap({"up": ["w"], "down": ["s"], "coach": ["c"]})
    categories = [SimpleNamespace(name=name) for name in ("Цена", "Сила", "Скорость", "Drool")]
    commands = [command_for(Keyboard().place(key), keymap, categories) for key in "цысв"]
    assert commands == ["pick-1", "down", None, "pick-4"]


def test_prompts_get_the_real_letter():
    got = []
    Rig(kats_rig().app, Prompt("Name", "Who?", got.append)).press("ц", "α", ";", "enter")
    Rig(kats_rig().app, KeyCatcher("wait", got.append)).press("ц")
    assert got == ["цα;", "ц"]
