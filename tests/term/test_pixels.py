from kats_and_dogs.term.canvas import Canvas
from kats_and_dogs.term.colour import BLACK, BLUE, GOLD, RED, brightness
from kats_and_dogs.term.pixels import cells_of, draw_pixels
from kats_and_dogs.term.style import FAINT, Style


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
