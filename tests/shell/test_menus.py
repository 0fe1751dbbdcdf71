"""Each menu is described once, and shown by both front ends."""

import errno
import os
from pathlib import Path
from unittest.mock import Mock

import pytest

from kats_and_dogs.core.settings import load_settings
from kats_and_dogs.dogs.cli import main as dogs
from kats_and_dogs.dogs.ui.deck_page import deck_page
from kats_and_dogs.dogs.ui.plain import DogsPlain
from kats_and_dogs.kats.cli import main as kats
from kats_and_dogs.shell.pages import Menu, Option, Page, Question
from tests.support.rig import Rig, dogs_rig, kats_rig
from tests.support.saves import GAMES, app_for, saved
from tests.support.stage import night, town

MAINS = {"kats": kats, "dogs": dogs}
STARTS_A_GAME = (
    "Play a town",
    "Start",
    "Campaign",
    "Daily campaign",
    "An easy town",
    "A normal town",
    "A hard town",
    "The campaign",
)


def menus_within(menu, path=()):
    """Each menu, with the options that lead to it."""
    yield path, menu
    for option in () if menu.title in ("Pack", "Categories") else menu.options():  # they only set
        step = option.overflow
        if option.choose and option.label not in STARTS_A_GAME and "seed" not in option.label:
            step = option.choose()
        if isinstance(step, Menu):
            yield from menus_within(step, (*path, option))


@pytest.mark.parametrize("name", GAMES)
def test_every_option_of_every_menu_is_in_both_front_ends(talk, name):
    for actions in (9999, 1, 2):
        app, _ = saved(name, actions)
    menus = list(menus_within(app.title_menu()))
    assert {"Continue which game?", "Scores", "Settings", "Keys"} < {m.title for _, m in menus}
    for path, menu in menus:
        rig = Rig(app)
        rig.press("home")
        for option in path:
            rig.click(option.label)
        said = talk(MAINS[name], "", *(option.label for option in path if not option.overflow))
        for option in menu.options():
            assert f"► {option.label[:20]}" in rig.text
            assert option.overflow or f". {' '.join(option.label.split())}" in said
            rig.press("down")


@pytest.mark.parametrize("name", GAMES)
def test_a_new_option_needs_one_entry(talk, monkeypatch, name):
    ask = Question("Name", "Who is it?", lambda typed: Page("Hello", f"Hello, {typed}."))
    kind = type(app_for(name))
    usual = kind._title_options
    greet = Option("Greet", lambda: ask, "x")
    monkeypatch.setattr(kind, "_title_options", lambda app: [greet, *usual(app)])
    assert "Hello, bo." in talk(MAINS[name], "", "x", "bo")
    rig = Rig(app_for(name)).press("x", "b", "o", "enter")
    assert "Hello, bo." in rig.text
    assert "Greet" in rig.press("esc").text


@pytest.mark.parametrize("name", GAMES)
def test_1_plays_and_2_quits_whatever_else_is_on_offer(talk, name):
    for _ in ("on a first launch", "with a game to continue"):
        said = talk(MAINS[name], "", "2", "1")
        assert ("\n1. Play" in said, "\n2. Quit\n" in said, said.count("Menu.")) == (True, True, 1)
        assert " 1. " in talk(MAINS[name], "", "1", "4").rpartition("Type a number")[2]


@pytest.mark.parametrize(
    ("name", "ways", "words"),
    [
        ("kats", ["p", "play"], "Your move?"),
        ("kats", ["n", "ch"], "Difficulty: normal"),
        ("kats", ["g", "ca", "y", "d"], "Night 1 of 7"),
        ("kats", ["t", "tut"], "Lesson 1"),
        ("kats", ["k", "kat-"], "You have met"),
        ("kats", ["?", "how"], "The campaign"),
        ("dogs", ["p", "play game"], "How many cards"),
        ("dogs", ["opp"], "2. Duchess"),
        ("dogs", ["the deck"], "Bark Twain."),
        ("dogs", ["?", "how"], "two equal piles"),
        *((name, ["h", "scores"], "No game has been finished") for name in GAMES),
        *((name, ["sound"], "Sound: off") for name in GAMES),
    ],
)
def test_the_first_menu_takes_a_letter_or_the_start_of_a_label(talk, name, ways, words):
    assert words not in talk(MAINS[name], "")
    for typed in ways:
        assert words in talk(MAINS[name], "", typed)


def test_plain_mode_chooses_a_whole_town(talk):
    bad = ["size", "big", "size", "5x5", "start"]
    good = ["size", "20x15", "diff", "hard", "smart", "2", "time", "seed", "7", "start", "menu"]
    said = talk(kats, "", "n", *bad, *good)
    assert ("'big' is not a size" in said, "A town cannot be 5x5" in said) == (True, True)
    saves = app_for("kats").saves
    command = saves.read(saves.latest_path()).setup.command
    assert command == "kats play --seed 7 --difficulty hard --size 20x15 --smart 2 --day"


def test_plain_mode_changes_settings_and_keys(talk):
    keys = ["keys", "coach", "esc", "coach", "+", "back"]
    said = talk(dogs, "", "settings", "theme", "high", "keyboard", *keys, "back", "2")
    assert "coach has the key 'esc'" in said.lower()
    kept = load_settings()
    assert (kept.theme, kept.keyboard) == ("high-contrast", "azerty")
    assert kept.keys["dogs"] == {"coach": ["+"]}


def test_the_deck_is_read_out_as_it_was_written(capsys):
    Path("odd.csv").write_text('Dog,Drool\nZoë,1\n"# 1 Fan",2\nC,3\nD,4\n', encoding="utf-8")
    app = dogs_rig(deck=Path("odd.csv")).app
    DogsPlain(app).follow(deck_page(app.pack.read()))
    assert capsys.readouterr().out.startswith("Zoë, Drool 1.\n# 1 Fan, Drool 2.\n")


def test_a_dialog_hides_the_logo_and_leaves_no_scraps_of_words():
    rig = kats_rig()
    rig.pixels = False
    logo = rig.resize(80, 24).text.splitlines()[2].strip()
    assert logo
    assert logo not in rig.press("m").text
    rows = kats_rig(night("@....#k"), cards=True).wait(0.1)[-1].splitlines()
    beside = [row[:8] + row[72:] for row in rows[:-1] if row[8:9] == "│"]
    assert beside
    assert not any(letter.isalpha() for row in beside for letter in row)


@pytest.mark.parametrize("name", GAMES)
def test_the_menu_of_keys_shows_no_internal_names(name):
    text = Rig(app_for(name)).press("m").click("Settings").click("Keys").text
    assert ("pick-1" in text, "Pick number 1" in text or "North-west" in text) == (False, True)


def test_the_pause_menu_notices_that_the_disk_has_recovered(monkeypatch):
    rig = kats_rig(town("@....#k"))
    with monkeypatch.context() as disk:
        disk.setattr(os, "write", Mock(side_effect=OSError(errno.ENOSPC, "No space")))
        assert "not saved" in rig.press("right", "esc", "up").text
    assert "Saved" in rig.press("esc", "esc", "up").text
