import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kats_and_dogs.core.text import printable, shorten, tail, whole_number, width, wrap


def test_control_codes_are_made_harmless():
    assert printable("a\x1b[2J\x9b\u202eb\x00") == "a?[2J?b?"


@pytest.mark.parametrize(("text", "columns"), [("Rex", 3), ("Zoë", 3), ("柴犬", 4), ("🐶", 2)])
def test_width_is_in_columns(text, columns):
    assert width(text) == columns


@pytest.mark.skipif(sys.platform == "win32", reason="PDCurses cannot draw these scripts")
@pytest.mark.parametrize(("text", "columns"), [("मोती", 4), ("शेरू", 2), ("ராஜா", 4), ("நாய்", 3)])
def test_a_vowel_sign_beside_its_letter_takes_a_column_as_it_does_in_ncurses(text, columns):
    assert width(text) == columns


@given(st.text().map(printable), st.integers(2, 30))
def test_cut_and_wrapped_text_fits(text, columns):
    assert width(shorten(text, columns)) <= columns
    assert width(tail(text, columns)) <= columns
    assert all(width(line) <= columns for line in wrap(text, columns))


@pytest.mark.parametrize(
    ("text", "number"),
    [(" 12 ", 12), ("-4", -4), ("+6", 6), ("", None), ("4.0", None), ("1_0", None), ("²", None)],
)
def test_whole_numbers(text, number):
    assert whole_number(text) == number
