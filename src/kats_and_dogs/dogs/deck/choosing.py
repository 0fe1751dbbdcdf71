"""Which of a deck's categories the player has asked for."""

from collections.abc import Sequence

from kats_and_dogs.dogs.deck.headings import without_brackets, without_direction
from kats_and_dogs.dogs.deck.notes import Notes, quoted, some_of
from kats_and_dogs.dogs.engine.cards import CATEGORY_COUNTS


def chosen(wanted: Sequence[str], names: Sequence[str], notes: Notes) -> list[int]:
    """Their places among `names`. Each may be given whole, without its unit, or by its start."""
    keys, faults = [_key(name) for name in names], len(notes.faults)
    places: list[int] = []
    for word in _rejoined(",".join(wanted).split(","), keys):
        key = _key(word)
        found = (
            [n for n, known in enumerate(keys) if known == key]
            or [n for n, name in enumerate(names) if _key(without_brackets(name)) == key]
            or [n for n, known in enumerate(keys) if known.startswith(key)]
        )
        if len(found) != 1:
            problem = "could be more than one category" if found else "is not a category"
            among = some_of([names[n] for n in found] or names, 30)
            notes.fault(None, f"{quoted(word)} {problem}; choose from {among}")
        elif found[0] in places:
            notes.fault(None, f"{names[found[0]]} is chosen twice")
        else:
            places += found
    if len(notes.faults) == faults and len(places) not in CATEGORY_COUNTS:
        notes.fault(None, f"a game has 2 to 6 categories, and you chose {len(places)}")
    return places


def _key(name: str) -> str:
    return "".join(without_direction(name)[0].replace("_", " ").casefold().split()).removeprefix(
        "./"
    )


def _rejoined(pieces: list[str], keys: list[str]) -> list[str]:
    """A heading may have a comma of its own, as `Price (£, low)` does."""
    words: list[str] = []
    for piece in filter(str.strip, pieces):
        joined = f"{words[-1]},{piece}" if words else piece
        is_open = bool(words) and words[-1].count("(") > words[-1].count(")")
        if is_open or (words and any(key.startswith(_key(joined)) for key in keys)):
            words[-1] = joined
        else:
            words.append(piece)
    return words
