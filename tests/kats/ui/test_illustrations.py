import pytest

from kats_and_dogs.kats.content.breeds import BREEDS
from kats_and_dogs.kats.content.districts import DISTRICTS
from kats_and_dogs.kats.ui.screens.illustrations import draw_view
from kats_and_dogs.term.canvas import Canvas
from tests.support.rig import kats_rig
from tests.support.stage import night, town


@pytest.mark.parametrize("is_true_colour", [True, False])
def test_every_breed_and_district_has_a_picture_of_its_own(is_true_colour):
    names, pictures = [*BREEDS, *DISTRICTS], set()
    for name in names:
        canvas = Canvas(40, 10)
        canvas.is_true_colour = is_true_colour
        draw_view(canvas, canvas.area, name)
        pictures.add(str(canvas.styles))
    assert len(pictures) == len(names)


@pytest.mark.parametrize("size", [(80, 24), (120, 30), (160, 48)], ids=str)
def test_each_screen_has_a_picture(size):
    rigs = [
        kats_rig(),
        kats_rig().press("k"),
        kats_rig(night("@...p#k"), cards=True),
        kats_rig(night("@k", asleep=True)).press("f"),
        kats_rig(town("@S")).press("v", "f"),
        kats_rig(town("k@S", tuna=1)).press(*"vv..", "enter"),
    ]
    assert all(rig.resize(*size).text.count("▄") > 20 for rig in rigs)
