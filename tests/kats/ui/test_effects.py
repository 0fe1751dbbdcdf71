"""Things that move on the map."""

from itertools import product

import pytest

from kats_and_dogs.kats.ui.map.effects import PAINTERS, Moment
from tests.support.rig import kats_rig
from tests.support.stage import town


def test_a_step_glides_and_the_cursor_stays_on_his_eye():
    rig = kats_rig(town("@.......k"), "normal").resize(160, 48)
    columns = [rig.canvas.cursor[0]]
    rig.press("d")
    for _ in range(5):
        x, y = rig.canvas.cursor
        assert rig.canvas.cells[y][x] == "@"
        columns.append(x)
        rig.wait(0.03)
    assert (columns == sorted(columns), columns[-1] - columns[0]) == (True, 6)
    assert len(set(columns)) >= 4


def test_a_key_finishes_a_glide_at_once():
    rig = kats_rig(town("@.......k"), "normal").resize(160, 48)
    x, y = rig.canvas.cursor
    assert rig.press("d", "t").canvas.cursor == (x + 6, y)


def test_the_bag_comes_down_with_a_thump():
    rig = kats_rig(town("...... @k..#k"), "normal").resize(160, 48).press("f")
    frames = rig.wait(1)
    assert ["THUMP!" in frames[0], any("THUMP!" in frame for frame in frames)] == [False, True]


@pytest.mark.parametrize("pixels", [True, False])
@pytest.mark.parametrize("size", [(80, 24), (120, 30), (160, 48)])
@pytest.mark.parametrize("picture", ["@. .k", "k. @.", "@..k"])
def test_no_effect_leaves_the_map_or_hides_the_hunter(picture, size, pixels):
    rig = kats_rig(town(picture))
    rig.pixels = pixels
    view = rig.screen.view
    (kat,) = view.kats
    for paint, progress in product(PAINTERS.values(), (0, 0.3, 0.5, 0.99)):
        canvas, camera = rig.resize(*size).canvas, rig.screen.scene.board.camera
        rect = camera.rect

        def outside(canvas=canvas, rect=rect):
            return [
                row[: rect.x] + row[rect.right :] if rect.y <= y < rect.bottom else row[:]
                for y, row in enumerate(canvas.styles)
            ]

        before = outside()
        paint(Moment(canvas, camera, view, kat.at, kat.kind, kat.name, progress))
        x, y = canvas.cursor
        assert (outside() == before, canvas.cells[y][x]) == (True, "@")
