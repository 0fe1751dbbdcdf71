from hypothesis import given
from hypothesis import strategies as st

from kats_and_dogs.core.text import width
from kats_and_dogs.term.canvas import Canvas


@given(st.lists(st.tuples(st.integers(0, 9), st.text(max_size=5)), max_size=5))
def test_any_text_leaves_a_row_its_width_and_free_of_control_codes(writes):
    canvas = Canvas(24, 1)
    for x, text in writes:
        canvas.put(x, 0, text)
    row = "".join(canvas.cells[0])
    assert width(row) == 24
    assert not any(char < " " or "\x7f" <= char < "\xa0" for char in row)


def test_what_falls_off_the_edge_is_cut_and_noticed():
    canvas = Canvas(3, 1)
    canvas.put(-1, 0, "abcdef")
    assert (canvas.text(), canvas.clipped) == ("bcd", True)
