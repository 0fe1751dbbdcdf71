import re

import pytest

from kats_and_dogs.term.canvas import Canvas
from kats_and_dogs.term.colour import BLACK, CREAM, GREEN, INK, RED
from kats_and_dogs.term.escape_codes import BEGIN_FRAME, END_FRAME, Painter
from kats_and_dogs.term.pixels import draw_pixels
from kats_and_dogs.term.style import Style


def sent(canvas, old=None, is_true_colour=True, theme="default"):
    """Without what begins and ends every frame."""
    codes = Painter(is_true_colour, theme).codes(canvas, old)
    found = re.fullmatch(
        rf"{re.escape(BEGIN_FRAME)}(.*)\x1b\[\d+;\d+H{re.escape(END_FRAME)}", codes
    )
    return codes and found[1].replace("\x1b[", "<")


def test_only_changed_cells_are_sent_and_a_colour_only_when_it_changes():
    canvas = Canvas(9, 3)
    canvas.put_spans(1, 1, [("ab", Style(INK, CREAM)), (" c", Style(RED, CREAM, bold=True))])
    canvas.put(7, 2, "d", Style(RED, CREAM))
    assert sent(canvas, Canvas(9, 3)) == (
        "<2;2H<48;2;246;239;223;38;2;30;24;30mab <38;2;200;48;52;1mc<3;8H<22md"
    )
    assert Painter(True, "default").codes(canvas, canvas) == ""


def test_the_place_is_said_again_after_a_wide_character():
    canvas = Canvas(5, 1)
    canvas.put(0, 0, "柴x")
    assert sent(canvas, Canvas(5, 1)).endswith("柴<1;3Hx")


def test_in_256_colours_a_change_too_small_to_show_is_not_sent():
    old, new = Canvas(1, 1), Canvas(1, 1)
    draw_pixels(old, 0, 0, [[(58, 58, 58)], [(255, 0, 0)]])
    draw_pixels(new, 0, 0, [[(60, 60, 60)], [(255, 0, 0)]])
    assert sent(new, is_true_colour=False) == "<1;1H<48;5;237;38;5;196m▄"
    assert sent(new, old, is_true_colour=False) == ""


@pytest.mark.parametrize(("cell", "is_kept"), [("▄", True), ("x", False)])
def test_the_colour_blind_theme_changes_text_and_leaves_pictures(cell, is_kept):
    canvas = Canvas(1, 1)
    canvas.put(0, 0, cell, Style(GREEN, BLACK))
    assert (sent(canvas, theme="colour-blind") == sent(canvas)) == is_kept


def test_the_cell_after_a_half_block_that_has_gone_is_painted_again():
    old = Canvas(4, 1)
    draw_pixels(old, 0, 0, [[BLACK, None, None, BLACK], [RED, None, None, RED]])
    assert sent(Canvas(4, 1), old) == "<1;1H<48;2;10;10;18m  <1;4H "
