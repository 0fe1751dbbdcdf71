import pytest

from kats_and_dogs.term.canvas import Canvas
from kats_and_dogs.term.colour import BLACK, BLUE, GOLD, RED, brightness
from kats_and_dogs.term.picture import Picture
from kats_and_dogs.term.pixels import cells_of, draw_pixels
from kats_and_dogs.term.style import FAINT, Style


def drawn(picture, width, height):
    return ["".join("#" if dot else "." for dot in row) for row in picture.render(width, height)]


def test_two_pixels_share_a_cell_and_clear_ones_show_what_is_under_them():
    canvas = Canvas(3, 1)
    canvas.paste(0, 0, *cells_of([RED] * 3, [BLUE] * 3))
    draw_pixels(canvas, 0, 0, [[GOLD, None, None], [None, RED, None]])
    assert canvas.cells == [["▄", " ", "▄"]]
    assert canvas.styles == [[Style(BLUE, GOLD), Style(RED, RED), Style(BLUE, RED)]]


def test_an_odd_last_row_is_drawn_and_pixels_off_the_edge_are_noticed():
    canvas = Canvas(1, 1)
    draw_pixels(canvas, 0, 0, [[RED, RED]])
    assert (canvas.styles, canvas.clipped) == ([[Style(BLACK, RED)]], True)


def test_a_picture_behind_a_dialog_is_dimmed_and_keeps_its_shapes():
    canvas = Canvas(1, 1)
    draw_pixels(canvas, 0, 0, [[GOLD], [RED]])
    canvas.fade()
    ((faded,),) = canvas.styles
    assert brightness(faded.ink) < brightness(faded.paper) < brightness(GOLD) / 2
    canvas.has_pixels = False
    canvas.fade()
    assert canvas.styles == [[FAINT]]


def test_shapes_are_drawn_afresh_at_each_size_and_none_rubs_out():
    picture = Picture()
    picture.ellipse(RED, 0.5, 0.5, 0.5, 0.5)
    assert drawn(picture, 4, 4) == [".##.", "####", "####", ".##."]
    picture.line(None, (0, 0.5), (1, 0.5), 0.2)
    assert drawn(picture, 5, 5) == [".###.", "#####", ".....", "#####", ".###."]


@pytest.mark.parametrize("size", range(1, 30))
def test_a_face_is_symmetrical_and_keeps_its_tiny_eyes_at_any_size(size):
    picture = Picture()
    picture.bar(GOLD, 0.25, 0.25, 0.75, 0.75)
    picture.polygon(RED, (0.1, 0), (0.4, 0.3), (0.1, 0.4), mirrored=True)
    picture.ellipse(BLUE, 0.35, 0.5, 0.01, 0.01, mirrored=True)
    rows = picture.render(size, size)
    assert rows == [row[::-1] for row in rows]
    assert any(BLUE in row for row in rows)
