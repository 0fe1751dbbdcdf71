"""A decision, in a box beside the card that it is about."""

from kats_and_dogs.core.text import shorten, width, wrap
from kats_and_dogs.dogs.art.portraits import draw_portrait
from kats_and_dogs.dogs.engine.rule_set import Decision
from kats_and_dogs.dogs.ui.table_layout import TableLayout
from kats_and_dogs.term.canvas import Canvas, Rect
from kats_and_dogs.term.keymap import Keymap, label
from kats_and_dogs.term.style import ACCENT, HINT, QUIET, SELECTED, STRONG, TEXT


def draw_decision(
    canvas: Canvas, place: Rect, decision: Decision, pointer: int, keymap: Keymap, coach: bool
) -> None:
    """The box takes only the foot of `place`, so that a card shows behind it."""
    advice: list[str] = []
    for sentence in decision.advice if coach else ():
        lines = wrap(sentence, place.width - 4)
        if len(advice) + len(lines) <= place.height - 3 - len(decision.replies):
            advice += lines
    rows = 2 + len(decision.replies) + (len(advice) + 1 if advice else 0)
    box = Rect(place.x, place.bottom - rows, place.width, rows)
    canvas.box(box, ACCENT, ("Coach", HINT) if advice else ("Your choice", ACCENT))
    for y, line in enumerate(advice, box.y + 1):
        canvas.put(box.x + 2, y, line, HINT)
    _draw_replies(canvas, box, box.bottom - 1 - len(decision.replies), decision, pointer, keymap)


def draw_hand(layout: TableLayout, decision: Decision, pointer: int, keymap: Keymap) -> None:
    """The names, and a column of values for each card, level with those on the card itself."""
    canvas, place, view = layout.canvas, layout.aside, layout.view
    canvas.box(place, ACCENT, ("Your last cards", ACCENT))
    _draw_replies(canvas, place, place.y + 1, decision, pointer, keymap)
    column = (place.width - 3) // len(view.hand)
    rows = [layout.row(n).y for n in range(len(view.categories))]
    is_on_left = layout.place(view.seat).x < place.x
    for number, card in enumerate(view.hand):
        right = place.x + 1 + column * (number + 1)
        top = place.y + 2 + len(view.hand)
        frame = Rect(right - column + 1, top, column - 1, rows[0] - 1 - top)
        if frame.height >= 4 and (canvas.has_pixels or frame.width >= 20):
            frame = frame.fitted(2 * frame.height + 4, frame.width // 2 + 1)
            frame = frame._replace(x=right - frame.width, y=rows[0] - 1 - frame.height)
            if number == pointer:  # it has been lifted out of the hand, and lies on the table
                canvas.frame(frame, ACCENT)
                canvas.put_centred(
                    frame.y + frame.height // 2, "◄" if is_on_left else "►", ACCENT, frame
                )
            else:
                draw_portrait(canvas, frame, card, not view.categories[0].is_from_pack)
        heading = label(keymap.key(decision.replies[number].command))
        canvas.put_right(right, rows[0] - 1, heading, ACCENT)
        for index, (category, value) in enumerate(zip(view.categories, card.values, strict=True)):
            text = category.shown(value)
            text = text if width(text) < column else shorten(f"{value:.3g}", column - 1)
            style = STRONG if number == pointer else TEXT
            canvas.put_right(
                right, rows[index], text, style if view.named in (None, index) else QUIET
            )


def _draw_replies(
    canvas: Canvas, box: Rect, top: int, decision: Decision, pointer: int, keymap: Keymap
) -> None:
    for number, reply in enumerate(decision.replies):
        row, is_chosen = Rect(box.x + 1, top + number, box.width - 2, 1), number == pointer
        key = label(keymap.key(reply.command))
        text = shorten(f"{'►' if is_chosen else ' '}{key} {reply.label}", row.width)
        text += " " * (row.width - width(text))
        canvas.put(row.x, row.y, text, SELECTED if is_chosen else TEXT)
        canvas.button(row, f"click {reply.command}")
