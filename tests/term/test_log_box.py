from kats_and_dogs.core.log import Message
from kats_and_dogs.term.canvas import Canvas
from kats_and_dogs.term.log_box import draw_log


def test_an_old_message_is_shown_whole_or_not_at_all():
    canvas = Canvas(12, 3)
    old = [Message("A message of two lines.", "plain"), Message("Old.", "plain")]
    draw_log(canvas, canvas.area, old, [Message("New.", "plain")])
    assert canvas.text().split("\n") == ["Old.", "New.", ""]


def test_a_busy_turn_loses_its_jokes_even_if_they_would_fit():
    canvas, news = Canvas(60, 2), [Message(f"{n}. Ha.", "plain", f"{n}.") for n in range(4)]
    draw_log(canvas, canvas.area, [], news)
    assert canvas.text() == "0. 1. 2. 3.\n"
