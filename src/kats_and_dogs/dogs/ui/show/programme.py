"""The strip that names a show's rounds, or between shows the categories, with one dog's marks."""

from kats_and_dogs.core.text import shorten, width
from kats_and_dogs.dogs.show.ring import RIVAL, YOU, Dog
from kats_and_dogs.dogs.ui.labels import short_name, value_label
from kats_and_dogs.dogs.ui.show.cards import LIT
from kats_and_dogs.dogs.ui.show.flow import ShowFlow
from kats_and_dogs.dogs.ui.show.words import column_title
from kats_and_dogs.term.canvas import Canvas, Rect
from kats_and_dogs.term.style import ACCENT, BAD, GOOD, QUIET, STRONG, TEXT, Style

NAMED_FROM, LONG_LABEL, SHORT_LABEL = 76, 12, 7  # columns


def draw_programme(canvas: Canvas, rect: Rect, flow: ShowFlow, dog: Dog | None = None) -> None:
    """A second line, if `rect` has one, gives past results and the marks of `dog`."""
    label = LONG_LABEL if dog and rect.width >= NAMED_FROM else SHORT_LABEL
    titles = [column_title(flow, column) for column in range(flow.columns)]
    notes = [_note(flow, column, dog) for column in range(flow.columns)]
    needs = [
        max(width(title), width(forms[0]) * (rect.height > 1)) + 2
        for title, (forms, _) in zip(titles, notes, strict=True)
    ]
    whose = short_name(dog.name, label - 1) if dog and label == LONG_LABEL else ""
    for y, text in zip(
        range(rect.y, rect.bottom),
        ("Marks" if flow.is_between_shows else "Round", whose),
        strict=False,
    ):
        canvas.put(rect.x, y, " " * rect.width)
        canvas.put(rect.x + 1, y, text, QUIET)
    x = rect.x + label
    for column, across in enumerate(_shared_out(needs, rect.width - label, flow.lit_round)):
        cell, is_lit = Rect(x, rect.y, across, 1), column == flow.lit_round
        forms, style = notes[column]
        note = next((form for form in forms if width(form) < across), "")
        title = column_title(flow, column, across - 1)
        for y, line in zip(
            range(rect.y, rect.bottom), ((title, TEXT), (note, style)), strict=False
        ):
            canvas.put(x, y, " " * across, LIT if is_lit else TEXT)
            canvas.put_centred(y, shorten(line[0], across), LIT if is_lit else line[1], cell)
        if not (is_lit or flow.is_between_shows):
            canvas.put(cell.centred(width(title), 1).x, rect.y, str(column + 1), ACCENT)
        x += across


def _note(flow: ShowFlow, column: int, dog: Dog | None) -> tuple[list[str], Style]:
    """What goes under a title, in its longest form first."""
    ring = flow.view.ring
    if column < ring.round and not flow.is_between_shows:
        verdict = ring.rounds[column]
        word, style = ("won", GOOD) if verdict.winner == YOU else ("lost", BAD)
        return [f"you {word} {verdict.marks[YOU]}-{verdict.marks[RIVAL]}", word], style
    if not (dog and dog.is_known):
        return ["mark ?" * bool(dog)], QUIET
    mark = dict(flow.marks(dog))[column]
    forms = [f"mark {mark}", str(mark)]
    if flow.is_between_shows or column == flow.lit_round:
        index = column if flow.is_between_shows else ring.programme[column]
        value, base = value_label(ring.categories[index], dog.card.values[index]), dog.marks[index]
        forms.insert(0, f"{value} → mark {base}{f'{mark - base:+}' * (mark != base)}")
    return forms, STRONG


def _shared_out(needs: list[int], room: int, lit: int | None) -> list[int]:
    """The widest give way first, but this round's keeps up to a third of the room."""
    widths = [need + max(0, room - sum(needs)) // len(needs) for need in needs]
    while sum(widths) > room:
        others = [n for n, across in enumerate(widths) if n != lit or across > room // 3]
        widths[max(others, key=widths.__getitem__)] -= 1
    return widths
