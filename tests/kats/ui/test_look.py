"""The cursor for looking at squares."""

from msgspec.structs import replace

from tests.support.rig import kats_rig
from tests.support.stage import town


def test_look_describes_ground_memory_and_darkness():
    rig = kats_rig(town("B.@.......####k")).press("right", "right", "x")
    assert "famous Krazy Kat hunter" in rig.text
    assert "A bin, as you remember it." in rig.press(*["left"] * 9).text
    assert "Darkness." in rig.press(*["right"] * 14).text
    assert rig.press("esc").screen.view.turn == 2


def test_tab_goes_on_past_two_kats_last_seen_on_one_square():
    game = town("@kk.k", day=True)
    rig = kats_rig(game)
    first, second, third = rig.screen.view.kats
    gone = (replace(first, at=(3, 0)), replace(second, at=(3, 0)), replace(third, at=(2, 0)))
    rig.screen.scene.view = replace(rig.screen.view, kats=(), last_seen=gone)
    rig.press("x")
    assert [rig.press("tab").screen.square for _ in range(4)] == [(3, 0), (2, 0)] * 2
