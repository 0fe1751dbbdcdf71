from hypothesis import given
from hypothesis import strategies as st

from kats_and_dogs.term import colour
from kats_and_dogs.term.palette import in_256_colours
from kats_and_dogs.term.style import Style
from kats_and_dogs.term.xterm_colours import NUMBERS, grey, nearest, rgb

COLOURS = st.tuples(*[st.integers(0, 255)] * 3)


def test_each_of_the_colours_stands_for_itself():
    assert [NUMBERS[nearest(rgb(number))] for number in range(16, 256)] == list(range(16, 256))
    assert (rgb(196), rgb(67), rgb(244)) == ((255, 0, 0), (95, 135, 175), (128, 128, 128))


def test_warm_light_never_turns_pink_or_green():
    for step in range(101):
        red, green, blue = nearest(colour.mix(colour.BLACK, colour.TAN, step / 100))
        assert red > green > blue or red == green == blue


def test_dark_colours_of_the_palette_keep_their_hue():
    dark = (colour.BROWN, colour.WINE, colour.NAVY, colour.PLUM)
    assert [NUMBERS[nearest(each)] for each in dark] == [94, 52, 17, 54]


@given(COLOURS)
def test_any_colour_has_a_stand_in_and_a_grey(any_colour):
    assert nearest(any_colour) in NUMBERS
    assert abs(grey(any_colour)[0] - colour.brightness(any_colour)) <= 17


@given(COLOURS, st.tuples(*[st.integers(-30, 30)] * 3))
def test_a_character_never_vanishes_into_its_paper(paper, change):
    ink = tuple(min(255, max(0, level + by)) for level, by in zip(paper, change, strict=True))
    shown = in_256_colours(Style(ink, paper), is_pixels=False)
    assert (shown.ink == shown.paper) == (ink == paper)
