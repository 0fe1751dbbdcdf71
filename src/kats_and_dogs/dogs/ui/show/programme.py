"""The line over the hands: the rounds to come, or between shows one dog's marks."""

from kats_and_dogs.core.text import shorten, width
from kats_and_dogs.dogs.show.ring import Dog
from kats_and_dogs.dogs.ui.show.flow import ShowFlow
from kats_and_dogs.dogs.ui.show.words import column_title

MOST_LINES = 2


def programme_lines(flow: ShowFlow, columns: int, dog: Dog | None, is_numbered: bool) -> list[str]:
    """Names are cut only if a pack's are too long for two lines."""
    if flow.is_between_shows:
        marks = flow.marks(dog) if dog and dog.is_known else []
        heading, items = "Its marks:", [(column, f" {mark}") for column, mark in marks]
    else:
        first = flow.view.ring.round + (flow.phase == "round")
        heading = "Next rounds:" if first else "Rounds:"
        items = [(column, "") for column in range(first, flow.columns)]
    if not items:
        return ["" if flow.is_between_shows else "This is the last round."]
    for room in range(columns, 3, -1):
        names = [column_title(flow, n, room, is_numbered) + mark for n, mark in items]
        lines = _listed(heading, names, columns)
        lines = min(lines, _listed("Then", names, columns), key=len) if items[0][0] else lines
        lines = min(lines, _listed("", names, columns), key=len)
        if len(lines) <= MOST_LINES:
            break
    return [shorten(line, columns) for line in lines[:MOST_LINES]]


def _listed(heading: str, names: list[str], columns: int) -> list[str]:
    """A line breaks only between names."""
    lines = [heading]
    for name in (*(f"{name}," for name in names[:-1]), names[-1]):
        if width(longer := f"{lines[-1]} {name}".lstrip()) <= columns:
            lines[-1] = longer
        else:
            lines.append(name)
    return lines
