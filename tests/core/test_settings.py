import argparse
import json
import re

import pytest

from kats_and_dogs.cli.options import settings_from
from kats_and_dogs.core.settings import CHOICES, load_settings, settings_path
from kats_and_dogs.dogs.setup import Setup as DogsSetup
from kats_and_dogs.dogs.ui.app import DogsApp
from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.ui.app import KatsApp
from tests.support.rig import Rig
from tests.support.stage import BEST, table, town

MINE = (
    '# my comment\r\nanimation = "off"\r\n[keys.kats]\r\nglasses = "É"\r\nwait = ["w", "tab"]\r\n'
)


def write(content):
    settings_path().parent.mkdir(parents=True, exist_ok=True)
    settings_path().write_bytes(content.encode() if isinstance(content, str) else content)


def loaded(**flags):
    return settings_from(argparse.Namespace(**flags), "kats", KatsApp.default_keys)


def playing(settings):
    app = KatsApp(settings, Setup())
    return Rig(app, app.play_screen(app.saves.start(town("...#### .@.###k ...####"))))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_by_notepad_loads_and_its_keys_displace_the_defaults(encoding):
    write(MINE.encode(encoding))
    rig = playing(loaded())
    assert "é glasses" in rig.text
    view = rig.press("é", "w").screen.view
    assert (view.turn, view.hunter, view.actions_left, view.wearing) == (2, (1, 1), 2, "glasses")
    assert "w Tab Space" in rig.press("?").text


def test_azerty():
    write('keyboard = "azerty"\nanimation = "off"')
    rig = playing(loaded())
    assert "ZQSD move  AEWC diagonals" in rig.text
    assert [rig.press(key).screen.view.hunter for key in "zqs"] == [(1, 0), (0, 0), (0, 1)]
    dogs = DogsApp(load_settings(), DogsSetup())
    rig = Rig(dogs, dogs.play_screen(dogs.saves.start(table([BEST] * 2, [BEST] * 2))))
    assert "You pick Intelligence" in rig.press("é").text


def test_a_flag_beats_the_file_and_is_never_written_to_it():
    write('sound = true\nanimation = "slow"')
    settings = loaded(mute=True, no_animation=True)
    assert (settings.sound, settings.animation_scale) == (False, 0)
    settings.change("theme", "colour-blind")
    again = loaded()
    assert (again.sound, again.animation, again.theme) == (True, "slow", "colour-blind")


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("volume = 3", "no setting 'volume'; they are sound, animation"),
        ('theme = "pink"', "theme is 'pink' and must be one of default, high-contrast"),
        ("sound = 1", "must be one of true, false"),
        ("sound = yes", "not TOML: Invalid value (at line 1"),
        ("keys = 3", "keys go under"),
        ('[keys]\nnorth = "x"', "no keys.north"),
        ("[keys.kats]\nnorth = 8", "north needs a key in quotes"),
        ('[keys.kats]\ndance = "x"', "no command 'dance'"),
        ('[keys.kats]\nnorth = "esc"', "north has the key 'esc'"),
    ],
)
def test_a_mistake_is_named_and_the_file_is_left_alone(content, words):
    write(content)
    settings = loaded()
    assert words in settings.warning
    assert (settings.sound, settings.keys["kats"]) == (True, {})
    assert "For this run only" in playing(settings).press("esc", "o", "right").text
    assert settings_path().read_text() == content


@pytest.mark.parametrize(
    ("wrong", "wrong_key", "words"),
    [
        ('animation = "brisk"', "", "animation is 'brisk'"),
        ("volume = 3", "", "no setting 'volume'"),
        ("", 'wait = "X"', "'x' is bound to both north and wait"),
        ("", "wait = 5", "wait needs a key in quotes"),
        ("", 'wait = "esc"', "wait has the key 'esc'"),
        ("coach = 2", 'dance = "d"', "true, false. Also, there is no command 'dance'"),
    ],
)
def test_one_wrong_entry_is_named_and_the_others_are_used(wrong, wrong_key, words):
    keys = f'[keys.kats]\nnorth = "x"\n{wrong_key}\nlook = "0"'
    write(f'sound = false\n{wrong}\nkeyboard = "azerty"\n{keys}')
    settings = loaded()
    assert words in settings.warning
    assert settings.warning.endswith("Using the rest of the file.")
    assert (settings.sound, settings.animation, settings.keyboard) == (False, "normal", "azerty")
    assert settings.keys["kats"] == {"north": ["x"], "look": ["0"]}


@pytest.mark.parametrize("broken", ["[keys.dogs", "animation = fast", 'animation = "fast'])
def test_a_file_that_is_not_toml_means_the_defaults_and_the_line_is_named(broken):
    write(f"sound = false\n{broken}")
    settings = loaded()
    assert settings.sound
    assert "at line 2" in settings.warning
    assert settings.warning.endswith("Using the default settings.")


def test_a_file_with_every_key_bound_and_explained_is_within_the_limit_even_as_utf_16():
    lines = [f"{name} = {json.dumps(values[-1])}  # {values}" for name, values in CHOICES.items()]
    for app in (KatsApp, DogsApp):
        lines.append(f"[keys.{app.game_type.name}]")
        lines += [f'{name} = ["pgdn", "backspace"]  # {"why " * 10}' for name in app.default_keys]
    write("\r\n".join(lines).encode("utf-16"))
    assert (load_settings().warning, load_settings().keyboard) == ("", "azerty")


def test_values_may_be_in_any_case():
    write('animation = "FAST"\ntheme = " High-Contrast"\nsound = "Off"')
    settings = loaded()
    assert (settings.animation, settings.theme, settings.sound) == ("fast", "high-contrast", False)
    assert not settings.warning


# The parser in newer Pythons refuses a long dotted name itself, as nested too deep.
TOO_MUCH = {
    "dotted": ("a." * 1000 + "a = 1", "no setting 'a'|nested too deep"),
    "dotted value": (
        "sound." + "a." * 1100 + "a = 1",
        "sound is .* must be one of|nested too deep",
    ),
    "arrays": ("a = " + "[" * 8000, "nested too deep"),
    "tables": ("a = " + "{a=" * 2500, "nested too deep"),
    "number": ("a = " + "9" * 8000, "not TOML"),
    "mistakes": ("".join(f"a{n}=1\n" for n in range(1000)), "995 more"),
    "size": ("#" * 9000, "up to 8 KB"),
}


@pytest.mark.parametrize("name", TOO_MUCH)
def test_a_file_past_a_limit_is_refused_briefly(name):
    content, words = TOO_MUCH[name]
    write(content)
    mistake = loaded().warning
    assert re.search(words, mistake)
    assert len(mistake) < 1000


@pytest.mark.parametrize(
    "content",
    [
        'keys = {kats = {north = "i"}}',
        'keys.kats.north = "i"',
        '[keys]\nkats.north = "i"',
        '[keys.kats]\nnorth = "i"',
    ],
)
def test_a_change_is_saved_however_the_tables_are_written(content):
    write(content)
    loaded().bind("dogs", "coach", ["+"])
    loaded().bind("kats", "wait", ["x"])
    loaded().change("sound", False)
    assert loaded().keys == {"kats": {"north": ["i"], "wait": ["x"]}, "dogs": {"coach": ["+"]}}
    assert loaded().sound is False


def test_two_copies_that_choose_one_key_leave_a_sound_file():
    first, second = loaded(), loaded()
    first.bind("kats", "north", ["x"])
    second.bind("kats", "wait", ["x"])
    assert (loaded().warning, loaded().keys["kats"]) == ("", {"north": [], "wait": ["x"]})


def test_the_screen_saves_each_change_and_keeps_the_users_comments():
    write(MINE)
    rig = playing(loaded()).press("esc", "o").click("Theme").click("Keys")
    rig.click("Earmuffs").press("é", "esc", "esc", "esc")
    assert "é earmuffs" in rig.text
    again = loaded()
    assert (again.theme, again.keys["kats"]) == (
        "high-contrast",
        {"wait": ["w", "tab"], "earmuffs": ["é"]},
    )
    assert "# my comment" in settings_path().read_text(encoding="utf-8")
    rig.press("esc", "o").click("Keys").press("end", "enter")
    assert loaded().keys["kats"] == {}


def test_the_first_change_creates_the_file_and_a_bad_disk_is_only_a_note(home):
    loaded().bind("kats", "north", ["i"])
    loaded().change("sound", False)
    assert (loaded().sound, loaded().keys["kats"]) == (False, {"north": ["i"]})
    (lock := settings_path().with_name(".settings.toml.lock")).unlink()
    lock.mkdir()
    (settings := loaded()).change("sound", True)
    assert settings.sound
    assert settings.save_error


def test_taking_a_commands_only_key_swaps_the_two():
    rig = playing(loaded()).press("esc", "o").click("Keys").press("enter", "g")
    assert rig.app.own_keys == {"north": ["g"], "glasses": ["w"]}
