import pytest

from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.engine.grid import step
from kats_and_dogs.kats.game import KatsGame
from tests.support.rig import kats_rig
from tests.support.stage import town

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


def test_a_win_and_play_again():
    rig = kats_rig(town("@S")).press("right")
    assert "YOU WIN" in rig.text
    assert "Kat0         bagged Smart!" in rig.text
    assert "Bagged   0 of 8" in rig.press("enter").text


def test_a_loss_and_back_to_the_menu():
    rig = kats_rig(town("S@S", tuna=1)).press("space", "space")
    assert "under the Kats' spell for life" in rig.text
    assert "Play a town" in rig.press("esc").text


def test_help_gives_the_keys_the_odds_and_the_stun_ruling():
    rig = kats_rig(town(OPEN_GROUND)).press("?")
    text = " ".join((rig.text + rig.press("pgdn").text).replace("│", "").split())
    for words in ("w Up 8 k", "60%, or 30% against glasses", "cannot be stunned again"):
        assert words in text
