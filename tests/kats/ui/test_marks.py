"""Plans, dangers and labels on the map."""

import pytest
from msgspec.structs import replace

from kats_and_dogs.kats.content.setup import Setup
from kats_and_dogs.kats.game import KatsGame
from kats_and_dogs.kats.ui.map import labels, marks
from tests.support.rig import kats_rig
from tests.support.stage import street, town

CROWD = "..k.... .@..S.. ..F.... ...k..."


def text_of(rig, square):
    box = rig.screen.scene.board.camera.box(square)
    return "".join("".join(row[box.x : box.right]) for row in rig.canvas.cells[box.y : box.bottom])


@pytest.mark.parametrize("pixels", [True, False])
@pytest.mark.parametrize("size", [(80, 24), (120, 30), (160, 48)])
@pytest.mark.parametrize("seed", range(4))
def test_every_danger_in_reach_is_marked_by_a_character_that_no_label_hides(seed, size, pixels):
    rig = kats_rig(town(CROWD, seed=seed, classic=False))
    rig.pixels = pixels
    view = rig.resize(*size).screen.view
    dangers = view.dangers(view.within_reach())
    marked = {at: danger for at, danger in dangers.items() if danger not in ("", "ambush")}
    assert marked == marks.dangers_to_mark(view, shows_all=False) != {}
    for at, danger in marked.items():
        mark = marks.DANGER_MARKS[danger][0]
        assert (mark[0] if at == view.hunter else mark) in text_of(rig, at)


def test_the_tell_is_in_capitals_and_another_antic_is_not():
    view = street("@..k").view()
    tell = view.suspects[0]
    other = "wash" if tell == "yawn" else "yawn"
    kats = (replace(view.kats[0], antics=(antic,)) for antic in (tell, other))
    assert [labels.kat_label(view, kat, None)[0][0] for kat in kats] == [tell.upper(), other]


@pytest.mark.parametrize("size", [(120, 30), (160, 48)])
def test_a_kat_has_its_antic_or_its_attack_written_above_it(size):
    rig = kats_rig(town("....... ....... S@..k..", classic=False)).resize(*size)
    antic = rig.screen.view.kat_at((4, 2)).antics[-1]
    assert "star" in text_of(rig, (0, 1))
    assert antic in text_of(rig, (4, 1)).lower()


def test_a_goal_in_the_window_is_named_and_one_beyond_it_is_pointed_to():
    rig = kats_rig(KatsGame(Setup(0, campaign=True))).resize(200, 56)
    assert rig.text.count("HELP") == 3
    assert any("&" + arrow in rig.resize(120, 30).text for arrow in marks.ARROWS.values())
