"""The pack picker, and the notes before play."""

from pathlib import Path

import pytest

from kats_and_dogs.dogs.cli import main as dogs
from kats_and_dogs.dogs.deck.shelf import own_folder
from kats_and_dogs.shell.menu_screens import menu_screen
from kats_and_dogs.shell.pages import Menu
from tests.support.decks import written
from tests.support.rig import Rig, dogs_rig

WIDE = "Boat,Aa,Bb,Cc,Dd,Ee,Ff,Gg\n" + "".join(f"{name},3,3,3,3,3,3,£8\n" for name in "WXYZ")


def said(rig):
    return " ".join(rig.text.replace("│", " ").replace("▄", " ").split())


def set_up(app):
    return Rig(app, menu_screen(app, Menu("Set-up", app.pack.set_up_options, columns=56)))


def test_notes_come_before_play_on_the_full_screen_and_only_once():
    rig = dogs_rig(deck=written(WIDE)).press("p")
    assert "room for six categories, which leaves out Gg" in said(rig)
    assert "Round 1" in rig.press("enter", "4", "enter").text
    assert "How many cards" in rig.press("esc", "m", "p").text


@pytest.mark.parametrize(("command", "typed"), [("play", []), ("", ["1", "1", "4"])])
def test_notes_come_before_play_in_plain_mode(command, typed, talk):
    written(WIDE.replace("£", ""))
    assert (
        "leaves out Gg" in talk(dogs, f"{command} --deck deck.txt", *typed).partition("Round 1")[0]
    )


def test_the_browser_offers_notes_only_if_there_are_some():
    def browser(text):
        return dogs_rig(deck=written(text)).press("m").click("The deck")

    assert "leaves out Gg" in said(browser(WIDE).press("n"))
    assert "n notes" not in browser("A\nB\nC\nD").text


def test_the_picker_offers_the_bundled_packs_and_the_players_own():
    own_folder().mkdir(parents=True)
    written(WIDE, own_folder() / "boats.txt")
    written("A,9,9,9,9\nB,1,1,1,1", "bad.csv")
    rig = set_up(app := dogs_rig().app).click("Pack")
    assert all(label in rig.text for label in ("Celeb Dogs", "Household monsters", "boats.txt"))
    assert "Exercise is 9" in said(rig.click("bad.csv"))
    assert app.pack.path.name == "dogs.txt"
    rig.press("esc").click("Planets and moons")
    assert app.new_game("24").game.setup.deck == "planets"
    assert dogs_rig(deck=Path("boats")).app.pack.path.name == "boats.txt"


def test_categories_are_chosen_on_a_screen_and_named_in_the_command():
    rig = set_up(app := dogs_rig(deck=written(WIDE)).app).click("Categories")
    assert "Take one off first" in rig.click("Gg").text
    rig.press("enter").click("Aa").click("Gg")
    command = app.new_game("4").game.setup.command.replace('"', "")  # quoted on Windows
    assert command.endswith("--categories Bb,Cc,Dd,Ee,Ff,Gg")
