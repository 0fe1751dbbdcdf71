"""Names and values, cut to fit a card."""

from collections.abc import Sequence

from kats_and_dogs.core.text import shorten, width
from kats_and_dogs.dogs.engine.cards import Category
from kats_and_dogs.dogs.show.celebrities import CELEBRITIES, NICKNAMES

WIDEST_NUMBER, WIDEST_VALUE = 9, 12


def value_label(category: Category, value: float | None) -> str:
    """`?` stands for a value that is yet to be rolled."""
    if value is None:
        return "?"
    digits = category.digits(value)
    digits = digits if len(digits) <= WIDEST_NUMBER else f"{float(digits):.3g}"
    return shorten(category.with_unit(digits), WIDEST_VALUE)


def short_name(name: str, columns: int) -> str:
    """A celebrity keeps its joke if that fits, and any other name keeps its start."""
    forms = [name]
    if name in CELEBRITIES:
        forms += [NICKNAMES.get(name, name), name.split()[-1], name.split()[0]]
    return next((form for form in forms if width(form) <= columns), shorten(name, columns))


def name_label(name: str, names: Sequence[str], room: int) -> str:
    """Shorten a name, keeping the part that tells it from the other `names`."""
    label = shorten(name, room)
    similar = [other for other in names if other != name and other.startswith(label[:-1])]
    if label == name or not similar:
        return label
    differences = [_first_difference(name, other) for other in similar]
    first, last = (_word_start(name, place) for place in (min(differences), max(differences)))
    start = last if 0 < last > max(differences) - room + 4 else max(differences)
    # A name that differs earlier may end in the same way, so that earlier word is shown too.
    head, least = (name[first:], min(4, room - 3)) if first < last else (name, 1)
    return shorten(shorten(head, max(room - width(name[start:]), least, 1)) + name[start:], room)


def _first_difference(name: str, other: str) -> int:
    """The place of the first letter of `name` that differs, or else of its last."""
    pairs = enumerate(zip(name, other, strict=False))
    return next((n for n, (a, b) in pairs if a != b), min(len(other), len(name) - 1))


def _word_start(name: str, place: int) -> int:
    return name.rfind(" ", 0, place + 1) + 1
