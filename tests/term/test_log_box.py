from kats_and_dogs.core.log import Message
from kats_and_dogs.term.canvas import Canvas
from kats_and_dogs.term.log_box import draw_log


def test_an_old_message_is_shown_whole_or_not_at_all():
    canvas = Canvas(12, 3)
    old = [Message("A message of two lines.", "plain"), Message("Old.", "plain")]
    draw_log(canvas, canvas.area, old, [Message("New.", "plain")])
    assert canvas.text().split("\n") == ["Old.", "New.", ""]
