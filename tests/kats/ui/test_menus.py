"""The first menu, and setting up a town."""

from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.game import KatsGame
from kats_and_dogs.kats.ui.app import KatsApp
from tests.support.rig import kats_rig, settings
from tests.support.stage import town


def test_the_classic_town_is_on_the_menu():
    assert kats_rig().press("m", "n").click("Rules").click(
        "Start"
    ).screen.session.game.setup == Setup(1, classic=True)
    assert KatsGame(Setup(classic=True)).setup.command == "kats play --seed 0 --classic"


def test_a_new_key_gives_way_to_a_users_binding():
    chosen = settings()
    chosen.keys = {"kats": {"glasses": ("!",)}}
    keymap = KatsApp(chosen, Setup()).keymap
    assert (keymap.command("!"), keymap.key("rattle")) == ("glasses", "0")


def test_the_new_game_screen_has_the_choices_of_the_flags():
    rig = kats_rig(seed=None).press("m", "n", "down", "right", "down", "enter", *"30x16", "enter")
    rig.press("down", "left", "down", "enter", "2", "enter").click("Time").click("Ground")
    rig.click("Clock").click("Seed").press("7", "enter").click("Start")
    assert rig.screen.session.game.setup == Setup(7, "hard", 30, 16, 4, 2, True, True, True)


def test_the_new_game_screen_explains_a_town_that_cannot_be():
    rig = kats_rig().press("m", "n").click("Size").press(*"9x9", "enter").click("Start")
    assert "each side must be 15 to 200" in rig.text


def test_the_tutorial_is_chosen_first_then_a_town_then_continue_and_then_the_campaign():
    assert "► Tutorial" in kats_rig().text
    kats_rig().press("enter")
    assert "► Play a town" in kats_rig().text
    assert "► Continue" in kats_rig(town("@.S")).press("right", "esc", "m").text
    rig = kats_rig().press("c")
    while rig.screen.view.phase != "over":
        rig.press("space")
    assert "► Campaign" in rig.press("enter", "m").text


def test_the_first_menu_has_seven_items_at_the_most():
    rig = kats_rig(town("@...S")).press("right", "esc", "m")
    assert len(rig.app.title_menu().options()) == 7


def test_left_and_right_on_the_first_menu_choose_the_difficulty():
    assert kats_rig().press("down", "left", "enter").screen.session.game.setup == Setup(1, "easy")


def test_the_size_of_a_town_stops_at_the_smallest():
    assert "15x15" in kats_rig().press("m", "n", "down", "down", "left", "left", "left").text
