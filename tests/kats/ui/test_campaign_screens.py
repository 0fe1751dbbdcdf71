"""Cards, dawns, unlocks and the Kat-alogue."""

import shutil

import pytest

from kats_and_dogs.kats.campaign.goals.goal import SitePlaced
from kats_and_dogs.kats.cli import main as kats
from kats_and_dogs.kats.ui import unlocks
from tests.support.rig import kats_rig
from tests.support.stage import RELEASED, night


def test_a_night_and_a_new_breed_each_open_with_a_card_that_waits():
    rig = kats_rig(night("@...p#k"), cards=True)
    assert "Night 1 of 7: Testing ─" in rig.wait(30)[-1]
    assert rig.press("right").screen.view.hunter == (0, 0)  # the key only closed it
    card = rig.press("right").wait(30)[-1]
    assert "A new breed: the Pouncer" in card
    assert '"p".' in card
    assert "A new breed:" not in rig.press("enter").wait(1)[-1]


def test_dawn_asks_three_questions_and_can_be_left_and_come_back_to():
    rig = kats_rig(night("@k", asleep=True)).press("f")
    assert all(words in rig.text for words in ("is over", "the Empress:", "Choose a keepsake"))
    assert "Choose your supplies" in rig.press("1", "esc", "m", "c").wait(1)[-1]
    assert rig.press("3").text.count("Breeds: ") == 2
    assert "Night 2 of 7:" in rig.press("2").text


@pytest.mark.parametrize("size", [(60, 20), (80, 24)])
def test_every_offer_fits(size):
    rig = kats_rig(night("@k", asleep=True)).resize(*size).press("f")
    for _ in range(3):
        last = len(rig.screen._player.scene.view.offers)
        assert ("► 1  " in rig.text, f"  {last}  " in rig.text) == (True, True)
        rig.press("2")


def test_explore_and_plain_mode_both_head_for_the_goal(talk):
    game = night(
        "........ @....... ........ ######## k#######",
        goal="hoard",
        also=[SitePlaced("hoard", (7, 0))],
    )
    rig = kats_rig(game)
    assert ("$$" in rig.text, "Seize the hoard. Bell in 20" in rig.text) == (True, True)
    rig.press("right", "esc", "m")
    said = talk(kats, "resume", "go hoard")
    assert ("The hoard: 6 east 1 north." in said, "The hoard clanks" in said) == (True, True)


def campaign_menu():
    return kats_rig().press("g").text


def test_at_first_only_the_veteran_and_level_one_are_open():
    assert "Night 1 of 7" in campaign_menu()
    unlocks.remember(kats_rig().app.saves.folder, {"night:5"})
    assert (campaign_menu().count("locked"), "1, Curfew" in campaign_menu()) == (1, True)
    assert "Bag the Empress to" in kats_rig().press("g", "down", "down", "enter").text


def an_old_win():
    folder = kats_rig().app.saves.folder
    folder.create()
    (folder.path / "finished").mkdir(exist_ok=True)
    shutil.copy(RELEASED / "kats-1-campaign-finished.jsonl", folder.path / "finished")
    return folder


def test_an_old_win_counts_even_beside_a_damaged_file():
    (an_old_win().path / unlocks.FILE_NAME).write_bytes(b"\xff\x00won:9 night:")
    assert ("locked" in campaign_menu(), "2, Drama School" in campaign_menu()) == (False, True)
    setup = kats_rig().press("g", "down", "down", "enter").screen.session.game.setup
    assert (setup.hunter, setup.level) == ("tinker", 2)


def test_two_copies_lose_neither_ones_finds_and_the_file_alone_will_do():
    (folder := kats_rig().app.saves.folder).create()
    unlocks.remember(folder, {"night:5"})
    unlocks.remember(folder, {"won:1", "won:2"})
    assert ("locked" in campaign_menu(), "3, Lean Times" in campaign_menu()) == (False, True)


def test_the_ending_recaps_each_night_and_says_what_is_unlocked():
    rig = kats_rig(night("@k", asleep=True))
    rig.screen.session.game._state.run.night = 7
    rig.pixels = False
    rig.press("f")
    assert all(
        words in rig.text
        for words in (
            "YOU WIN",
            "A M U S E D",
            "1 Testing",
            "Unlocked: The Sleuth, The Tinker, level 2.",
        )
    )


def test_the_katalogue_keeps_what_was_met_and_hints_at_the_rest():
    rig = kats_rig(night("@..p#y")).resize(160, 48).press("r")
    assert [words in rig.text for words in ("Pouncer  ", "Yowler", "14 to find")] == [1, 0, 1]
    rig.press("esc", "esc", "m")
    assert "Breeds: 2 of 16" in kats_rig().press("m", "k").text
