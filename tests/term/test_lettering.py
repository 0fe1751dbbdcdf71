import pytest

from kats_and_dogs.term.canvas import Canvas
from kats_and_dogs.term.colour import BLACK, GOLD
from kats_and_dogs.term.lettering import draw_sign, inked_points, lettering, tallest_lettering

ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ123456789!-"  # 0 is the same as O


@pytest.mark.parametrize("height", [5, 7, 10, 15])
def test_no_two_letters_are_alike(height):
    drawn = {str(lettering(letter, height, GOLD, GOLD, BLACK)) for letter in ALPHABET}
    assert len(drawn) == len(ALPHABET)


@pytest.mark.parametrize("pair", ["DO", "RA", "B8"])
def test_the_smallest_letters_differ_by_more_than_a_pixel(pair):
    one, other = (inked_points(letter, 5)[1] for letter in pair)
    assert len(one ^ other) >= 2


@pytest.mark.parametrize("across", range(36, 200, 13))
def test_the_tallest_lettering_fits(across):
    pixels = lettering("YOU WIN!", tallest_lettering("YOU WIN!", across, 18), GOLD, GOLD, BLACK)
    assert (len(pixels[0]) <= across, len(pixels) <= 18) == (True, True)


def test_a_sign_that_cannot_be_lettered_is_written():
    draw_sign(canvas := Canvas(60, 5), canvas.area, "Zoë wins!")
    assert canvas.text().strip() == "ZOË WINS!"


@pytest.mark.parametrize("height", [5, 7, 10])
def test_an_eight_has_open_holes(height):
    across, inked = inked_points("8", height)
    assert sum((x, height // 4) not in inked for x in range(1, across - 1)) >= 2


def test_the_smallest_s_is_wide_enough_not_to_read_as_an_x():
    across, inked = inked_points("S", 5)
    rows = ["".join(".#"[(x, y) in inked] for x in range(across)) for y in range(5)]
    assert rows == [".###", "#...", ".##.", "...#", "###."]
